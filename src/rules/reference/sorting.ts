import type { Table } from './entry';

export interface Sorting {
  column: number;
  descending: boolean;
}

/** `1,200 GP`, `−3` and `+2` are numbers, and a dash is none. Dice such as `3d6` count by their highest total. */
function amountIn(cell: string | number): number {
  const text = String(cell).replace('−', '-').replaceAll(',', '');
  const dice = /^(\d+)d(\d+)/.exec(text);
  return dice ? Number(dice[1]) * Number(dice[2]) : text === '–' ? 0 : Number.parseFloat(text);
}

/** The places of a table's rows, in the order to show them. */
export function orderOf({ rows }: Table, sorting?: Sorting): number[] {
  const places = rows.map((_, at) => at);
  if (!sorting) return places;
  const cells = rows.map((row) => row[sorting.column] ?? '');
  const amounts = cells.map(amountIn);
  const compare = amounts.some(Number.isNaN)
    ? (a: number, b: number): number => String(cells[a]).localeCompare(String(cells[b]), 'en', { numeric: true })
    : (a: number, b: number): number => (amounts[a] ?? 0) - (amounts[b] ?? 0);
  return places.sort((a, b) => (sorting.descending ? compare(b, a) : compare(a, b)));
}
