// Entries of the log from before format 4 have no events, and those of format 1 say what they did only in words, which
// can no longer change.

import { span } from '../../rules/basics';
import { MOST_COMBATANTS } from '../../rules/crypt-master/model';
import type { GameEvent, Subject } from '../../rules/results/events';
import type { LogEntry } from '../log-entry';

const FORMAT_1: [wording: RegExp, did: string][] = [
  [/^New quest$/, 'new-quest'],
  [/^End fight$/, 'end-fight'],
  [/^(Attack|Throw|Defend against)\b/, 'attack'],
  [/^Next (turn|round)$/, 'next-turn'],
  [/^Cast /, 'cast'],
  [/^Move$/, 'move'],
  [/^(Buy|Sell|Hire|Shrine:) /, 'buy'],
];

/** Format 1 names what it took back only in words: the latest such entry that stands, or that was last undone. */
function withIds(oldestFirst: readonly LogEntry[]): LogEntry[] {
  const piles = new Map<string, string[]>();
  const pile = (key: string): string[] => piles.get(key) ?? piles.set(key, []).get(key) ?? [];
  return oldestFirst.map((entry) => {
    const { id, did, undoes, redoes, about, report } = entry;
    if (did || undoes || redoes || about) return entry;
    const tookBack = report.what === 'Undo' && /^Took back: (.*)\.$/s.exec(report.lines[0] ?? '')?.[1];
    const didAgain = /^Redo: (.*)$/s.exec(report.what)?.[1];
    const key = JSON.stringify([report.who, tookBack || didAgain || report.what]);
    const [from, to] = tookBack ? [key, `undone ${key}`] : [`undone ${key}`, key];
    const earlier = tookBack || didAgain ? pile(from).pop() : undefined;
    if (earlier || !tookBack) pile(to).push(earlier ?? id);
    if (earlier) return { ...entry, [tookBack ? 'undoes' : 'redoes']: earlier };
    return { ...entry, did: FORMAT_1.find(([wording]) => wording.test(report.what))?.[1] };
  });
}

/** Format 2 says who died, but not on which side. */
function eventsOf({ did, report, facts = { fell: report.deaths } }: LogEntry): GameEvent[] {
  const who = (name = '', id = ''): Subject => ({ id, name, side: 'hero' });
  const each = (type: 'died' | 'revived' | 'levelled', names: string[] = []): GameEvent[] =>
    names.map((name) => ({ type, who: who(name) }));
  const { slain = 0, fell, raised, levelled, gains = [], found = [], bought = [] } = facts;
  const foe: GameEvent = { type: slain > 0 ? 'died' : 'revived', who: { ...who(), side: 'enemy' } };
  const events: (GameEvent | false)[] = [
    ...span(1, Math.min(Math.abs(slain), MOST_COMBATANTS)).map(() => foe),
    ...each('died', fell),
    ...each('revived', raised),
    ...each('levelled', levelled),
    ...gains.map(({ hero, gold, exp }): GameEvent => ({ type: 'gained', who: who('', hero), gold, exp })),
    { type: 'gained', who: who(), items: found },
    { type: 'bought', who: who(), items: bought },
    (did === 'end-fight' || did === 'take-loot') && { type: 'fight-ended' },
    did === 'new-quest' && { type: 'quest-began', who: who() },
    did === 'next-turn' && report.what === 'End turn' && { type: 'ended-turn', who: who() },
  ];
  return events.filter((event) => event !== false);
}

/** Takes entries newest first, and gives them oldest first, each with its events. */
export const upgradeLog = (entries: readonly LogEntry[]): [LogEntry, GameEvent[]][] =>
  withIds(entries.toReversed()).map((entry) => [entry, entry.report.events ?? eventsOf(entry)]);
