import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { answerIn } from '../../rules/reference/answer';
import { excerptOf } from '../../rules/reference/excerpt';
import type { Found } from '../../rules/reference/search';
import { counted } from '../../rules/wording';
import { Button } from '../kit/controls/button';
import { EntryCard } from './entry-card';

const AT_FIRST = 6;
/** A keystroke draws only the first result's answer. Its details and the other results wait for a pause in typing. */
const PAUSE = 180;

// These two are kept here, so that Back returns to the same list.
let lastSettled: Found | undefined;
const expanded = signal<Found | undefined>(undefined);

export function Results({ found }: { found: Found }): VNode {
  const [settled, settle] = useState(lastSettled === found ? found : undefined);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (found === settled) return;
    const timer = setTimeout(() => {
      lastSettled = found;
      settle(found);
      list.current?.closest('main')?.scrollTo(0, 0);
    }, PAUSE);
    return () => clearTimeout(timer);
  }, [found]);

  // While an element stays the same object, Preact does not render it again.
  const [lead] = found.entries;
  const answer = lead && answerIn(lead, found);
  const whole = settled?.entries[0] === lead;
  const leading = useMemo(
    () =>
      lead &&
      (whole && !found.nearest ? (
        <EntryCard entry={excerptOf(lead, found, answer)} answer={answer} />
      ) : (
        <EntryCard entry={lead} answer={answer} brief={found.nearest ? 'quiet' : 'first'} />
      )),
    [lead, answer?.text, found.nearest, settled],
  );
  const all = expanded.value === settled;
  const others = useMemo(
    () =>
      settled?.entries.slice(1, all ? undefined : AT_FIRST).map((entry, at) => (
        // Keyed by position, so that new results rewrite the rows that are there instead of building new ones.
        <li key={at}>
          <EntryCard entry={entry} answer={answerIn(entry, settled)} brief="quiet" />
        </li>
      )),
    [settled, all],
  );

  const unshown = settled && whole && !all ? settled.entries.length - AT_FIRST : 0;
  const expand = (): void => {
    expanded.value = found;
    // The button goes, so focus moves on to the first of what it brought.
    setTimeout(() => list.current?.children[AT_FIRST]?.querySelector('a')?.focus({ preventScroll: true }));
  };
  return (
    <>
      <p class={found.nearest ? 'muted' : 'unseen'} aria-live="polite">
        {found.nearest
          ? 'Nothing matches that. These are the nearest entries.'
          : settled && `${counted(settled.entries.length, 'result')}, led by ${settled.entries[0]?.title}`}
      </p>
      <ul ref={list} class="results" aria-label="Results">
        <li>{leading}</li>
        {whole && others}
      </ul>
      {unshown > 0 && <Button text={`Show ${unshown} more`} onClick={expand} />}
    </>
  );
}
