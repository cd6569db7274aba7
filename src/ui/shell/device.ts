import { effect } from '@preact/signals';
import { defendsAtOnce } from '../../app/phone';
import { goesOnAlone } from '../../rules/crypt-master/turn/next-step';
import { situationOf } from '../../rules/crypt-master/turn/state';
import { deedsIn } from '../../rules/results/event-words';
import { foesAreDue } from '../kit/turn/turn-button';
import { act, head, phone, scene } from '../phone';
import './later-styles.css';
import { loadAllCode } from '../../app/browser/all-code';
import { watchForUpdates } from '../../app/browser/updates';
import { keepScreenAwake } from '../../app/browser/wake-lock';

/** In milliseconds: long enough to read the last result, which takes longer after an attack or a spell. */
const [PAUSE, AFTER_A_DEED] = [1100, 2200];

/** On the board the foes play by themselves, once the last action has been shown. After an Undo they wait to be asked. */
function playFoesUnasked(): void {
  effect(() => {
    // Of two tabs, only the one in view plays them. A table's host does even when it is not.
    if (!goesOnAlone(scene.value) || head.value.redo.length > 0 || (document.hidden && !phone.liveTable.value))
      return undefined;
    const at = situationOf(scene.value);
    const pause = deedsIn(head.value.last?.report.events ?? []).length > 0 ? AFTER_A_DEED : PAUSE;
    let isDue = true;
    foesAreDue.value = true;
    const timer = setTimeout(async () => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      if (isDue && !phone.question.peek())
        await act({ on: 'party', type: 'play-foes', at, atOnce: defendsAtOnce(phone) });
      if (isDue) foesAreDue.value = false;
    }, pause);
    return () => {
      isDue = false;
      foesAreDue.value = false;
      clearTimeout(timer);
    };
  });
}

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
