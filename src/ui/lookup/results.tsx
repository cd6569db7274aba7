import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { excerptOf } from '../../rules/reference/excerpt';
import type { Found } from '../../rules/reference/search';
import { EntryCard } from './entry-card';

/** Drawing cards is most of a keystroke's cost, and the answer is nearly always in the first few. */
const AT_FIRST = 6;

/** The query whose results are all showing. Kept here, so that Back returns to the same list. */
const expanded = signal<string | undefined>(undefined);

export function Results({ found: { entries, words, nearest }, query }: { found: Found; query: string }): VNode {
  const shown = expanded.value === query ? entries : entries.slice(0, AT_FIRST);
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
          // By place, so that a keystroke rewrites the cards that are there instead of building new ones.
          <li key={at}>
            <EntryCard entry={excerptOf(entry, words, at === 0 && !nearest)} />
          </li>
        ))}
      </ul>
      {shown.length < entries.length && (
        <button type="button" class="outline" onClick={expand}>
          Show {entries.length - shown.length} more
        </button>
      )}
    </>
  );
}
