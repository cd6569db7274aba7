import { signal } from '@preact/signals';
import type { Table } from '../../rules/reference/entry';
import { orderOf, type Sorting } from '../../rules/reference/sorting';
import { addressOf, Button } from '../kit/controls';

/** By caption, and kept here so that Back from a row's entry finds the table as it was left. */
const sortings = signal<Record<string, Sorting | undefined>>({});

/** Cells longer than this are phrases, and may wrap. */
const LONGEST_FIGURE = 12;

export function EntryTable({ table, title }: { table: Table; title: string }): VNode {
  const { caption, columns, rows, links, sortable } = table;
  const sorting = sortable ? sortings.value[caption] : undefined;
  const sortBy = (column: number) => (): void => {
    const descending = sorting?.column === column && !sorting.descending;
    sortings.value = { ...sortings.value, [caption]: { column, descending } };
  };
  const classes = columns.map((_, column) =>
    rows.some((row) => String(row[column]).length > LONGEST_FIGURE) ? 'phrase' : undefined,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must be able to scroll it.
    // biome-ignore lint/a11y/useSemanticElements: it groups no form fields.
    <div class="entry-table" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption class={caption === title ? 'unseen' : undefined}>{caption}</caption>
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th
                key={column}
                scope="col"
                class={classes[column]}
                aria-sort={sorting?.column === column ? (sorting.descending ? 'descending' : 'ascending') : undefined}
              >
                {sortable ? <Button text={name} onClick={sortBy(column)} /> : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {orderOf(table, sorting).map((at) => {
            const [name, ...cells] = rows[at] ?? [];
            const link = links?.[at];
            return (
              <tr key={at}>
                <th scope="row">{link ? <a href={addressOf(link)}>{name}</a> : name}</th>
                {cells.map((cell, column) => (
                  <td key={column} class={classes[column + 1]}>
                    {cell}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
