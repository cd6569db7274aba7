// Fitting in with the phone. It loads after the first screen, which needs none of it.
import { watchForUpdates } from '../../app/updates';
import { keepScreenAwake } from '../../app/wake-lock';
import { loadEveryScreen } from '../controls/lazy';
import { stayAboveKeyboard } from './keyboard';

function loadEverything(): void {
  loadEveryScreen();
  Promise.allSettled([
    import('../../app/commands').then(({ loadRealmzRules }) => loadRealmzRules()),
    import('../../app/backups'),
    import('../../app/earlier-copies'),
  ]);
}

export function fitDevice(): void {
  keepScreenAwake();
  stayAboveKeyboard();
  // A browser that refuses the worker can still play online.
  if (import.meta.env.PROD) watchForUpdates(loadEverything).catch(loadEverything);
}
