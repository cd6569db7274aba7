import type { LogEntry } from '../../../app/phone';
import { chapterOf } from '../../../rules/command-kinds';
import { listed } from '../../../rules/wording';

// Makes the log a story: what still stands, and which quest and fight it belongs to.

export interface Line {
  entry: LogEntry;
  /** The type of its command, where that is known. */
  did: string;
  struck?: 'Undone' | 'Corrected';
}

export interface Chapter {
  kind: 'fight' | 'town' | 'road';
  /** The entry that began its quest, if that is among those read. */
  quest?: LogEntry;
  lines: Line[];
  ended?: boolean;
}

/** Format 1 kept no command with an entry, but its wording can no longer change. */
const FORMAT_1: [wording: RegExp, did: string][] = [
  [/^New quest$/, 'new-quest'],
  [/^End fight$/, 'end-fight'],
  [/^(Attack|Throw|Defend against)\b/, 'attack'],
  [/^Next (turn|round)$/, 'next-turn'],
  [/^Cast /, 'cast'],
  [/^Move$/, 'move'],
  [/^Buy /, 'buy'],
  [/^Sell /, 'sell'],
  [/^Hire /, 'hire'],
  [/^Shrine: raise$/, 'raise'],
  [/^Shrine: /, 'shrine'],
  [/^Find (?![\d,]+ GP$)/, 'loot'],
  [/^Level up$/, 'level-up'],
  [/^Create hero$/, 'create'],
];

/** Takes entries newest first, and gives lines oldest first. An Undo or a Redo shows only when what it concerns does not. */
export function linesOf(entries: readonly LogEntry[]): Line[] {
  const lines = new Map<string, Line>();
  // Format 1 names what it took back only in words: the latest such line that stands, or that was last undone.
  const [standing, undone] = [new Map<string, Line[]>(), new Map<string, Line[]>()];
  const pile = (piles: Map<string, Line[]>, key: string): Line[] => piles.get(key) ?? piles.set(key, []).get(key) ?? [];
  for (const entry of entries.toReversed()) {
    const { id, did, undoes, redoes, about, report } = entry;
    const isOld = !(did || undoes || redoes || about);
    const tookBack = isOld && report.what === 'Undo' && /^Took back: (.*)\.$/s.exec(report.lines[0] ?? '')?.[1];
    const didAgain = isOld && /^Redo: (.*)$/s.exec(report.what)?.[1];
    const key = JSON.stringify([report.who, tookBack || didAgain || report.what]);
    const [from, to] = tookBack ? [standing, undone] : [undone, standing];
    const earlier = tookBack || didAgain ? pile(from, key).pop() : lines.get(undoes ?? redoes ?? '');
    const corrects = did && undoes;
    if (earlier) {
      earlier.struck = corrects ? 'Corrected' : undoes || tookBack ? 'Undone' : undefined;
      if (isOld) pile(to, key).push(earlier);
      if (!corrects) continue;
    }
    const line = { entry, did: did ?? FORMAT_1.find(([wording]) => isOld && wording.test(report.what))?.[1] ?? '' };
    lines.set(id, line);
    if (isOld && !tookBack) pile(standing, key).push(line);
  }
  return [...lines.values()];
}

const isExploring = (did: string): boolean => ['road', 'road or lead-in'].includes(chapterOf(did));
const isLeadIn = (did: string): boolean => ['lead-in', 'road or lead-in'].includes(chapterOf(did));
/** Each phone at a table ends the same fight, or hears of its end. */
const CLOSING = ['end-fight', 'land'];

function kindAfter(chapter: Chapter | undefined, did: string): Chapter['kind'] {
  const own = chapterOf(did);
  if (own === 'fight' || own === 'town') return own;
  if (chapter?.kind === 'town' && !isExploring(did)) return 'town';
  return chapter?.kind === 'fight' && !chapter.ended && did !== 'new-quest' ? 'fight' : 'road';
}

/** Oldest first. What was struck out begins and ends nothing. */
export function chaptersOf(lines: readonly Line[]): Chapter[] {
  const chapters: Chapter[] = [];
  let quest: LogEntry | undefined;
  // Every hero at a table begins the same quest, so a new one needs some play since the last.
  let played = true;
  for (const line of lines) {
    const { did, struck } = line;
    const last = chapters.at(-1);
    if (last && (struck || (last.ended && CLOSING.includes(did)))) {
      last.lines.push(line);
      continue;
    }
    const kind = struck ? 'road' : kindAfter(last, did);
    if (did === 'new-quest' && !struck) {
      if (played) quest = line.entry;
      played = false;
    } else played ||= kind === 'fight' || isExploring(did);
    const goesOn = last?.kind === kind && last.quest === quest && !last.ended && did !== 'new-battle';
    const chapter: Chapter = goesOn ? last : { kind, quest, lines: [] };
    if (!goesOn) chapters.push(chapter);
    if (kind === 'fight' && last?.kind === 'road')
      chapter.lines = last.lines.splice(last.lines.findLastIndex((each) => !isLeadIn(each.did)) + 1);
    chapter.lines.push(line);
    if (kind === 'fight' && did === 'end-fight') chapter.ended = true;
  }
  return chapters.filter((chapter) => chapter.lines.length > 0);
}

/** Entries that name no heroes by id, as in format 1, are matched by name. */
export const concerns = ({ about, report }: LogEntry, { id, name }: { id: string; name: string }): boolean =>
  about?.length
    ? about.includes(id) || report.deaths.includes(name)
    : [report.who, ...report.deaths].includes(name) || report.who === 'Everyone';

const MOST_NAMED = 3;

export const someOf = (names: readonly string[]): string =>
  listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`] : names,
  );
