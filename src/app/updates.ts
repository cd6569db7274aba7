// This uses the browser's own events, because workbox-window stops listening after one download, even a failed one.
import { finishNotes } from './notes';
import { unsaved } from './phone';
import { update } from './reloading';
import { catchUp } from './saving';

const CHECK_EVERY = 60_000;

async function acceptUpdate(): Promise<void> {
  await finishNotes();
  await catchUp();
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (unsaved.value.length > 0) return;
  // With none waiting, another tab has already let the new version in.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload(), { once: true });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** `loadEverything` fetches this version's remaining code, which leaves the cache when any tab accepts the update. */
export async function watchForUpdates(loadEverything: () => void): Promise<void> {
  // Over plain http there is no worker to serve code later, so it is all fetched while the server is in reach.
  if (!('serviceWorker' in navigator)) return loadEverything();
  let checkedAt = Date.now();

  // A browser forgets a registration whose first download failed, so every check begins by registering.
  const register = async (): Promise<ServiceWorkerRegistration> => {
    const registration = await navigator.serviceWorker.register('sw.js');
    const follow = (): void => {
      const { installing, waiting, active } = registration;
      if (installing)
        installing.onstatechange = () => {
          if (installing.state === 'redundant') checkedAt = 0;
          follow();
        };
      if (!waiting || !active) return;
      loadEverything();
      update.value = acceptUpdate;
    };
    registration.onupdatefound = follow;
    follow();
    return registration;
  };

  const check = (): void => {
    checkedAt = Date.now();
    register()
      .then((registration) => registration.update())
      .catch(() => undefined);
  };
  // An installed app may stay open for weeks, so it also looks on returning to the screen or to the network.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Date.now() - checkedAt >= CHECK_EVERY) check();
  });
  addEventListener('online', check);
  await register();
}
