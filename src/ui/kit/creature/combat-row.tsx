import { ArrowLeftRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { MOVE_DIE } from '../../../rules/crypt-master/model/vocabulary';
import { attackPool } from '../../../rules/crypt-master/queries/attack-pool';
import { armorOf, statOf } from '../../../rules/crypt-master/queries/stats';
import { creatureOf, foeAt, traitsOf } from '../../../rules/crypt-master/scene/scene';
import { signed } from '../../../rules/wording';
import { doing, scene } from '../../phone';
import { IconButton } from '../controls/button';
import { lazy } from '../controls/lazy';
import { RollButton } from '../controls/roll-button';
import { present } from '../controls/sheet';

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
        <RollButton
          outline
          name="Attack"
          value={dice}
          detail={facing ? `at ${facing.name}` : (foe?.weapon ?? weapon?.name ?? 'Unarmed')}
          topic="rule/attacking"
          onClick={doing(id, { type: 'attack' })}
        />
        <IconButton
          icon={ArrowLeftRight}
          size={18}
          outline
          label={foe ? 'Change the dice' : 'Switch weapon, foe or dice'}
          onClick={() => present(<WeaponSheet id={id} />)}
        />
      </div>
      <RollButton
        outline
        name="Defend"
        value={statOf(now, id, 'DEF')}
        detail={foe?.armor ?? armorOf(now.book, creatureOf(now, id)) ?? 'No armor'}
        topic="rule/defending"
        onClick={() => present(<DefendSheet id={id} />)}
      />
      <RollButton
        outline
        name="Move"
        value={`d${MOVE_DIE}`}
        detail={move ? `${signed(move)} ${Math.abs(move) === 1 ? 'square' : 'squares'}` : 'squares'}
        topic="rule/movement"
        onClick={doing(id, { type: 'move' })}
      />
    </div>
  );
}
