// Picks the one line of an entry that answers a question.

import { sum } from '../basics';
import type { Entry, Table } from './entry';
import type { Readings } from './lexicon';
import { remembered } from './remembered';
import type { Question } from './search';
import { stemOf, wordsOf } from './words';

export interface Line {
  text: string;
  /** The ruling that it is a sentence of. */
  ruling?: NonNullable<Entry['rulings']>[number];
  /** Under 1 for the small print, which must fit a question better to be chosen. */
  standing: number;
}

/** A line is an answer if it holds this share of what was asked. */
const ENOUGH = 0.33;
/** What it counts for, against all of the question's words, that a line is of the sort wanted. */
const WANTED = 0.7;

const stemsOf = remembered((text: string): string[] => wordsOf(text.replace(/hit point/g, 'HP')).map(stemOf));

export const holds = (text: string, readings: Readings): boolean =>
  stemsOf(text).some((stem) => (readings.get(stem) ?? 0) > 0.5);

/** A sentence that leans on the one before it stays with that one. */
const sentencesOf = (text = ''): string[] => text.match(/\S.*?(\.(?= (?!If that|Success|Under|Long))|$)/gm) ?? [];

const lines = (standing: number, texts: readonly string[], ruling?: Line['ruling']): Line[] =>
  texts.map((text) => ({ text, standing, ruling }));

/** Of lines that fit alike, the earliest is chosen. */
const linesOf = remembered(({ text, replies = [], stats = [], procedure = [], more, rulings = [] }: Entry): Line[] => [
  ...lines(1, [...sentencesOf(text), ...replies]),
  // Small print has to say more than the whole text does.
  ...lines(0.9, [text, ...stats.map((stat) => stat.join(' ')), ...procedure, ...sentencesOf(more)].filter(Boolean)),
  ...rulings.flatMap((ruling) => lines(0.75, sentencesOf(ruling.text), ruling)),
]);

/** Nothing, if the entry's own text already opens with the best answer that it has. */
export function answerIn(entry: Entry, { words, wants }: Question): Line | undefined {
  const open = words.filter(({ readings }) => !holds(entry.title, readings));
  if (entry.overriding || (entry.text && !wants && open.length === 0)) return undefined;
  const whole = sum(open.map(({ worth }) => worth)) || 1;
  let best: Line | undefined;
  let most = ENOUGH;
  for (const line of linesOf(entry)) {
    const held = sum(open.map(({ readings, worth }) => (holds(line.text, readings) ? worth : 0)));
    const fit = (held / whole + (wants?.test(line.text) ? WANTED : 0)) * line.standing;
    if (fit > most || !(best || entry.text)) [best, most] = [line, fit];
  }
  return best && !entry.text.startsWith(best.text) ? best : undefined;
}

// Cuts an entry down, so that a result holds the answer and little else.

const MOST_RULINGS = 2;
const MOST_TABLES = 2;
const MOST_ROWS = 16;

/** What the leading result shows under its answer: the details that bear most on the question, with nothing said twice. */
export function excerptOf(entry: Entry, { words }: Question, answer?: Line): Entry {
  const { title, labels, text, facts, more, rulings = [], tables = [] } = entry;
  const open = words.filter(({ readings }) => !holds([title, labels, text, facts].join(' '), readings));
  const bearing = (detail: string): number => open.filter(({ readings }) => holds(detail, readings)).length;
  const unsaid = (prose = ''): string => prose.replace(answer?.text ?? '', '').trim();

  const chosen = rulings
    .map((ruling) => ({ ruling, worth: bearing(ruling.text) + Number(Boolean(ruling.house || ruling.about)) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, text ? MOST_RULINGS : undefined)
    .map(({ ruling }) => ruling);

  function cut(table: Table): Table {
    if (table.rows.length <= MOST_ROWS) return table;
    const worths = table.rows.map((row) => bearing(row.join(' ')));
    const best = Math.max(...worths);
    const kept = worths.flatMap((worth, at) => (worth === best ? [at] : [])).slice(0, MOST_ROWS);
    return {
      caption: `${table.caption} (${kept.length} of ${table.rows.length} rows)`,
      columns: table.columns,
      rows: table.rows.filter((_, at) => kept.includes(at)),
      links: table.links?.filter((_, at) => kept.includes(at)),
    };
  }

  return {
    ...entry,
    text: unsaid(text),
    more: unsaid(more),
    rulings: rulings
      .filter((ruling) => chosen.includes(ruling))
      .map((ruling) => ({ ...ruling, text: unsaid(ruling.text) }))
      .filter((ruling) => ruling.text),
    tables: tables.slice(0, MOST_TABLES).map(cut),
  };
}
