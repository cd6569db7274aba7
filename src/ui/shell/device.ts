// The wake lock, the keyboard, the foes' turns, updates and the later styles. The first screen needs none of them.

import { playFoesUnasked } from './play-on';
import './later-styles.css';
import { loadAllCode } from '../../app/browser/all-code';
import { watchForUpdates } from '../../app/browser/updates';
import { keepScreenAwake } from '../../app/browser/wake-lock';
import { phone } from '../phone';
import { stayAboveKeyboard } from './keyboard';

export function fitDevice(): void {
  keepScreenAwake(phone);
  stayAboveKeyboard();
  playFoesUnasked();
  // A browser that refuses the worker can still play online.
  if (import.meta.env.PROD) watchForUpdates(phone).catch(loadAllCode);
}
