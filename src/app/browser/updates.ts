import { Workbox } from 'workbox-window';
import type { Phone } from '../phone';
import { saveDrafts } from '../saving/drafts';
import { catchUp } from '../saving/saving';
import { loadAllCode } from './all-code';
import { update } from './reloading';

const CHECK_EVERY = 60_000;

async function acceptUpdate(phone: Phone, workbox: Workbox): Promise<void> {
  await saveDrafts(phone);
  await catchUp(phone);
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (phone.unsaved.value.length > 0) return;
  // With none waiting, another tab has already let the new version in.
  if (!waiting) return location.reload();
  workbox.addEventListener('controlling', () => location.reload());
  workbox.messageSkipWaiting();
}

export async function watchForUpdates(phone: Phone): Promise<void> {
  // Over plain http there is no worker to serve code later, so it is all fetched while the server is in reach.
  if (!('serviceWorker' in navigator)) return loadAllCode();
  let checkedAt = Date.now();

  // A Workbox stops listening after a download, even a failed one, and a browser forgets a registration whose first
  // download failed. So each failure, and each check, begins with a new Workbox.
  const register = async (): Promise<Workbox> => {
    const workbox = new Workbox('sw.js');
    workbox.addEventListener('waiting', () => {
      // This version's code leaves the cache when any tab accepts the update.
      loadAllCode();
      update.value = () => acceptUpdate(phone, workbox);
    });
    workbox.addEventListener('redundant', () => {
      checkedAt = 0;
      if (workbox === latest && navigator.serviceWorker.controller) register().catch(() => undefined);
    });
    latest = workbox;
    await workbox.register({ immediate: true });
    return workbox;
  };
  let latest: Workbox | undefined;

  const check = (): void => {
    checkedAt = Date.now();
    register()
      .then((workbox) => workbox.update())
      .catch(() => undefined);
  };
  // An installed app may stay open for weeks, so it also looks on returning to the screen or to the network.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && Date.now() - checkedAt >= CHECK_EVERY) check();
  });
  addEventListener('online', check);
  await register();
}
