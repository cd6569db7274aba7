// The two games never import each other, so their entries meet here.
import { computed } from '@preact/signals';
import { cryptMasterEntries } from '../../rules/crypt-master/reference/entries';
import { realmzEntries } from '../../rules/realmz/reference';
import type { Entry } from '../../rules/reference/entry';
import { namesRealmz } from '../../rules/reference/search';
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
