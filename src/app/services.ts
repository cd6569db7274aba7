import { computed, effect } from '@preact/signals';
import { roster } from './heroes';
import { membership } from './live/membership';
import { finishNotes } from './notes';
import { unsaved } from './phone';

const hasHeroes = computed(() => roster.value.length > 0);

/** All that can wait until the first screen is up. */
export function startServices(): void {
  const catchUp = (): unknown =>
    import('./saving').then(
      (saving) => saving.catchUp(),
      () => undefined,
    );
  import('./saving').then(
    ({ watchStorage }) => watchStorage(),
    () => undefined,
  );
  // A failure here shows itself, with its reason, at the first tap.
  import('./dispatch').catch(() => undefined);
  if (membership.value) import('./live/connection').then(({ resumeLink }) => resumeLink()).catch(() => undefined);
  finishNotes();
  effect(() => {
    if (hasHeroes.value) navigator.storage?.persist?.().catch(() => undefined);
  });
  document.addEventListener('visibilitychange', () => {
    // A tab that was frozen in the background has missed the other tabs' messages.
    if (document.hidden) finishNotes();
    else catchUp();
  });
  addEventListener('beforeunload', (event) => {
    if (unsaved.value.length > 0) event.preventDefault();
  });
}
