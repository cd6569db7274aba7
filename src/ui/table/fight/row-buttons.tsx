import type { VNode } from 'preact';
import type { Guest } from '../../../rules/crypt-master/model/fight';
import { attackPool } from '../../../rules/crypt-master/queries/attack-pool';
import { isDead, statOf } from '../../../rules/crypt-master/queries/stats';
import { foeAt, guestAt, nameOf } from '../../../rules/crypt-master/scene/scene';
import { hasTheTurn, holdersOf } from '../../../rules/crypt-master/turn/state';
import { moveDiceText } from '../../../rules/crypt-master/wording/move-text';
import { Button } from '../../kit/controls/button';
import { lazy } from '../../kit/controls/lazy';
import { present } from '../../kit/controls/sheet';
import { doing, managing, scene } from '../../phone';
import { FoeSpells } from './foe-spells';

const DefendSheet = lazy(async () => (await import('../../kit/creature/combat-sheets')).DefendSheet);

interface Props {
  id: string;
  verb: string;
  /** Shown under the verb, and read after it. */
  figure?: string | number;
  counts?: boolean;
  onClick: () => unknown;
}

/** Reads as `Defend 2, Orc 1`. */
const RowButton = ({ id, verb, figure = '', counts, onClick }: Props): VNode => (
  <Button
    text={verb}
    detail={String(figure)}
    class="quiet"
    aria-label={`${`${verb} ${figure}`.trim()}, ${nameOf(scene.value, id)}`}
    aria-disabled={isDead(scene.value, id)}
    data-counts={counts}
    onClick={onClick}
  />
);

export const AttackButton = ({ id }: { id: string }): VNode => (
  <RowButton id={id} verb="Attack" figure={attackPool(scene.value, id).dice} onClick={doing(id, { type: 'attack' })} />
);

function GuestButtons({ guest: { id, name, HP, down, ailments } }: { guest: Guest }): VNode {
  const toggle = (label: string, mark: 'down' | 'poison', on = false): VNode => (
    <Button
      text={label}
      class="quiet"
      aria-label={`${label}, ${name}`}
      aria-pressed={on}
      onClick={managing({ type: 'mark-guest', id, mark })}
    />
  );
  return (
    <>
      {HP && (
        <RowButton id={id} verb="Hurt" figure={1} counts onClick={managing({ type: 'hurt-guest', id, amount: 1 })} />
      )}
      {toggle('Poison', 'poison', ailments?.includes('poison'))}
      {toggle('Down', 'down', down)}
    </>
  );
}

/** A row's most used buttons. A creature that has the turn to itself also gets Move. One that `aims` has Attack beside its targets instead. */
export function RowButtons({ id, aims }: { id: string; aims: boolean }): VNode {
  const now = scene.value;
  const guest = guestAt(now, id);
  if (guest) return <GuestButtons guest={guest} />;
  const foe = foeAt(now, id);
  if (foe?.lurking) return <RowButton id={id} verb="Reveal" onClick={managing({ type: 'reveal', id })} />;
  const acting = holdersOf(now).join() === id;
  const action = (type: 'move' | 'steal') => doing(id, { type });
  return (
    <>
      {acting && !foe?.kind.immobile && (
        <RowButton id={id} verb="Move" figure={moveDiceText(now, id)} onClick={action('move')} />
      )}
      {hasTheTurn(now, id) && foe?.kind.steals && <RowButton id={id} verb="Steal" onClick={action('steal')} />}
      {foe?.kind.magic && <RowButton id={id} verb="Cast" onClick={() => present(<FoeSpells id={id} foe={foe} />)} />}

      <RowButton id={id} verb="Hurt" figure={1} counts onClick={doing(id, { type: 'hurt', amount: 1 })} />
      {!aims && <AttackButton id={id} />}
      <RowButton
        id={id}
        verb="Defend"
        figure={statOf(now, id, 'DEF')}
        onClick={() => present(<DefendSheet id={id} />)}
      />
    </>
  );
}
