import './table.css';
import { Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { scene } from '../../app/heroes';
import { living } from '../../rules/crypt-master/figures/stats';
import { tiedGroups, turnOrder } from '../../rules/crypt-master/figures/turn-order';
import { foeAt, foeIds, isEnemy, lurkerIds } from '../../rules/crypt-master/scene/scene';
import { CurrentRoom } from '../adventures/current-room';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';
import { NextTurn } from '../creature/next-turn';
import { AddAllySheet } from './add-ally';
import { AddFoeSheet } from './add-foe';
import { Combatant } from './combatant';
import { EndFightSheet } from './end-fight-sheet';
import { FightMenu } from './fight-menu';
import { OrderRow } from './order-row';

const LiveTable = lazy(async () => (await import('../live/live-table')).LiveTable);

function Toolbar(): VNode {
  const { round } = scene.value.fight;
  if (scene.value.host) return <h2>{round > 0 ? `Round ${round}` : 'Waiting for the GM'}</h2>;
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
  const lurkers = now.host ? [] : lurkerIds(now);
  const panels = now.host ? [] : [...order, ...lurkers];
  // An address may leave out which fight a foe is from, as `orc.1` does.
  const chosen = panels.find((id) => [selected, `${selected}.${now.fight.serial}`].includes(encodeURIComponent(id)));
  const shown = chosen ?? panels.find((id) => id === now.fight.current) ?? panels[0];
  const enemies = foeIds(now).filter((id) => isEnemy(now, id));
  const won = !now.host && now.fight.fallen.length + enemies.length > 0 && living(now, enemies).length === 0;
  const rows = order.length + lurkers.length;
  useLayoutEffect(() => document.body.style.setProperty('--rows', String(rows)), [rows]);
  useLayoutEffect(
    () => document.querySelector('.order [aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [now.fight.current, now.fight.round, chosen, order.indexOf(now.fight.current ?? '')],
  );
  return (
    <div class={chosen ? 'table chosen' : 'table'}>
      <div class="table-order">
        <Toolbar />
        <CurrentRoom />
        {order.length > 0 ? (
          <ol class="order" aria-label="Turn order">
            {order.map((id) => (
              <OrderRow key={id} id={id} tied={tied.has(foeAt(now, id)?.kindId ?? id)} shown={id === shown} />
            ))}
          </ol>
        ) : (
          !now.host && (
            <p class="card muted">
              Add foes, then the heroes on this phone and the players on others. The Table keeps the order, rolls for
              the foes and shares out the loot.
            </p>
          )
        )}
        {lurkers.length > 0 && (
          <section class="stack tight lurkers">
            <h3>Hidden from the players</h3>
            <ul class="order" aria-label="Hidden foes">
              {lurkers.map((id) => (
                <OrderRow key={id} id={id} shown={id === shown} />
              ))}
            </ul>
          </section>
        )}
        {won && (
          <button type="button" class="lit" onClick={() => present(<EndFightSheet />)}>
            End fight and share the loot
          </button>
        )}
        <LiveTable />
      </div>
      {shown && <Combatant key={shown} id={shown} />}
      {order.length > 0 && !now.host && <NextTurn />}
    </div>
  );
}
