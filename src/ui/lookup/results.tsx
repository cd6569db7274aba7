import { signal } from '@preact/signals';
import { counted } from '../../rules/basics';
import { answerIn, excerptOf } from '../../rules/reference/answer';
import type { Found } from '../../rules/reference/search';
import { Button } from '../kit/controls';
import { EntryCard } from './entry-card';

const AT_FIRST = 6;

/** The results that are all showing. Kept here, so that Back returns to the same list. */
const expanded = signal<Found | undefined>(undefined);

/** Unless `whole`, it is only the first result's answer. */
export function Results({ found, whole }: { found: Found; whole?: boolean }): VNode {
  const { entries, nearest } = found;
  const listed = entries.slice(0, !whole ? 1 : expanded.value === found ? undefined : AT_FIRST);
  const expand = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const list = currentTarget.previousElementSibling;
    expanded.value = found;
    // The button goes, so focus moves on to the first of what it brought.
    setTimeout(() => list?.children[AT_FIRST]?.querySelector('a')?.focus({ preventScroll: true }));
  };
  return (
    <>
      <p class={nearest ? 'muted' : 'unseen'} aria-live="polite">
        {nearest
          ? 'Nothing matches that. These are the nearest entries.'
          : whole && `${counted(entries.length, 'result')}, led by ${entries[0]?.title}`}
      </p>
      <ul class="results" aria-label="Results">
        {listed.map((entry, at) => {
          const answer = answerIn(entry, found);
          const brief = at > 0 || nearest ? 'quiet' : whole ? undefined : 'first';
          return (
            // Keyed by position, so that a keystroke rewrites the card that is there instead of building a new one.
            <li key={at}>
              <EntryCard entry={brief ? entry : excerptOf(entry, found, answer)} answer={answer} brief={brief} />
            </li>
          );
        })}
      </ul>
      {whole && listed.length < entries.length && (
        <Button text={`Show ${entries.length - listed.length} more`} onClick={expand} />
      )}
    </>
  );
}
