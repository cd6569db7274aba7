import { computed, effect } from '@preact/signals';
import { roster } from './heroes';
import { finishNotes } from './notes';
import { catchUp, unsaved } from './phone';
import { watchForUpdates } from './updates';
import { keepScreenAwake, visible } from './wake-lock';

const hasHeroes = computed(() => roster.value.length > 0);

/** All that can wait until the first screen is up. */
export function startServices(loadEveryScreen: () => void): void {
  const loadEverything = (): void => {
    loadEveryScreen();
    Promise.allSettled([
      import('./commands').then(({ loadRealmzRules }) => loadRealmzRules()),
      import('./backups'),
      import('./earlier-copies'),
    ]);
  };
  // A failure here shows itself, with its reason, at the first tap.
  import('./dispatch').catch(() => undefined);
  finishNotes();
  keepScreenAwake();
  effect(() => {
    if (hasHeroes.value) navigator.storage?.persist?.().catch(() => undefined);
  });
  document.addEventListener('visibilitychange', () => {
    visible.value = !document.hidden;
    // A tab that was frozen in the background has missed the other tabs' messages.
    if (document.hidden) finishNotes();
    else catchUp();
  });
  addEventListener('beforeunload', (event) => {
    if (unsaved.value.length > 0) event.preventDefault();
  });
  // A browser that refuses the worker can still play online.
  if (import.meta.env.PROD) watchForUpdates(loadEverything).catch(loadEverything);
}
