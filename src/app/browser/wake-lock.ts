import { computed } from '@preact/signals';
import type { Phone } from '../phone';
import { route } from './routes';

/**
 * WebKit refuses the lock until one request has come from a tap, and any browser drops it when the app leaves the
 * screen or the battery runs low. So whenever it is wanted and not held, each tap and each return asks again.
 */
export function keepScreenAwake({ preferences, currentHero, local, scene }: Phone): void {
  // It is missing over plain http.
  if (!('wakeLock' in navigator)) return;
  const wanted = computed(
    () =>
      route.value === 'screen' ||
      (!preferences.value.letScreenSleep &&
        Boolean(currentHero.value || local.value.table || scene.value.fight.seats.length)),
  );
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  const settle = async (): Promise<void> => {
    if (wanted.peek() && !document.hidden && !asking && (!lock || lock.released)) {
      asking = true;
      lock = await navigator.wakeLock.request('screen').catch(() => undefined);
      asking = false;
    }
    if (wanted.peek()) return;
    lock?.release();
    lock = undefined;
  };
  wanted.subscribe(settle);
  for (const event of ['click', 'keydown', 'visibilitychange']) document.addEventListener(event, settle, true);
}
