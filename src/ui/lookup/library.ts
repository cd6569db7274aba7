// The two games never import each other, so their entries meet here.

import { computed, effect, signal } from '@preact/signals';
import { cryptMasterEntries } from '../../rules/crypt-master/reference/entries';
import { realmzEntries } from '../../rules/realmz/reference';
import { answerIn } from '../../rules/reference/answer';
import type { Entry } from '../../rules/reference/entry';
import { type Found, namesRealmz, search } from '../../rules/reference/search';
import { indexOf, type SearchIndex } from '../../rules/reference/search-index';
import { book, currentHero } from '../phone';

export const GAME_NAMES: Record<Entry['game'], string> = { 'crypt-master': 'Crypt Master', realmz: 'Realmz' };

export const playing = computed<Entry['game']>(() => currentHero.value?.game ?? 'crypt-master');

// These are built when first read, and again only for a new book.
export const library = computed(
  () => new Map([...cryptMasterEntries(book.value), ...realmzEntries()].map((entry) => [entry.id, entry])),
);
const wholeIndex = computed(() => indexOf([...library.value.values()]));
const cryptMasterIndex = computed(() => indexOf([...library.value.values()].filter(({ game }) => game !== 'realmz')));
const hasCryptMasterHero = computed(() => currentHero.value?.game === 'crypt-master');

/** A Crypt Master hero is shown Realmz only on asking for it by name. */
export const leavesOutRealmz = (query: string): boolean => hasCryptMasterHero.value && !namesRealmz(query);

export const indexFor = (query: string): SearchIndex => (leavesOutRealmz(query) ? cryptMasterIndex : wholeIndex).value;

export const entriesAt = (ids: readonly string[] = []): Entry[] => ids.flatMap((id) => library.value.get(id) ?? []);

// What has been typed and what is shown for it. Kept here, so that both survive a change of tab.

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
