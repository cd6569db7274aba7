import { effect } from '@preact/signals';
import { defendsAtOnce } from '../../app/phone';
import { goesOnAlone } from '../../rules/crypt-master/turn/next-step';
import { situationOf } from '../../rules/crypt-master/turn/state';
import { foesAreDue } from '../kit/turn/turn-button';
import { act, head, phone, scene } from '../phone';

/** In milliseconds: long enough to read the last result. */
const PAUSE = 1100;

/** On the board the foes play by themselves, once the last action has been shown. After an Undo they wait to be asked. */
export function playFoesUnasked(): void {
  effect(() => {
    // Of two tabs, only the one in view plays them. A table's host does even when it is not.
    if (!goesOnAlone(scene.value) || head.value.redo.length > 0 || (document.hidden && !phone.liveTable.value))
      return undefined;
    const at = situationOf(scene.value);
    let isDue = true;
    foesAreDue.value = true;
    const timer = setTimeout(async () => {
      await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
      if (isDue && !phone.question.peek())
        await act({ on: 'party', type: 'play-foes', at, atOnce: defendsAtOnce(phone) });
      if (isDue) foesAreDue.value = false;
    }, PAUSE);
    return () => {
      isDue = false;
      foesAreDue.value = false;
      clearTimeout(timer);
    };
  });
}
