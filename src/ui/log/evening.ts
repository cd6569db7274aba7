import type { LogEntry } from '../../app/log';
import type { Report } from '../../rules/dice/report';
import { counted } from '../../rules/wording';
import { chaptersOf, deathsIn, linesOf, someOf } from './story';

/** A pause longer than this parts one evening from the next. */
export const BREAK = 6 * 60 * 60 * 1000;

/** The newest entries, back to the last long pause. */
export function lastEvening(entries: readonly LogEntry[]): readonly LogEntry[] {
  const end = entries.findIndex(({ at }, index) => (entries[index - 1]?.at ?? at) - at > BREAK);
  return end < 0 ? entries : entries.slice(0, end);
}

/** What still stands of an evening, in a few sentences. None, if nothing worth telling happened. */
export function recapOf(evening: readonly LogEntry[], heroNames: readonly string[]): string[] {
  const lines = linesOf(evening).filter(({ struck }) => !struck);
  const reports = (...types: string[]): Report[] =>
    lines.flatMap(({ entry, did }) => (types.includes(did) ? entry.report : []));
  const unique = (names: string[]): string[] => [...new Set(names)];
  const fights = chaptersOf(lines).filter(({ kind }) => kind === 'fight').length;
  const deaths = deathsIn(lines);
  const foes = deaths.filter((name) => !heroNames.includes(name));
  const tell = (names: string[], sentence: (named: string) => string): string[] =>
    names.length > 0 ? [sentence(someOf(unique(names)))] : [];
  // A report's `what` is a verb, and then the item.
  const items = (did: string): string[] => reports(did).map(({ what }) => what.slice(what.indexOf(' ') + 1));
  return [
    ...(fights > 0
      ? [`${counted(fights, 'fight')}${foes.length > 0 ? `, and ${counted(foes.length, 'foe')} slain` : ''}.`]
      : []),
    ...tell(
      deaths.filter((name) => heroNames.includes(name)),
      (named) => `${named} fell.`,
    ),
    ...tell(
      reports('raise').flatMap(({ who, tone }) => (tone === 'good' ? who : [])),
      (named) => `The Shrine raised ${named}.`,
    ),
    ...tell(
      reports('level-up').map(({ who }) => who),
      (named) => `${named} gained a level.`,
    ),
    ...tell(items('loot'), (named) => `Found ${named}.`),
    ...tell(items('buy'), (named) => `Bought ${named}.`),
  ];
}
