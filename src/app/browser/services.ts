import { computed } from '@preact/signals';
import type { Phone } from '../phone';
import { saveDrafts } from '../saving/drafts';
import { catchUp } from '../saving/saving';

/** All that can wait until the app is on screen. */
export function startServices(phone: Phone): void {
  saveDrafts(phone);
  // A tab that was frozen in the background has missed what the other tabs did.
  document.addEventListener('visibilitychange', () => (document.hidden ? saveDrafts(phone) : catchUp(phone)));
  computed(() => phone.roster.value.length > 0).subscribe((hasHeroes) => {
    if (hasHeroes) navigator.storage?.persist?.().catch(() => undefined);
  });
  addEventListener('beforeunload', (event) => {
    if (phone.unsaved.value.length > 0) event.preventDefault();
  });
}
