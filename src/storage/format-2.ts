/** Takes a format 1 record that has not been checked yet, so it must not throw, whatever the record holds. */
export function toFormat2(record: object): object {
  // Copies of one version share the moment of its last change, which serves as the name of their common ancestor.
  return { ...record, line: [[Number(Object(record).changedAt).toString(36), 0]] };
}
