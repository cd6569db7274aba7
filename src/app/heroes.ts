// Who is being played.

import { computed, signal } from '@preact/signals';
import { sceneOf } from './crypt-scene';
import { linked } from './live/linked';
import { type RecordOf, records, recordsOf } from './phone';
import { prefer, preferences } from './preferences';

export type HeroRecord = RecordOf<'hero'>;

export const roster = computed(() => recordsOf(records.value, 'hero').filter(({ hidden }) => !hidden));

export const currentHero = computed<HeroRecord | undefined>(
  () => roster.value.find(({ id }) => id === preferences.value.hero) ?? roster.value[0],
);

export const scene = computed(() => sceneOf(records.value, linked.value));
export const book = computed(() => scene.value.book);

/** Set by hand for the next check, and back to 0 after it. */
export const modifier = signal(0);

export function switchHero(id: string): Promise<void> {
  if (currentHero.value?.id !== id) modifier.value = 0;
  return prefer('hero', id);
}

/** A phone with a fight or an adventure, and no hero. */
export const isGamesMaster = (): boolean =>
  roster.value.length === 0 &&
  [...records.value.values()].some(({ kind, hidden }) => !hidden && (kind === 'fight' || kind === 'adventure'));
