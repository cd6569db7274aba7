// The reasons to load the page again: a new version, newer saves, and code that did not arrive.

import { signal } from '@preact/signals';
import type { Phone } from '../phone';

/** Set when a new version is ready. Nothing changes until the player calls it. */
export const update = signal<(() => Promise<void>) | undefined>(undefined);

/** Many browsers remember a failed import until the page is loaded again, so only that is sure to mend it. */
export const codeMissing = signal(false);

/** A failed download has no error type of its own. These are the words of Chrome and Firefox, Safari, and Vite. */
const NOT_DOWNLOADED = /dynamically imported module|module script|Load failed|JavaScript MIME type|preload CSS/;

/**
 * Vite announces the error of any `import()` before throwing it, so no caller has to reword the browser's own. It also
 * announces faults in the imported code and in a chained `then`, which keep their words.
 */
export function watchForMissingCode(): void {
  addEventListener('vite:preloadError', ({ payload }) => {
    if (!NOT_DOWNLOADED.test(payload?.message)) return;
    payload.message = 'Part of the app did not load. Check the connection, then tap Reload.';
    codeMissing.value = true;
  });
}

/** Reloads, or gives the reason why that would leave the player worse off. */
export async function reload(phone: Phone): Promise<string | undefined> {
  // With neither a worker nor a server, the browser's error page would replace a page that still partly works.
  const answer = await fetch('./', { cache: 'no-store' }).catch(() => undefined);
  if (!answer?.ok) return 'The app’s address is still out of reach. Check the connection, then tap Reload again.';
  // An iPhone never asks before leaving a page.
  if (phone.unsaved.value.length > 0) return 'Reloading would lose actions that are not saved yet. Back up first.';
  location.reload();
  return undefined;
}
