import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { nameOf, placeNow } from '../../../rules/crypt-master/scene';
import { IconButton, present, Select } from '../../kit/controls';
import { MapKey } from '../../kit/map/map-and-room';
import { RoomPicture } from '../../kit/map/room-drawing';
import { scene } from '../../phone';
import { EyeButton, PlayersMapSheet } from '../dungeon/map-sheets';
import { RoomHead } from '../dungeon/room-parts';
import { chosenHero, FeatureTiles, ownHeroes } from '../dungeon/try-sheet';
import { PartyMenu, PartyStory } from './party-menu';
import { TooHard } from './too-hard';

/** The room that was last fought in, and so has been read out and set out already. */
let setOut: string | undefined;
scene.subscribe((now) => {
  if (now.fight.round > 0 && enemiesStanding(now) > 0) setOut = dungeonInPlay(now)?.here?.id;
});

export function WhoActs(): VNode | null {
  const now = scene.value;
  const own = ownHeroes(now);
  if (own.length < 2 || enemiesStanding(now) > 0) return null;
  const heroes = own.map((id) => [id, `${nameOf(now, id)} acts and leads`] as const);
  const options = [['', 'Who acts: the best hero for it'] as const, ...heroes];
  const chosen = own.find((id) => id === chosenHero.value) ?? '';
  return <Select label="Who acts" value={chosen} options={options} onChange={(id) => (chosenHero.value = id)} />;
}

interface PartyRoomProps {
  view: DungeonView;
  isFighting: boolean;
  board: ComponentChildren;
}

/** The room is read out and set out before its fight. While that is on, its text is in the menu. */
export function PartyRoom({ view, isFighting, board }: PartyRoomProps): VNode | null {
  const now = scene.value;
  const room = roomHere(view);
  const told = (view.here?.story.length ?? 1) - 1;
  useLayoutEffect(() => {
    if (told && !isFighting)
      [...document.querySelectorAll('.table-order .read-aloud')].at(-1)?.scrollIntoView({ block: 'nearest' });
  }, [told]);
  if (!room) return null;

  const adventure = placeNow(now)?.adventure;
  const isNew = setOut !== view.here?.id;
  const hasBegun = !isNew || Boolean(adventure?.run?.gone?.length);
  const plan = !now.fight.board && isNew && room.layout;
  const isAtStart = adventure && !now.host && now.fight.round === 0 && view.rooms.length === 1 && !hasBegun;
  return (
    <section class="current-room no-gm stack tight" aria-label="The open room">
      <RoomHead view={view} room={room} hasBegun={hasBegun} onMap={() => present(<PlayersMapSheet />)}>
        <IconButton icon={Ellipsis} label="More for the adventure" opens={<PartyMenu />} />
      </RoomHead>
      {isAtStart && <TooHard adventure={adventure} />}

      {board}
      {plan && (
        <div class="stack tight story">
          <details class="set-out">
            <summary>
              <h4>
                Set the room out <small>{`${plan.width} by ${plan.height} squares`}</small>
              </h4>
            </summary>
            <MapKey room={room} />
          </details>
          <RoomPicture room={room} />
        </div>
      )}
      {!isFighting && <PartyStory view={view} hasBegun={hasBegun} />}

      {enemiesStanding(now) > 0 && (
        <div class="tiles">
          {now.fight.round > 0 && <FeatureTiles view={view} />}
          <EyeButton view={view} />
        </div>
      )}
    </section>
  );
}
