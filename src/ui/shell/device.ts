import { playFoesUnasked } from './play-on';
import './later-styles.css';
import { loadAllCode } from '../../app/browser/all-code';
import { watchForUpdates } from '../../app/browser/updates';
import { keepScreenAwake } from '../../app/browser/wake-lock';
import { phone } from '../phone';

// Chrome shrinks the page for its keyboard, as `interactive-widget` asks. Safari lays its keyboard over the page and
// slides the page about, and only `visualViewport` tells which part still shows.

/** In CSS pixels. Less than this is a toolbar or a scrollbar. */
const SMALLEST_KEYBOARD = 50;
/** With less room, a sheet's title and foot would leave its fields only a sliver. */
const CRAMPED = 220;

function stayAboveKeyboard(): void {
  const view = window.visualViewport;
  if (!view) return;
  const root = document.documentElement;
  const follow = ({ type }: { type: string }): void => {
    // A pinch shrinks the view too, and then the player must be free to pan.
    if (view.scale > 1.01 || root.clientHeight - view.height < SMALLEST_KEYBOARD) {
      delete root.dataset.keyboard;
      return;
    }
    root.dataset.keyboard = view.height < CRAMPED ? 'cramped' : 'up';
    root.style.setProperty('--view-top', `${view.offsetTop}px`);
    root.style.setProperty('--view-height', `${view.height}px`);
    if (type === 'resize') document.querySelector(':is(input, textarea):focus')?.scrollIntoView({ block: 'nearest' });
  };
  view.addEventListener('resize', follow);
  view.addEventListener('scroll', follow);
  // The keyboard may have come up before this code did.
  if (document.activeElement !== document.body) follow({ type: 'resize' });
}

// The wake lock, the keyboard, the foes' turns, updates and the later styles. The first screen needs none of them.

export function fitDevice(): void {
  keepScreenAwake(phone);
  stayAboveKeyboard();
  playFoesUnasked();
  // A browser that refuses the worker can still play online.
  if (import.meta.env.PROD) watchForUpdates(phone).catch(loadAllCode);
}
