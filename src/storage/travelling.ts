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
