// The wake lock, the keyboard, updates and the later styles. The first screen needs none of them.

import './later-styles.css';
import { watchForUpdates } from '../../app/browser/updates';
import { keepScreenAwake } from '../../app/browser/wake-lock';
import { loadEveryScreen } from '../kit/controls/lazy';
import { phone } from '../phone';
import { stayAboveKeyboard } from './keyboard';

function loadEverything(): void {
  loadEveryScreen();
  Promise.allSettled([
    import('../../app/dispatch/rule-for').then(({ loadRealmzRules }) => loadRealmzRules()),
    import('../../app/backups/backups'),
    import('../../app/backups/earlier-copies'),
  ]);
}

export function fitDevice(): void {
  keepScreenAwake(phone);
  stayAboveKeyboard();
  // A browser that refuses the worker can still play online.
  if (import.meta.env.PROD) watchForUpdates(phone, loadEverything).catch(loadEverything);
}
