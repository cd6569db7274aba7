import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Entry } from '../../rules/reference/entry';
import { excerptOf } from '../../rules/reference/excerpt';
import type { Found } from '../../rules/reference/search';
import { Button } from '../kit/controls/button';
import { EntryCard } from './entry-card';

/** Drawing cards is most of a keystroke's cost, and the answer is nearly always in the first few. */
const AT_FIRST = 6;
/** A keystroke draws only this many new cards and table cells. The rest wait for a pause of a few frames. */
const AT_ONCE = { cards: 2, cells: 50 };
const PAUSE = 60;

/** The ids of the results at the last pause. */
const settled = signal<readonly string[]>([]);

const lightened = (entry: Entry): Entry => ({
  ...entry,
  tables: entry.tables?.filter(({ rows, columns }) => rows.length * columns.length <= AT_ONCE.cells),
});

/** The query whose results are all showing. Kept here, so that Back returns to the same list. */
const expanded = signal<string | undefined>(undefined);

export function Results({ found: { entries, words, nearest }, query }: { found: Found; query: string }): VNode {
  const wanted = expanded.value === query ? entries : entries.slice(0, AT_FIRST);
  const ids = entries.map(({ id }) => id);
  const firstNew = wanted.findIndex(({ id }, at) => id !== settled.value[at]);
  const shown = firstNew < 0 ? wanted : wanted.slice(0, Math.max(AT_ONCE.cards, firstNew));
  useEffect(() => {
    const timer = setTimeout(() => {
      settled.value = ids;
    }, PAUSE);
    return () => clearTimeout(timer);
  }, [ids.join()]);
  const cardOf = (entry: Entry, at: number): Entry => {
    const excerpt = excerptOf(entry, words, at === 0 && !nearest);
    return at === 0 && firstNew === 0 ? lightened(excerpt) : excerpt;
  };
  const expand = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const list = currentTarget.previousElementSibling;
    expanded.value = query;
    // The button goes, so focus moves on to the first of what it brought.
    setTimeout(() => list?.children[AT_FIRST]?.querySelector('a')?.focus({ preventScroll: true }));
  };
  return (
    <>
      <ul class={nearest ? 'results' : 'results led'} aria-label="Results">
        {shown.map((entry, at) => (
          // Keyed by position, so that a keystroke rewrites the cards that are there instead of building new ones.
          <li key={at}>
            <EntryCard entry={cardOf(entry, at)} />
          </li>
        ))}
      </ul>
      {firstNew < 0 && shown.length < entries.length && (
        <Button text={`Show ${entries.length - shown.length} more`} class="outline" onClick={expand} />
      )}
    </>
  );
}
