import { Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dungeonInPlay } from '../../rules/crypt-master/dungeon/views';
import { enemiesStanding, hasFallen, spoilsOf } from '../../rules/crypt-master/queries/spoils';
import { foeAt, foeIds, isWithoutGm, lurkerIds } from '../../rules/crypt-master/scene/scene';
import { tiedGroups, turnOrder } from '../../rules/crypt-master/turn/order';
import { Button, IconButton } from '../kit/controls/button';
import { lazy } from '../kit/controls/lazy';
import { present } from '../kit/controls/sheet';
import { LevelsOffer } from '../kit/heroes/levels-offer';
import { Result } from '../kit/result/result';
import { NextTurn } from '../kit/turn/next-turn';
import { scene } from '../phone';
import { CurrentRoom } from './dungeon/current-room';
import { AddAllySheet } from './fight/add-ally';
import { AddFoeSheet } from './fight/add-foe';
import { Combatant } from './fight/combatant';
import { EndFightSheet } from './fight/end-fight-sheet';
import { FightMenu } from './fight/fight-menu';
import { FoeTurn } from './fight/foe-turn';
import { OrderRow } from './fight/order-row';
import { handedFoes } from './no-gm/foes-prompt';
import { NoGmTable } from './no-gm/no-gm-table';

const LiveTable = lazy(async () => (await import('./live/live-table')).LiveTable);

function Toolbar(): VNode {
  const { round } = scene.value.fight;
  if (scene.value.host) return <h2>{round > 0 ? `Round ${round}` : 'Waiting for the GM'}</h2>;
  return (
    <div class="row wrap table-tools">
      <h2 class="grow">{round > 0 ? `Round ${round}` : 'Set up'}</h2>
      <Button text="Add foe" onClick={() => present(<AddFoeSheet />)} />
      <Button text="Add hero" onClick={() => present(<AddAllySheet />)} />
      <IconButton icon={Ellipsis} outline label="More for the fight" onClick={() => present(<FightMenu />)} />
    </div>
  );
}

/** Pinned under the order. With no foe left standing, the way on is to the loot. */
function Onward(): VNode | null {
  const now = scene.value;
  const slain = spoilsOf(now).slain.length > 0;
  const done =
    (enemiesStanding(now) === 0 && (slain || !!now.fight.treasure)) || (hasFallen(now) && foeIds(now).length > 0);
  const anyone = turnOrder(now).length > 0;
  if (now.host || !(anyone || done)) return null;
  return (
    <div class="row onward">
      {done && (
        <button type="button" class="lit two-line" onClick={() => present(<EndFightSheet />)}>
          <b>End fight</b> <small>{hasFallen(now) ? 'the party has fallen' : 'and share the loot'}</small>
        </button>
      )}
      {anyone && <NextTurn />}
    </div>
  );
}

/** On a phone, the order or one creature. With room, both. */
function UsualTable({ selected }: { selected: string }): VNode {
  const now = scene.value;
  const order = turnOrder(now);
  const tied = foeIds(now).length > 0 ? tiedGroups(now) : undefined;
  const lurkers = now.host ? [] : lurkerIds(now);
  const panels = now.host ? [] : [...order, ...lurkers];
  // An address may leave out which fight a foe is from, as `orc.1` does.
  const chosen = panels.find((id) => [selected, `${selected}.${now.fight.serial}`].includes(encodeURIComponent(id)));
  const shown = chosen ?? panels.find((id) => id === now.fight.current) ?? panels[0];
  const { rooms = [], serial } = now.fight;
  const isCalm = enemiesStanding(now) === 0;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [serial, rooms.at(-1)?.id]);
  useLayoutEffect(() => {
    // With no foe standing, the open room matters more than whose turn it is.
    if (rooms.length > 0 && isCalm) list.current?.scrollTo(0, 0);
    else document.querySelector('.order [aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [isCalm, now.fight.current, now.fight.round, chosen, order.indexOf(now.fight.current ?? '')]);
  return (
    <div class={chosen ? 'table chosen' : 'table'}>
      <div ref={list} class="table-order">
        <Toolbar />
        <CurrentRoom />
        {lurkers.length > 0 && (
          <section class="stack tight lurkers">
            <h3>Hidden from the players</h3>
            <ul class="order" aria-label="Hidden foes">
              {lurkers.map((id) => (
                <OrderRow key={id} id={id} shown={id === shown} />
              ))}
            </ul>
            {order.length > 0 && <h3>In the fight</h3>}
          </section>
        )}
        {order.length > 0 ? (
          <ol class="order" aria-label="Turn order">
            {order.map((id) => (
              <OrderRow key={id} id={id} tied={tied?.has(foeAt(now, id)?.kindId ?? id)} shown={id === shown} />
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
        {foeIds(now).length === 0 && !now.fight.rooms && <LevelsOffer />}
        <LiveTable />
      </div>
      {shown && <Combatant key={shown} id={shown} />}
      <div class="table-foot">
        <Result />
        {handedFoes() ?? (
          <>
            {!now.fight.foesByApp && <FoeTurn />}
            <Onward />
          </>
        )}
      </div>
    </div>
  );
}

export function Table({ selected }: { selected: string }): VNode {
  const view = isWithoutGm(scene.value) ? dungeonInPlay(scene.value) : undefined;
  return view ? <NoGmTable view={view} selected={selected} /> : <UsualTable selected={selected} />;
}
