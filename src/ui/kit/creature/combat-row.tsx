import { ArrowLeftRight, Minus, Plus, Search } from 'lucide-preact';
import { clamp, figure, percent, signed } from '../../../rules/basics';
import { ATTRIBUTES, MOVE_DIE, RANGES } from '../../../rules/crypt-master/model';
import { armorOf, attackPool, needsText, prospectOf, statOf } from '../../../rules/crypt-master/queries';
import { creatureOf, foeAt, traitsOf } from '../../../rules/crypt-master/scene';
import { doing, modifier, scene } from '../../phone';
import { ActionButton, Button, IconButton, lazy, present } from '../controls';
import { itemLook } from '../look';

const TaskSheet = lazy(async () => (await import('./task-sheet')).TaskSheet);

export function CheckRow({ id }: { id: string }): VNode {
  const shift = (by: number) => (): unknown => (modifier.value = clamp(modifier.value + by, ...RANGES.stat));
  return (
    <div class="check-row row wrap">
      <Button icon={Search} text="Search, locks, traps" opens={<TaskSheet id={id} />} />
      <div class="row">
        <IconButton icon={Minus} size={18} label="Lower modifier" data-counts onClick={shift(-1)} />
        <span class={modifier.value ? 'modifier set' : 'modifier'} aria-live="polite" aria-atomic="true">
          <small>Modifier </small>
          <b>{modifier.value ? signed(modifier.value) : 0}</b>
        </span>
        <IconButton icon={Plus} size={18} label="Raise modifier" data-counts onClick={shift(1)} />
      </div>
    </div>
  );
}

/** With a modifier set, each shows the number to roll in place of the attribute's own. */
export const Attributes = ({ id }: { id: string }): VNode => (
  <div class={modifier.value ? 'roll-buttons modified' : 'roll-buttons'}>
    {ATTRIBUTES.map((attribute) => {
      const value = figure(statOf(scene.value, id, attribute));
      const prospect = prospectOf(scene.value, id, { attribute, modifier: modifier.value });
      return (
        <button
          key={attribute}
          type="button"
          class="two-line"
          data-topic={`term/${attribute.toLowerCase()}`}
          onClick={doing(id, { type: 'check', attribute })}
        >
          <small>{attribute}</small>{' '}
          <span class="unseen">
            {value} {needsText(prospect)} ·{' '}
          </span>
          <b aria-hidden="true">{modifier.value ? prospect.needs : value}</b> <small>{percent(prospect.chance)}</small>
        </button>
      );
    })}
  </div>
);

const DefendSheet = lazy(async () => (await import('./combat-sheets')).DefendSheet);
const WeaponSheet = lazy(async () => (await import('./combat-sheets')).WeaponSheet);

export function CombatRow({ id }: { id: string }): VNode {
  const now = scene.value;
  const foe = foeAt(now, id)?.kind;
  const { dice, weapon } = attackPool(now, id);
  const facing = traitsOf(now, id);
  const move = statOf(now, id, 'Move');
  return (
    <div class="row wrap combat-row">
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
          opens={<WeaponSheet id={id} />}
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
