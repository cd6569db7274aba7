// Makes the log a story: what still stands, and which quest and fight it belongs to.

import type { LogEntry } from '../../../app/phone';
import { upgradeLog } from '../../../app/saving/log';
import { listed } from '../../../rules/basics';
import { chapterOf } from '../../../rules/command-kinds';
import type { GameEvent } from '../../../rules/results/events';

export interface Line {
  entry: LogEntry;
  /** The type of its command, where that is known. */
  did: string;
  events: GameEvent[];
  struck?: 'Undone' | 'Corrected';
}

export interface Chapter {
  kind: 'fight' | 'town' | 'road';
  /** The entry that began its quest, if that is among those read. */
  quest?: LogEntry;
  lines: Line[];
  ended?: boolean;
}

/** Takes entries newest first, and gives lines oldest first. An Undo or a Redo shows only when what it concerns does not. */
export function linesOf(entries: readonly LogEntry[]): Line[] {
  const lines = new Map<string, Line>();
  for (const [entry, events] of upgradeLog(entries)) {
    const { id, did = '', undoes, redoes } = entry;
    const earlier = lines.get(undoes ?? redoes ?? '');
    const corrects = did && undoes;
    if (earlier) earlier.struck = corrects ? 'Corrected' : undoes ? 'Undone' : undefined;
    if (!earlier || corrects) lines.set(id, { entry, did, events });
  }
  return [...lines.values()];
}

export const isChangeOfTurn = ({ did, took, report }: LogEntry): boolean =>
  did === 'next-turn' || (took !== undefined && report.topic === 'rule/turns');

const tells = ({ events, struck }: Line, type: GameEvent['type']): boolean =>
  !struck && events.some((event) => event.type === type);

const isExploring = (did: string): boolean => ['road', 'road or lead-in'].includes(chapterOf(did));
const isLeadIn = (did: string): boolean => ['lead-in', 'road or lead-in'].includes(chapterOf(did));
/** Each phone at a table ends the same fight, or hears of its end. */
const CLOSING = ['end-fight', 'land'];

function kindAfter(chapter: Chapter | undefined, line: Line): Chapter['kind'] {
  const { did } = line;
  if (tells(line, 'quest-began')) return 'road';
  const own = chapterOf(did);
  if (own === 'fight' || own === 'town') return own;
  if (chapter?.kind === 'town' && !isExploring(did)) return 'town';
  return chapter?.kind === 'fight' && !chapter.ended ? 'fight' : 'road';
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
    if (last && (struck || (last.ended && CLOSING.includes(did) && !tells(line, 'quest-began')))) {
      last.lines.push(line);
      continue;
    }
    const kind = struck ? 'road' : kindAfter(last, line);
    if (tells(line, 'quest-began')) {
      if (played) quest = line.entry;
      played = false;
    } else played ||= kind === 'fight' || isExploring(did);
    const goesOn = last?.kind === kind && last.quest === quest && !last.ended && did !== 'new-battle';
    const chapter: Chapter = goesOn ? last : { kind, quest, lines: [] };
    if (!goesOn) chapters.push(chapter);
    if (kind === 'fight' && last?.kind === 'road')
      chapter.lines = last.lines.splice(last.lines.findLastIndex((each) => !isLeadIn(each.did)) + 1);
    chapter.lines.push(line);
    if (kind === 'fight' && tells(line, 'fight-ended')) chapter.ended = true;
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
