// Who is being played.

import { computed, signal } from '@preact/signals';
import type { Command } from '../rules/commands';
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

/** Set by hand for the next check, and back to 0 after it. It never passes to another hero. */
export interface Modifier {
  value: number;
  /** For Undo and Redo of a check. A modifier that the player has set since then stays. */
  reset: (hero: string | undefined, by: number) => void;
}

function newModifier(): Modifier {
  /** By the hero in hand when each was set. A phone with no hero has one too. */
  const held = signal<ReadonlyMap<string | undefined, { by: number; byHand: boolean }>>(new Map());
  const hold = (hero: string | undefined, by: number, byHand: boolean): void => {
    held.value = new Map(held.value).set(hero, { by, byHand });
  };
  return {
    get value(): number {
      return held.value.get(currentHero.value?.id)?.by ?? 0;
    },
    set value(by: number) {
      hold(currentHero.value?.id, by, by !== 0);
    },
    reset(hero, by): void {
      if (!held.value.get(hero)?.byHand) hold(hero, by, false);
    },
  };
}

// One for each game, because the Table rolls Crypt Master's checks while a Realmz hero is in hand.
export const modifier = newModifier();
export const realmzModifier = newModifier();
export const modifierFor = (command?: Command): Modifier => (command?.on === 'realmz' ? realmzModifier : modifier);

export function switchHero(id: string): Promise<void> {
  if (currentHero.value?.id !== id) for (const each of [modifier, realmzModifier]) each.value = 0;
  return prefer('hero', id);
}

/** A phone with a fight or an adventure, and no hero. */
export const isGamesMaster = (): boolean =>
  roster.value.length === 0 &&
  [...records.value.values()].some(({ kind, hidden }) => !hidden && (kind === 'fight' || kind === 'adventure'));
