import './table.css';
import { Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { act } from '../../app/act';
import { scene } from '../../app/heroes';
import { living } from '../../rules/crypt-master/figures/stats';
import { tiedGroups, turnOrder } from '../../rules/crypt-master/figures/turn-order';
import { foeIds } from '../../rules/crypt-master/scene/scene';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';
import { NextTurn } from '../creature/next-turn';
import { AddAllySheet } from './add-ally';
import { AddFoeSheet } from './add-foe';
import { Combatant } from './combatant';
import { FightMenu } from './fight-menu';
import { OrderRow } from './order-row';

const LiveTable = lazy(async () => (await import('../live/live-table')).LiveTable);

function Toolbar(): VNode {
  const { round } = scene.value.fight;
  return (
    <div class="row wrap table-tools">
      <h2 class="grow">{round > 0 ? `Round ${round}` : 'Set up'}</h2>
      <button type="button" onClick={() => present(<AddFoeSheet />)}>
        Add foe
      </button>
      <button type="button" onClick={() => present(<AddAllySheet />)}>
        Add hero
      </button>
      <button type="button" class="icon outline" aria-label="More for the fight" onClick={() => present(<FightMenu />)}>
        <Ellipsis />
      </button>
    </div>
  );
}

/** On a phone, the order or one creature. With room, both. */
export function Table({ selected }: { selected: string }): VNode {
  const now = scene.value;
  const order = turnOrder(now);
  const tied = tiedGroups(now);
  // An address may leave out which fight a foe is from, as `orc.1` does.
  const chosen = order.find((id) => [selected, `${selected}.${now.fight.serial}`].includes(encodeURIComponent(id)));
  const shown = chosen ?? order.find((id) => id === now.fight.current) ?? order[0];
  const won = now.fight.fallen.length + foeIds(now).length > 0 && living(now, foeIds(now)).length === 0;
  useLayoutEffect(
    () => document.querySelector('.order [aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [now.fight.current],
  );
  return (
    <div class={chosen ? 'table chosen' : 'table'}>
      <div class="table-order">
        <Toolbar />
        {order.length > 0 ? (
          <ol class="order" aria-label="Turn order">
            {order.map((id) => (
              <OrderRow key={id} id={id} tied={tied} shown={id === shown} />
            ))}
          </ol>
        ) : (
          <p class="card muted">
            Add foes, then the heroes on this phone and the players on others. The Table keeps the order, rolls for the
            foes and shares out the loot.
          </p>
        )}
        {won && (
          <button type="button" class="lit" onClick={() => act({ on: 'fight', type: 'end-fight' })}>
            End fight and share the loot
          </button>
        )}
        <LiveTable />
      </div>
      {shown && <Combatant key={shown} id={shown} />}
      {order.length > 0 && <NextTurn />}
    </div>
  );
}
