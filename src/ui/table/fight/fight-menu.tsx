import { GM_NOTES } from '../../../app/saving/drafts';
import { foeIds, lurkerIds } from '../../../rules/crypt-master/scene';
import { tiedGroups } from '../../../rules/crypt-master/turn/order';
import { closing, menuEntry, Notes, OptionButton, present, Sheet } from '../../kit/controls';
import { HouseRules } from '../../kit/rulings/house-rules';
import { act, managing, scene } from '../../phone';
import { BoardChoice, OrderLink } from '../board/board-choice';
import { EndFightSheet } from './end-fight-sheet';
import { AskSheet, GrantSheet } from './grant-sheet';
import { SaveEncounter } from './saved-encounters';

export const GmNotesSheet = (): VNode => (
  <Sheet title="For the GM alone">
    <Notes id={GM_NOTES} saved={scene.value.fight.notes ?? ''} />
  </Sheet>
);

const HouseRulesSheet = (): VNode => (
  <Sheet title="House rules">
    <HouseRules />
  </Sheet>
);

export function FightMenu(): VNode {
  const now = scene.value;
  const handFoes = closing(() => act({ on: 'party', type: 'hand-foes' }));
  const rollOff = closing(managing({ type: 'roll-off' }));
  return (
    <Sheet tight title="The fight" topic="rule/initiative">
      <div class="tiles" style={{ '--tile': '8rem' }}>
        {menuEntry('End fight', 'sign/gold', () => present(<EndFightSheet />), 'shows the loot first')}
        {menuEntry('Grant', 'power/boon', () => present(<GrantSheet />), 'a rest, gold, a level')}
        {menuEntry('Ask for a check', 'menu/dice', () => present(<AskSheet />))}
        {menuEntry('Notes', 'menu/notes', () => present(<GmNotesSheet />))}
        {menuEntry('Adventures', 'sign/candle', 'adventures')}
        {menuEntry('Town', 'town/tavern', 'shop')}
        {menuEntry('House rules', 'menu/sheet', () => present(<HouseRulesSheet />))}
        {menuEntry('Homebrew and sharing', 'item/potion', 'homebrew')}
      </div>
      <BoardChoice />
      <OrderLink />
      {foeIds(now).length + lurkerIds(now).length > 0 && (
        <OptionButton text="Save encounter as a room" opens={<SaveEncounter />} />
      )}
      {tiedGroups(now).size > 0 && (
        <OptionButton text="Roll off ties" detail="or open a row, and move it by hand" onClick={rollOff} />
      )}
      {now.fight.byHand && <OptionButton text="Sort by the book" onClick={closing(managing({ type: 'sort' }))} />}
      {now.remote.size > 0 && (
        <OptionButton
          text="Hide the foes’ figures"
          pressed={now.fight.veiled === true}
          detail={now.fight.veiled ? 'hidden from players' : 'players see them'}
          onClick={managing({ type: 'veil' })}
        />
      )}
      <OptionButton text="Let the app play the foes" pressed={now.fight.foesByApp === true} onClick={handFoes} />
    </Sheet>
  );
}
