import { isOnScreen } from '../../../rules/crypt-master/scene';
import { dismiss, menuEntry, PreferenceSwitches, Radios } from '../../kit/controls';
import { act, scene } from '../../phone';
import { isFoughtOnBoard } from '../fight/under-way';

const CHOICES = [
  { id: 'miniatures', label: 'Miniatures', detail: 'on your own board' },
  { id: 'screen', label: 'On screen', detail: 'the app is the board' },
] as const;

export const BoardChoice = (): VNode => (
  <>
    <Radios
      legend="Where the pieces stand"
      quiet
      width={8}
      choices={CHOICES}
      value={isOnScreen(scene.value) ? 'screen' : 'miniatures'}
      onChange={(id) => {
        dismiss();
        act({ on: 'fight', type: 'choose-board', onScreen: id === 'screen' });
      }}
    />
    {isOnScreen(scene.value) && <PreferenceSwitches of={['silentBoard']} />}
  </>
);

export const ORDER_IN_FULL = 'The room and the order in full';

/** For a menu over the board, which hides them during a fight. */
export const OrderLink = (): VNode | null =>
  isFoughtOnBoard(scene.value) ? menuEntry(ORDER_IN_FULL, 'type/Humanoid', 'table/order') : null;
