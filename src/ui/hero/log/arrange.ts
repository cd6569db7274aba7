// What only the Log does with the story's lines. It is apart from them so that the first screen does not load it.

import type { Chapter, Line } from '../../kit/result/story';

/** A turn that passes between phones makes an entry on each. They become one line: the last, with the words of all. */
export function withTurnsJoined(lines: readonly Line[]): Line[] {
  const takers = new Map(
    lines.flatMap((line) => (line.struck ? [] : (line.entry.took ?? []).map((key) => [key, line]))),
  );
  const earlier = new Map<Line, Line>();
  for (const line of lines) {
    const taker = line.did === 'next-turn' && !line.struck && takers.get(line.entry.sent?.at(-1) ?? '');
    if (taker && taker.did !== 'dismiss') earlier.set(taker, line);
  }
  const joined = new Set(earlier.values());
  return lines.flatMap((line) => {
    const before = earlier.get(line)?.entry.report;
    if (joined.has(line)) return [];
    if (!before) return line;
    const { report } = line.entry;
    const both = { ...report, lines: [...report.lines, ...before.lines], rolls: [...before.rolls, ...report.rolls] };
    return { ...line, did: 'next-turn', entry: { ...line.entry, report: both } };
  });
}

const dayOf = (line: Line | undefined): string => new Date(line?.entry.at ?? 0).toDateString();

/** A chapter that runs over several days, as a fight left open does, becomes one for each day. */
export function splitByDay(chapter: Chapter): Chapter[] {
  const days: Line[][] = [];
  for (const line of chapter.lines) {
    const last = days.at(-1);
    if (last && dayOf(last[0]) === dayOf(line)) last.push(line);
    else days.push([line]);
  }
  return days.map((lines) => ({ ...chapter, lines }));
}
