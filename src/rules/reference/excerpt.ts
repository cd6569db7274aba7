// Cuts an entry down to the parts that answer a query, so that a result holds the answer and little else.
import type { Entry, Table } from './entry';
import type { Readings } from './lexicon';
import { stemOf, wordsOf } from './words';

const MOST_RULINGS = 2;
const MOST_ROWS = 16;
const FEW_ROWS = 4;

/** Only entries' own text comes here, and the same few on one keystroke after another. */
const stemmed = new Map<string, string[]>();

function heldBy(text: string, words: readonly Readings[]): Readings[] {
  if (words.length === 0) return [];
  const stems = stemmed.get(text) ?? wordsOf(text).map(stemOf);
  stemmed.set(text, stems);
  return words.filter((readings) => stems.some((stem) => (readings.get(stem) ?? 0) > 0.5));
}

function withRows(table: Table, kept: readonly number[]): Table {
  if (kept.length === table.rows.length) return table;
  return {
    caption: `${table.caption} (${kept.length} of ${table.rows.length} rows)`,
    columns: table.columns,
    rows: table.rows.filter((_, at) => kept.includes(at)),
    links: table.links?.filter((_, at) => kept.includes(at)),
  };
}

/** The leading result keeps nearly everything. The rest keep a detail only for a word that their answer lacks. */
export function excerptOf(entry: Entry, words: readonly Readings[], leading: boolean): Entry {
  const { title, labels, text, facts, more = '', rulings = [], tables = [] } = entry;
  const answered = heldBy([title, labels, text, facts].join(' '), words);
  const open = words.filter((readings) => !answered.includes(readings));
  const bearing = (detail: string): number => heldBy(detail, open).length;

  const chosen = rulings
    .map((ruling) => ({ ruling, worth: bearing(ruling.text) + Number(Boolean(ruling.house || ruling.about)) }))
    .filter(({ worth }) => leading || worth > 0)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, text ? MOST_RULINGS : undefined)
    .map(({ ruling }) => ruling);

  function cut(table: Table): Table[] {
    if (leading && table.rows.length <= MOST_ROWS) return [table];
    const worths = table.rows.map((row) => bearing(row.join(' ')));
    const best = Math.max(...worths);
    const kept = worths.flatMap((worth, at) => (worth === best ? [at] : []));
    if (leading) return [withRows(table, kept.slice(0, MOST_ROWS))];
    return best > 0 && kept.length <= FEW_ROWS ? [withRows(table, kept)] : [];
  }

  return {
    ...entry,
    more: leading || bearing(more) ? more : undefined,
    procedure: leading ? entry.procedure : undefined,
    reaches: leading ? entry.reaches : undefined,
    rulings: rulings.filter((ruling) => chosen.includes(ruling)),
    tables: tables.flatMap(cut).slice(0, leading ? 2 : 1),
  };
}
