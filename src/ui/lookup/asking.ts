// What has been typed and what is shown for it. Kept here, so that both survive a change of tab.
import { computed, effect, signal } from '@preact/signals';
import { answerIn } from '../../rules/reference/answer';
import { type Found, search } from '../../rules/reference/search';
import { indexFor, playing } from './library';

/** A keystroke draws only the first result's answer. Its details and the other results wait for a pause in typing. */
const PAUSE = 180;

export const typed = signal('');
export const query = computed(() => typed.value.trim());
export const shown = signal<{ found: Found; whole?: boolean } | undefined>(undefined);

export const lookUp = (text: string): Found => search(indexFor(text), text, playing.value);
const latest = computed(() => (query.value ? lookUp(query.value) : undefined));

function firstLine(found?: Found): string | undefined {
  const lead = found?.entries[0];
  return lead && [lead.id, found.nearest, answerIn(lead, found)?.text].join();
}

/** Keeps `shown` up with the typing, until the function that it returns is called. */
export function followTyping(onPause: () => void): () => void {
  let drawn = firstLine(shown.peek()?.found);
  return effect(() => {
    const found = latest.value;
    const before = shown.peek();
    if (before?.found === found && (!before || before.whole)) return;
    const line = firstLine(found);
    // Most letters leave the first answer as it was, and then nothing is rendered.
    if (line !== drawn) shown.value = found && { found };
    drawn = line;
    const timer = setTimeout(() => {
      shown.value = found && { found, whole: true };
      onPause();
    }, PAUSE);
    return () => clearTimeout(timer);
  });
}
