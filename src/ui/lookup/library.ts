// The two games never import each other, so their entries meet here.
import { computed } from '@preact/signals';
import { book, currentHero } from '../../app/heroes';
import { cryptMasterEntries } from '../../rules/crypt-master/reference/entries';
import { realmzEntries } from '../../rules/realmz/reference';
import type { Entry } from '../../rules/reference/entry';
import { indexOf } from '../../rules/reference/search-index';

export const GAME_NAMES: Record<Entry['game'], string> = { 'crypt-master': 'Crypt Master', realmz: 'Realmz' };

export const playing = computed<Entry['game']>(() => currentHero.value?.game ?? 'crypt-master');

// Both are built when first read, and again only for a new book.
export const library = computed(
  () => new Map([...cryptMasterEntries(book.value), ...realmzEntries()].map((entry) => [entry.id, entry])),
);
export const index = computed(() => indexOf([...library.value.values()]));

export const entriesAt = (ids: readonly string[] = []): Entry[] => ids.flatMap((id) => library.value.get(id) ?? []);
