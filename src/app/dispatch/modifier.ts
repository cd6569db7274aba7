import { signal } from '@preact/signals';

/** Set by hand for the next check, and back to 0 after it. It never passes to another hero. */
export interface Modifier {
  value: number;
  /** For Undo and Redo of a check. A modifier that the player has set since then stays. */
  reset: (hero: string | undefined, by: number) => void;
}

export function createModifier(heroInHand: () => string | undefined): Modifier {
  /** Keyed by the hero in hand when each was set. A phone with no hero has one too. */
  const held = signal<ReadonlyMap<string | undefined, { by: number; byHand: boolean }>>(new Map());
  const hold = (hero: string | undefined, by: number, byHand: boolean): void => {
    held.value = new Map(held.value).set(hero, { by, byHand });
  };
  return {
    get value(): number {
      return held.value.get(heroInHand())?.by ?? 0;
    },
    set value(by: number) {
      hold(heroInHand(), by, by !== 0);
    },
    reset(hero, by): void {
      if (!held.value.get(hero)?.byHand) hold(hero, by, false);
    },
  };
}
