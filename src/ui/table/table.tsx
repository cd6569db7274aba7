import { Ellipsis, Plus } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dungeonInPlay } from '../../rules/crypt-master/dungeon/views';
import { enemiesStanding, hasFight } from '../../rules/crypt-master/queries';
import { foeAt, foeIds, isWithoutGm, lurkerIds } from '../../rules/crypt-master/scene';
import { tiedGroups, turnOrder } from '../../rules/crypt-master/turn/order';
import { holdersOf, turnId } from '../../rules/crypt-master/turn/state';
import { Button, IconButton } from '../kit/controls';
import { LevelsOffer } from '../kit/heroes/level-up';
import { LevelUpButton } from '../kit/heroes/level-up-button';
import { StandInButton } from '../kit/heroes/stand-in';
import { liveExtras } from '../kit/live-extras';
import { DungeonMap } from '../kit/map/dungeon-map';
import { Result } from '../kit/result/result';
import { PlayNow } from '../kit/rooms/play-now-button';
import { scene } from '../phone';
import { BoardAtRest, BoardFight } from './board/board-fight';
import { CurrentRoom } from './dungeon/current-room';
import { EndingCard } from './dungeon/ending';
import { AddAllySheet } from './fight/add-ally';
import { Combatant } from './fight/combatant';
import { FightMenu } from './fight/fight-menu';
import { OrderRow } from './fight/order-row';
import { AddFoeSheet } from './fight/saved-encounters';
import { isFoughtOnBoard, isUnderWay } from './fight/under-way';
import { LiveTable } from './live/live-table';
import { PartyRoom, WhoActs } from './no-gm/party-room';
import { TurnPanel } from './turn/turn-panel';

const Toolbar = (): VNode => (
  <div class="row wrap table-tools">
    <Button icon={Plus} text="Add foe" class={isUnderWay.value ? 'faint' : 'quiet'} opens={<AddFoeSheet />} />
    <Button icon={Plus} text="Add hero" class={isUnderWay.value ? 'faint' : 'quiet'} opens={<AddAllySheet />} />
    <IconButton icon={Ellipsis} quiet label="More for the fight" opens={<FightMenu />} />
  </div>
);

/** What a GM has above the order. A player's phone has only the room. */
function GmsPart({ lurkers, shown, board }: { lurkers: string[]; shown?: string; board: ComponentChildren }): VNode {
  const isEmpty = turnOrder(scene.value).length === 0;
  return (
    <>
      {!scene.value.host && <Toolbar />}
      {board}
      {!scene.value.host && !scene.value.fight.rooms && !hasFight(scene.value) && (
        <PlayNow
          detail="A ready party and a short dungeon, with no GM"
          look={{ emblem: 'sign/candle' }}
          class="primary lead"
        />
      )}
      {!isUnderWay.value && <CurrentRoom />}
      {lurkers.length > 0 && (
        <section class="stack tight">
          <h3>Hidden from the players</h3>
          <ul class="stack tight order" aria-label="Hidden foes">
            {lurkers.map((id) => (
              <OrderRow key={id} id={id} shown={id === shown} />
            ))}
          </ul>
          {!isEmpty && <h3>In the fight</h3>}
        </section>
      )}
    </>
  );
}

/** Scrolls to as much of the order as fits, and above all to those whose turn it is. */
function showOrder(list: HTMLElement | null): void {
  const acting = [...(list?.querySelectorAll('ol > .acting') ?? [])];
  const order = acting[0]?.parentElement;
  if (!list || !order) return;
  const fits = order.offsetTop + order.offsetHeight < list.clientHeight;
  list.scrollTo(0, fits ? 0 : order.offsetTop);
  for (const row of [acting.at(-1), acting[0]]) row?.scrollIntoView({ block: 'nearest' });
}

/** On a phone, the order or one creature; with room, both. With no GM, it is drawn from the players' view alone. */
function Lists({ selected }: { selected: string }): VNode {
  const now = scene.value;
  const view = isWithoutGm(now) ? dungeonInPlay(now) : undefined;
  const order = turnOrder(now);
  const tied = !view && foeIds(now).length > 0 ? tiedGroups(now) : undefined;
  const lurkers = now.host || view ? [] : lurkerIds(now);
  const panels = now.host ? [] : [...order, ...lurkers];
  const { rooms = [], serial, round } = now.fight;
  const [holder = ''] = holdersOf(now);
  // An address may leave out which fight a foe is from, as `orc.1` does.
  const chosen = panels.find((id) => [selected, `${selected}.${serial}`].includes(encodeURIComponent(id)));
  const shown = view ? chosen : (chosen ?? panels.find((id) => id === holder) ?? panels[0]);
  const isCalm = enemiesStanding(now) === 0;
  const isFighting = view !== undefined && round > 0 && !isCalm;
  const board = isFoughtOnBoard(now) ? (
    <Button text="Back to the board" to="table" />
  ) : (
    now.fight.board && <BoardAtRest />
  );
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [serial, rooms.at(-1)?.id, isUnderWay.value, view?.ending?.id]);
  useLayoutEffect(() => {
    // With no foe standing, the open room matters more than whose turn it is.
    if (!view && rooms.length > 0 && isCalm) list.current?.scrollTo(0, 0);
    if (isCalm && rooms.length > 0) return undefined;
    const show = (): void => showOrder(list.current);
    show();
    addEventListener('resize', show);
    return () => removeEventListener('resize', show);
  }, [isCalm, turnId(now), chosen, order.indexOf(holder)]);
  const isTied = (id: string): boolean | undefined => tied?.has(foeAt(now, id)?.kindId ?? id);
  return (
    <div class={chosen ? 'table chosen' : 'table'}>
      <div ref={list} class="stack tight table-order">
        {!view && <GmsPart lurkers={lurkers} shown={shown} board={board} />}
        {view &&
          (view.ending ? <EndingCard view={view} /> : <PartyRoom view={view} isFighting={isFighting} board={board} />)}
        {order.length > 0 && !view?.ending && (
          <ol class="stack tight order" aria-label="Turn order">
            {order.map((id) => (
              <OrderRow key={id} id={id} tied={isTied(id)} shown={id === shown} plain={!!view} />
            ))}
          </ol>
        )}
        {view && !view.ending && <WhoActs />}
        {!view && isUnderWay.value && <CurrentRoom />}
        {foeIds(now).length + rooms.length === 0 && (now.creatures.size > 0 || liveExtras.value) && <LevelsOffer />}
        {!view && <LiveTable />}
      </div>
      {shown && <Combatant key={shown} id={shown} />}
      {view && !shown && (
        <div class="combatant">
          <DungeonMap title={view.name} rooms={view.rooms} here={view.here?.number} />
        </div>
      )}
      <div class="stack tight table-foot">
        <Result>
          {view && !view.ending && (
            <>
              <StandInButton />
              {!isFighting && <LevelUpButton party />}
            </>
          )}
        </Result>
        <TurnPanel view={view} />
      </div>
    </div>
  );
}

export const Table = ({ selected }: { selected: string }): VNode =>
  isFoughtOnBoard(scene.value) && !selected ? <BoardFight /> : <Lists selected={selected} />;
