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

/** By the hero in hand when each was set. A phone with no hero has one too. */
const modifiers = signal<ReadonlyMap<string | undefined, { by: number; byHand: boolean }>>(new Map());

function setModifier(hero: string | undefined, by: number, byHand: boolean): void {
  modifiers.value = new Map(modifiers.value).set(hero, { by, byHand });
}

/** Set by hand for the next check, and back to 0 after it. It never passes to another hero. */
export const modifier = {
  get value(): number {
    return modifiers.value.get(currentHero.value?.id)?.by ?? 0;
  },
  set value(by: number) {
    setModifier(currentHero.value?.id, by, by !== 0);
  },
};

/** For Undo and Redo of a check. A modifier that the player has set since then stays. */
export function resetModifier(hero: string | undefined, by: number): void {
  if (!modifiers.value.get(hero)?.byHand) setModifier(hero, by, false);
}

export function switchHero(id: string): Promise<void> {
  if (currentHero.value?.id !== id) modifier.value = 0;
  return prefer('hero', id);
}

/** A phone with a fight or an adventure, and no hero. */
export const isGamesMaster = (): boolean =>
  roster.value.length === 0 &&
  [...records.value.values()].some(({ kind, hidden }) => !hidden && (kind === 'fight' || kind === 'adventure'));
