import type { VNode } from 'preact';
import { foeIds, lurkerIds } from '../../../rules/crypt-master/scene/scene';
import { tiedGroups } from '../../../rules/crypt-master/turn/order';
import { OptionButton } from '../../kit/controls/choices';
import { lazy } from '../../kit/controls/lazy';
import { closing, present, Sheet } from '../../kit/controls/sheet';
import { act, scene } from '../../phone';
import { AskSheet } from './ask-sheet';
import { EndFightSheet } from './end-fight-sheet';
import { GmNotesSheet } from './gm-notes';
import { GrantSheet } from './grant-sheet';
import { SaveEncounter } from './saved-encounters';

const HouseRules = lazy(async () => (await import('../../kit/rulings/house-rules')).HouseRules);

const HouseRulesSheet = (): VNode => (
  <Sheet title="House rules">
    <HouseRules />
  </Sheet>
);

export function FightMenu(): VNode {
  const now = scene.value;
  return (
    <Sheet title="The fight" topic="rule/initiative">
      <div class="stack tight">
        <OptionButton detail="a rest, healing, gold, a level" onClick={() => present(<GrantSheet />)}>
          Grant
        </OptionButton>
        <OptionButton onClick={() => present(<HouseRulesSheet />)}>House rules</OptionButton>
        <a class="button option" href="#/adventures">
          Adventures
        </a>
        <a class="button option" href="#/shop">
          Town
        </a>
        <OptionButton onClick={() => present(<GmNotesSheet />)}>Notes</OptionButton>
        <a class="button option" href="#/homebrew">
          Homebrew and sharing
        </a>
        {foeIds(now).length + lurkerIds(now).length > 0 && (
          <OptionButton onClick={() => present(<SaveEncounter />)}>Save encounter as a room</OptionButton>
        )}
        {tiedGroups(now).size > 0 && (
          <OptionButton
            detail="or open a row, and move it by hand"
            onClick={closing(() => act({ on: 'fight', type: 'roll-off' }))}
          >
            Roll off ties
          </OptionButton>
        )}
        {now.fight.byHand && (
          <OptionButton onClick={closing(() => act({ on: 'fight', type: 'sort' }))}>Sort by the book</OptionButton>
        )}
        {now.remote.size > 0 && (
          <OptionButton
            pressed={now.fight.veiled === true}
            detail={now.fight.veiled ? 'hidden from players' : 'players see them'}
            onClick={() => act({ on: 'fight', type: 'veil' })}
          >
            Hide the foes’ figures
          </OptionButton>
        )}
        <OptionButton
          pressed={now.fight.foesByApp === true}
          onClick={closing(() => act({ on: 'party', type: 'hand-foes' }))}
        >
          Let the app play the foes
        </OptionButton>
        <OptionButton onClick={() => present(<AskSheet />)}>Ask for a check</OptionButton>
        <OptionButton detail="shows the loot, then pays" onClick={() => present(<EndFightSheet />)}>
          End fight
        </OptionButton>
      </div>
    </Sheet>
  );
}
