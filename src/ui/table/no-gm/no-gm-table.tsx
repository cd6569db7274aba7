import { Ellipsis } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import { enemiesStanding } from '../../../rules/crypt-master/queries/spoils';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { placeNow } from '../../../rules/crypt-master/scene/runs';
import { isHere } from '../../../rules/crypt-master/scene/scene';
import { heroesAble, promptOf } from '../../../rules/crypt-master/turn/next-step';
import { turnOrder } from '../../../rules/crypt-master/turn/order';
import { Button, IconButton } from '../../kit/controls/button';
import { lazy } from '../../kit/controls/lazy';
import { present } from '../../kit/controls/sheet';
import { LevelUpButton } from '../../kit/heroes/level-up-button';
import { LevelsOffer } from '../../kit/heroes/levels-offer';
import { PlayOn } from '../../kit/heroes/stand-in';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { MapKey } from '../../kit/map/map-key';
import { Result } from '../../kit/result/result';
import { PromptButton } from '../../kit/turn/prompt-button';
import { currentHero, head, scene } from '../../phone';
import { EndingCard } from '../dungeon/ending';
import { EyeButton, PlayersMapSheet } from '../dungeon/map-sheets';
import { RoomHead, Story } from '../dungeon/room-parts';
import { AddAllySheet } from '../fight/add-ally';
import { Combatant } from '../fight/combatant';
import { OrderRow } from '../fight/order-row';
import { FoesPrompt } from './foes-prompt';
import { HeroPrompt } from './hero-prompt';
import { PartyMenu } from './party-menu';
import { ExplorePrompt, FeatureTiles } from './room-tiles';

const LiveTable = lazy(async () => (await import('../live/live-table')).LiveTable);
const TooHard = lazy(async () => (await import('./too-hard')).TooHard);

/** The room that was last fought in, and so is on the board already. */
let setOut: string | undefined;

/** The room is read out and set out before its fight. It folds away while that is on. */
function Room({ view, isFighting }: { view: DungeonView; isFighting: boolean }): VNode | null {
  const now = scene.value;
  const room = roomHere(view);
  if (!room) return null;
  if (isFighting) setOut = view.here?.id;
  const isNew = setOut !== view.here?.id;
  const notes = view.withoutGm?.notes;
  const adventure = placeNow(now)?.adventure;
  const isAtStart =
    adventure && !now.host && now.fight.round === 0 && view.rooms.length === 1 && !adventure.run?.gone?.length;
  return (
    <section class="current-room no-gm" aria-label="The open room">
      <RoomHead room={room} onMap={() => present(<PlayersMapSheet />)}>
        <IconButton icon={Ellipsis} label="More for the adventure" onClick={() => present(<PartyMenu />)} />
      </RoomHead>
      {isAtStart && <TooHard adventure={adventure} />}
      <Story view={view} open title="The story so far">
        {notes?.text && (
          <p class="prose muted">
            <b>GM notes:</b> {notes.text}
          </p>
        )}
        {notes?.needed && notes.text === undefined && (
          <p class="muted">Something here is left to a GM. You can look at the GM notes.</p>
        )}
      </Story>
      {room.layout && (
        <details key={`${room.number} ${isNew}`} open={isNew}>
          <summary>
            Set the room out: {room.layout.width} by {room.layout.height}
          </summary>
          <div class="stack tight">
            <DungeonMap title={room.name} rooms={view.rooms} focus={room.number} />
            <MapKey room={room} />
          </div>
        </details>
      )}
      {enemiesStanding(now) > 0 && (
        <div class="tiles">
          <FeatureTiles view={view} />
          <EyeButton view={view} />
          {isAtStart && <Button text="Add hero" class="outline" onClick={() => present(<AddAllySheet />)} />}
        </div>
      )}
    </section>
  );
}

/** The Table of every phone when there is no GM. It is drawn from the players' view alone. */
export function NoGmTable({ view, selected }: { view: DungeonView; selected: string }): VNode {
  const now = scene.value;
  const next = promptOf(now, view);
  const order = turnOrder(now);
  const chosen = now.host ? undefined : order.find((id) => encodeURIComponent(id) === selected);
  const isFighting = now.fight.round > 0 && enemiesStanding(now) > 0;
  const isOut =
    next.kind !== 'fallen' &&
    isDead(now, currentHero.value?.id ?? '') &&
    !heroesAble(now).some((id) => isHere(now, id));
  const told = roomHere(view)?.features.filter((each) => each.told).length;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [view.here?.id, isFighting, view.ending?.id]);
  useLayoutEffect(() => {
    if (told && !isFighting)
      [...(list.current?.querySelectorAll('.read-aloud') ?? [])].at(-1)?.scrollIntoView({ block: 'nearest' });
  }, [told]);
  useLayoutEffect(
    () => document.querySelector('.explore .lit')?.scrollIntoView({ block: 'nearest' }),
    [view.here?.id, head.value.last],
  );
  return (
    <div class={chosen ? 'table chosen' : 'table'}>
      <div ref={list} class="table-order">
        {view.ending ? <EndingCard view={view} /> : <Room view={view} isFighting={isFighting} />}
        <ol class="order abreast" aria-label="Turn order">
          {order.map((id) => (
            <OrderRow key={id} id={id} shown={id === chosen} plain />
          ))}
        </ol>
        {!view.ending && isOut && <PlayOn id={currentHero.value?.id ?? ''} />}
        {view.ending && <LevelsOffer />}
        {!isFighting && <LiveTable />}
      </div>
      {chosen ? (
        <Combatant key={chosen} id={chosen} />
      ) : (
        <div class="combatant">
          <DungeonMap title={view.name} rooms={view.rooms} here={view.here?.number} />
        </div>
      )}
      <div class="table-foot">
        <Result>{!isFighting && <LevelUpButton />}</Result>
        {next.kind === 'explore' && <ExplorePrompt view={view} leads={next.leads} />}
        {next.kind === 'hero' && <HeroPrompt id={next.id} />}
        {['foes', 'defend', 'pass'].includes(next.kind) && <FoesPrompt next={next} />}
        <PromptButton next={next} />
      </div>
    </div>
  );
}
