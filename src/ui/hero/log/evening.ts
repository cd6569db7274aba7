import type { LogEntry } from '../../../app/phone';
import { counted, grouped, listed, lotText, sum } from '../../../rules/basics';
import { eventsOfType } from '../../../rules/results/events';
import { chaptersOf, linesOf, someOf } from '../../kit/result/story';

/** A pause longer than this begins a new evening of play. */
export const BREAK = 6 * 60 * 60 * 1000;

/** The newest entries, back to the last long pause. */
export function lastEvening(entries: readonly LogEntry[]): readonly LogEntry[] {
  const end = entries.findIndex(({ at }, index) => (entries[index - 1]?.at ?? at) - at > BREAK);
  return end < 0 ? entries : entries.slice(0, end);
}

/** The recap shares the result's small panel. */
const MOST_SENTENCES = 4;

const tell = (names: readonly string[], sentence: (named: string) => string): string =>
  names.length > 0 ? sentence(someOf([...new Set(names)])) : '';

function lotsText(lots: readonly { name: string; count: number }[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, count } of lots) counts.set(name, (counts.get(name) ?? 0) + count);
  return [...counts].map(([name, count]) => lotText(name, count));
}

/** An evening's events that were not undone, most important first, with one hero's gains. It may be empty. */
export function recapOf(evening: readonly LogEntry[], hero?: { id: string; name: string }): string[] {
  const lines = linesOf(evening).filter(({ did, struck }) => did && !struck);
  const events = lines.flatMap((line) => line.events);
  const ofEnemies = (type: 'died' | 'revived'): number =>
    eventsOfType(events, type).filter(({ who }) => who.side === 'enemy').length;
  const fights = chaptersOf(lines).filter(({ kind }) => kind === 'fight').length;
  const slain = ofEnemies('died') - ofEnemies('revived');
  const fighting = [fights > 0 && counted(fights, 'fight'), slain > 0 && `${counted(slain, 'foe')} slain`];
  const gains = eventsOfType(events, 'gained').filter(({ who }) => who.id === hero?.id);
  const [gold, exp] = [sum(gains.map((each) => each.gold ?? 0)), sum(gains.map((each) => each.exp ?? 0))];
  const gained = [gold > 0 && `${grouped(gold)} GP`, exp > 0 && `${grouped(exp)} EXP`].filter((part) => part !== false);
  const named = (type: 'died' | 'revived' | 'levelled'): string[] =>
    eventsOfType(events, type).flatMap(({ who }) => (who.side === 'enemy' ? [] : who.name));
  const lots = (type: 'gained' | 'bought'): string[] =>
    lotsText(eventsOfType(events, type).flatMap(({ items = [] }) => items));
  const deaths = [
    tell(named('died'), (who) => `${who} fell`),
    tell(named('revived'), (who) => `${who} came back to life`),
  ];
  return [
    fighting.filter(Boolean).join(', '),
    gained.length > 0 ? `${hero?.name} gained ${listed(gained)}` : '',
    deaths.filter(Boolean).join('; '),
    tell(named('levelled'), (who) => `${who} gained a level`),
    tell(lots('gained'), (what) => `Found ${what}`),
    tell(lots('bought'), (what) => `Bought ${what}`),
  ]
    .filter(Boolean)
    .slice(0, MOST_SENTENCES)
    .map((sentence) => `${sentence}.`);
}
