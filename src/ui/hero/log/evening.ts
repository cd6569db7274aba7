import type { LogEntry } from '../../../app/phone';
import { sum } from '../../../rules/parts';
import { counted, grouped, listed, lotText } from '../../../rules/wording';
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
  const lines = linesOf(evening).filter(({ entry, struck }) => entry.did && !struck);
  // An entry from before facts were kept says who died, but not on which side.
  const facts = lines.map(({ entry }): NonNullable<LogEntry['facts']> => entry.facts ?? { fell: entry.report.deaths });
  const fights = chaptersOf(lines).filter(({ kind }) => kind === 'fight').length;
  const slain = sum(facts.map((each) => each.slain ?? 0));
  const fighting = [fights > 0 && counted(fights, 'fight'), slain > 0 && `${counted(slain, 'foe')} slain`];
  const gains = facts.flatMap((each) => each.gains ?? []).filter((each) => each.hero === hero?.id);
  const [gold, exp] = [sum(gains.map((each) => each.gold)), sum(gains.map((each) => each.exp))];
  const gained = [gold > 0 && `${grouped(gold)} GP`, exp > 0 && `${grouped(exp)} EXP`].filter((part) => part !== false);
  const named = (fact: 'fell' | 'raised' | 'levelled'): string[] => facts.flatMap((each) => each[fact] ?? []);
  const lots = (fact: 'found' | 'bought'): string[] => lotsText(facts.flatMap((each) => each[fact] ?? []));
  const deaths = [
    tell(named('fell'), (who) => `${who} fell`),
    tell(named('raised'), (who) => `${who} came back to life`),
  ];
  return [
    fighting.filter(Boolean).join(', '),
    gained.length > 0 ? `${hero?.name} gained ${listed(gained)}` : '',
    deaths.filter(Boolean).join('; '),
    tell(named('levelled'), (who) => `${who} gained a level`),
    tell(lots('found'), (what) => `Found ${what}`),
    tell(lots('bought'), (what) => `Bought ${what}`),
  ]
    .filter(Boolean)
    .slice(0, MOST_SENTENCES)
    .map((sentence) => `${sentence}.`);
}
