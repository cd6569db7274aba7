import { ArrowLeftRight } from 'lucide-preact';
import { signed } from '../../../rules/basics';
import { MOVE_DIE } from '../../../rules/crypt-master/model';
import { armorOf, attackPool, statOf } from '../../../rules/crypt-master/queries';
import { creatureOf, foeAt, traitsOf } from '../../../rules/crypt-master/scene/scene';
import { doing, scene } from '../../phone';
import { ActionButton, IconButton, lazy, present } from '../controls';
import { itemLook } from '../look';

const DefendSheet = lazy(async () => (await import('./combat-sheets')).DefendSheet);
const WeaponSheet = lazy(async () => (await import('./combat-sheets')).WeaponSheet);

export function CombatRow({ id }: { id: string }): VNode {
  const now = scene.value;
  const foe = foeAt(now, id)?.kind;
  const { dice, weapon } = attackPool(now, id);
  const facing = traitsOf(now, id);
  const move = statOf(now, id, 'Move');
  return (
    <div class="combat-row">
      <div class="attack">
        <ActionButton
          emblem={weapon ? itemLook(weapon).emblem : 'item/weapon'}
          name={`Attack ${dice}`}
          detail={facing ? `at ${facing.name}` : (foe?.weapon ?? weapon?.name ?? 'Unarmed')}
          topic="rule/attacking"
          onClick={doing(id, { type: 'attack' })}
        />
        <IconButton
          icon={ArrowLeftRight}
          size={18}
          label={foe ? 'Change the dice' : 'Switch weapon, foe or dice'}
          onClick={() => present(<WeaponSheet id={id} />)}
        />
      </div>

      <ActionButton
        emblem="item/shield"
        name={`Defend ${statOf(now, id, 'DEF')}`}
        detail={foe?.armor ?? armorOf(now.book, creatureOf(now, id)) ?? 'No armor'}
        topic="rule/defending"
        onClick={() => present(<DefendSheet id={id} />)}
      />
      <ActionButton
        emblem="sign/move"
        name="Move"
        detail={`d${MOVE_DIE}${move ? ` ${signed(move)}` : ''}`}
        topic="rule/movement"
        onClick={doing(id, { type: 'move' })}
      />
    </div>
  );
}
