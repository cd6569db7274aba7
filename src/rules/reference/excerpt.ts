// Cuts an entry down, so that a result holds the answer and little else.
import { holds, type Line } from './answer';
import type { Entry, Table } from './entry';
import type { Question } from './search';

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
