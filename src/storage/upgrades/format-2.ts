// Format 1 named things by their display text. Nothing here may throw: the record has not been checked yet.

export type Loose = Record<string, unknown>;

/** Applies a change to one field, or to each of its members, where the field is there and has the right shape. */
export function within(holder: unknown, field: string, changed: (value: Loose) => unknown): unknown {
  const each = (value: unknown): unknown => (value && typeof value === 'object' ? changed(value as Loose) : value);
  const value = Object(holder)[field];
  return value ? { ...Object(holder), [field]: Array.isArray(value) ? value.map(each) : each(value) } : holder;
}

const kebab = (name: unknown): string => String(name).toLowerCase().replaceAll(' ', '-');

function adjustment(old: Loose): Loose {
  const level = /^Level (\d+)$/.exec(String(old.label))?.[1];
  if (level) return { ...old, id: `level/${level}`, label: `Level ${level}’s gain` };
  const id = old.label === 'Edited' ? 'edited' : old.label === 'Paper sheet' ? 'paper' : `spell/${kebab(old.label)}`;
  return { ...old, id };
}

const creature = (old: Loose): unknown => within(within(old, 'adjustments', adjustment), 'kind', entry);

/** A foe's weapon was found by its name, and one field made a weapon all three things that a Shinraken is. */
const entry = (old: Loose): Loose => ({
  ...old,
  ...(typeof old.weapon === 'string' && { wields: kebab(old.weapon) }),
  ...(old.returnDie !== undefined && { hitsOnWhite: true, ownDiceOnly: true }),
});

/** A hero is a creature; a fight's and an encounter's `foes` hold one, or a kind; homebrew holds an `entry`. */
const body = (old: Loose): unknown =>
  within(within(creature(old), 'entry', entry), 'foes', (seat) => within(within(seat, 'foe', creature), 'kind', entry));

export function toFormat2(record: object): object {
  // Copies of one version share the moment of its last change, which serves as the name of their common ancestor.
  const line = [[Number(Object(record).changedAt).toString(36), 0]];
  const now = { ...Object(within(record, 'body', body)), line };
  // A saved encounter becomes an adventure of one room.
  const { name, foes } = now.body ?? {};
  const rooms = [{ id: 'room', name, readAloud: '', notes: '', foes, obstacles: [] }];
  return now.kind === 'encounter' ? { ...now, kind: 'adventure', body: { name, rooms } } : now;
}
