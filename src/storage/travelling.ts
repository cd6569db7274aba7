// Which records go together when something leaves the phone.
import { type RecordOf, type Records, recordsOf, type SavedRecord } from './records';

/** The content ids that a hero names. Those of homebrew are also record ids. */
export const homebrewUsedBy = (hero: RecordOf<'hero'>): string[] =>
  hero.game === 'crypt-master'
    ? [...hero.body.gear.map(({ item }) => item), ...hero.body.pinned, ...hero.body.recent.map(({ spell }) => spell)]
    : [];

/** A hero travels with the homebrew that it uses. */
export function withItsHomebrew(records: Records, hero: RecordOf<'hero'>): SavedRecord[] {
  const used = homebrewUsedBy(hero);
  return [hero, ...recordsOf(records, 'homebrew').filter(({ id }) => used.includes(id))];
}

/** What a GM shares with the players. */
export const tableRules = (records: Records): SavedRecord[] => [
  ...recordsOf(records, 'house-rules'),
  ...recordsOf(records, 'homebrew').filter(({ hidden }) => !hidden),
];

/** The record, naming by its new id each other record that has been given one. */
export function withIds(record: SavedRecord, renamed: ReadonlyMap<string, string>): SavedRecord {
  if (renamed.size === 0 || record.game !== 'crypt-master') return record;
  const now = (id: string): string => renamed.get(id) ?? id;
  if (record.kind === 'encounter') {
    const foes = record.body.foes.map((foe) => ({ ...foe, kindId: now(foe.kindId) }));
    return { ...record, body: { ...record.body, foes } };
  }
  if (record.kind !== 'hero') return record;
  const { gear, pinned, recent, hiredBy } = record.body;
  const body = {
    ...record.body,
    gear: gear.map((carried) => ({ ...carried, item: now(carried.item) })),
    pinned: pinned.map(now),
    recent: recent.map((casting) => ({ ...casting, spell: now(casting.spell) })),
    ...(hiredBy && { hiredBy: now(hiredBy) }),
  };
  return { ...record, body };
}
