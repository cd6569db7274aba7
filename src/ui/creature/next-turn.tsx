import type { VNode } from 'preact';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { isDead } from '../../rules/crypt-master/figures/stats';
import { chanceOfDying, chanceToRecover, rollsDue } from '../../rules/crypt-master/figures/turn-forecast';
import { creatureOf, isSeated, type Scene } from '../../rules/crypt-master/scene/scene';
import { percent } from '../../rules/wording';
import { lazy } from '../controls/lazy';

/** What this creature's next turn will roll, and how that is likely to go. */
export function forecastText(now: Scene, id: string): string {
  const due = rollsDue(now, id);
  if (due.length === 0) return 'nothing to roll';
  const recovery = creatureOf(now, id).ailments.map((ailment) => percent(chanceToRecover(now, id, ailment)));
  const odds =
    recovery.length > 0
      ? `\n${recovery.join(' / ')} to recover · ${percent(chanceOfDying(now, id))} to die untreated`
      : '';
  return `rolls ${due.join(' / ')}${odds}`;
}

export const TurnButton = ({ detail, onPress }: { detail: string; onPress: () => unknown }): VNode => (
  <button type="button" class="primary next-turn" data-topic="rule/turns" onClick={onPress}>
    <b>Next turn</b> <small>{detail}</small>
  </button>
);

const TableTurn = lazy(async () => (await import('../table/table-turn')).TableTurn);

export function NextTurn({ id }: { id: string }): VNode {
  // A hero in the Table's fight has no clock of its own: this is the Table's button, so no turn can tick twice.
  if (isSeated(scene.value, id)) return <TableTurn />;
  const detail = isDead(scene.value, id)
    ? 'The dead take no turns'
    : `As your turn starts · ${forecastText(scene.value, id)}`;
  return <TurnButton detail={detail} onPress={() => act({ on: 'creature', actor: id, type: 'next-turn' })} />;
}
