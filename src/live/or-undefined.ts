/** For reading untrusted input with a library that throws when the input is malformed. */
export function orUndefined<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
