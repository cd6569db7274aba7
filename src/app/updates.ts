import { signal } from '@preact/signals';
import { finishNotes } from './notes';
import { catchUp, unsaved } from './phone';

/** Set when a new version is ready. Nothing changes until the player calls it. */
export const update = signal<(() => Promise<void>) | undefined>(undefined);

const CHECK_EVERY = 60_000;

/** `loadEverything` fetches this version's remaining code, which leaves the cache when any tab accepts the update. */
export async function watchForUpdates(loadEverything: () => void): Promise<void> {
  // Over plain http there is no worker to serve code later, so it is all fetched while the server is in reach.
  if (!('serviceWorker' in navigator)) return loadEverything();
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('sw.js');
  workbox.addEventListener('waiting', () => {
    loadEverything();
    update.value = async () => {
      await finishNotes();
      await catchUp();
      if (unsaved.value.length > 0) return;
      // With none waiting, another tab has already let the new version in.
      if (!(await navigator.serviceWorker.getRegistration())?.waiting) return location.reload();
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload(), { once: true });
      workbox.messageSkipWaiting();
    };
  });
  await workbox.register();
  // An installed app may stay open for weeks, so it also looks for updates on returning to the screen.
  let checkedAt = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Date.now() - checkedAt < CHECK_EVERY) return;
    checkedAt = Date.now();
    workbox.update().catch(() => undefined);
  });
}
