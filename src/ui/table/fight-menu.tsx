import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { newId } from '../../app/random';
import { lineUpOf } from '../../rules/crypt-master/figures/line-up';
import { tiedGroups } from '../../rules/crypt-master/figures/turn-order';
import { foeAt, foeIds } from '../../rules/crypt-master/scene/scene';
import { OptionButton } from '../controls/choices';
import { nameInput } from '../controls/fields';
import { FormSheet } from '../controls/form-sheet';
import { closing, present, Sheet } from '../controls/sheet';

function SaveEncounter(): VNode {
  const foes = lineUpOf(foeIds(scene.value).flatMap((id) => foeAt(scene.value, id) ?? []));
  return (
    <FormSheet
      title="Save encounter"
      submit="Save"
      inputs={() => ({ name: nameInput() })}
      onSubmit={({ name }) => act({ on: 'phone', type: 'encounter', id: newId(), body: { name, foes } })}
    >
      <p>These foes will wait under Add foe, fresh and unhurt.</p>
    </FormSheet>
  );
}

export function FightMenu(): VNode {
  const now = scene.value;
  return (
    <Sheet title="The fight" topic="rule/initiative">
      <div class="stack tight">
        <a class="button option" href="#/settings">
          House rules
        </a>
        <a class="button option" href="#/homebrew">
          Homebrew and sharing
        </a>
        {foeIds(now).length > 0 && (
          <OptionButton onClick={() => present(<SaveEncounter />)}>Save encounter</OptionButton>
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
        <OptionButton
          detail="rolls and shares the loot"
          onClick={closing(() => act({ on: 'fight', type: 'end-fight' }))}
        >
          End fight
        </OptionButton>
      </div>
    </Sheet>
  );
}
