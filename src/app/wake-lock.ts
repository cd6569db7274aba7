import { computed, effect, signal } from '@preact/signals';
import { currentHero, scene } from './heroes';
import { preferences } from './preferences';

export const visible = signal(!document.hidden);

const wanted = computed(
  () => !preferences.value.letScreenSleep && (currentHero.value !== undefined || scene.value.fight.seats.length > 0),
);

/** The browser drops the lock whenever the app leaves the screen, so it is taken again on each return. */
export function keepScreenAwake(): void {
  effect(() => {
    if (!visible.value || !wanted.value) return undefined;
    // It is missing over plain http, and refused on a low battery.
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => lock?.then((held) => held?.release());
  });
}
