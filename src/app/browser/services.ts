import { computed } from '@preact/signals';
import { liveTableLoaded } from '../commands/live-table-calls';
import type { Phone } from '../phone';
import { saveDrafts } from '../saving/drafts';

/** All that can wait until the first screen is up. If code fails to load here, the first tap says so. */
export function startServices(phone: Phone): void {
  import('../saving/saving').then(
    ({ watchStorage, catchUp }) => {
      watchStorage(phone);
      // A tab that was frozen in the background has missed what the other tabs did.
      document.addEventListener('visibilitychange', () => document.hidden || catchUp(phone));
    },
    () => undefined,
  );
  Promise.allSettled([import('../commands/dispatch'), liveTableLoaded(phone)]);
  saveDrafts(phone);
  document.addEventListener('visibilitychange', () => document.hidden && saveDrafts(phone));
  computed(() => phone.roster.value.length > 0).subscribe((hasHeroes) => {
    if (hasHeroes) navigator.storage?.persist?.().catch(() => undefined);
  });
  addEventListener('beforeunload', (event) => {
    if (phone.unsaved.value.length > 0) event.preventDefault();
  });
}
