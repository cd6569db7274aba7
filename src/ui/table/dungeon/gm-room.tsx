import { DoorClosed, DoorOpen, Ellipsis, Flag, Search, Swords } from 'lucide-preact';
import { capitalized, listed, signed } from '../../../rules/basics';
import type { Line } from '../../../rules/crypt-master/dungeon/descriptions';
import { countdownLines, exitText, roomNamed, trapWarning } from '../../../rules/crypt-master/dungeon/descriptions';
import { endingsOf } from '../../../rules/crypt-master/dungeon/endings';
import {
  EXIT_NAMES,
  featuresOf,
  isExitKnown,
  isFound,
  isLive,
  isLocked,
  isShut,
  stateOf,
  waitsFor,
} from '../../../rules/crypt-master/dungeon/features';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import { hasFinale } from '../../../rules/crypt-master/dungeon/without-gm';
import { beyond, exitsFrom } from '../../../rules/crypt-master/map/exits';
import type { DungeonView, Exit, Feature } from '../../../rules/crypt-master/model';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { abilitiesOf, creatureOf, foeIds, heroIds, nameOf } from '../../../rules/crypt-master/scene';
import { has, isCleared, isLurking, type Place, roomName, waitingFoes } from '../../../rules/crypt-master/scene/runs';
import { foesText, stateText, trialText } from '../../../rules/crypt-master/wording/room-text';
import { closing, IconButton, Label, menuEntry, OptionButton, present, Sheet } from '../../kit/controls';
import { FeatureIcon } from '../../kit/map/symbols';
import { Lines, RoomText } from '../../kit/rooms/feature-text';
import { addressOf, openRoom, playWithoutGm } from '../../kit/rooms/open-room';
import { managing, scene } from '../../phone';
import { isUnderWay } from '../fight/under-way';
import { EyeButton, GmMapSheet } from './map-sheets';
import { PassTurn, PutAway, RoomHead, Story, Tile } from './room-parts';
import { FeatureSheet, SearchSheet } from './try-sheet';

/** For a way out that is locked, or not yet found. */
function ExitSheet({ place: { key, adventure, room }, exit }: { place: Place; exit: Exit }): VNode {
  const now = scene.value;
  const { id } = exit;
  const seers = heroIds(now).filter((hero) =>
    abilitiesOf(now.book, creatureOf(now, hero)).some(([each]) => each === 'mage-sight'),
  );
  const [isHidden, hasLock] = [!isExitKnown(adventure, exit), isLocked(adventure, exit) && !isShut(adventure, exit)];
  const goThrough = closing(managing({ type: 'open-room', room: { adventure: key, id: beyond(exit, room.id) } }));
  return (
    <Sheet tight title={capitalized(exitText(adventure, exit, room.id))} closeLabel="Cancel">
      {isHidden && (
        <p class="muted">
          A search finds it.
          {seers.length > 0 &&
            ` Mage Sight shows it to ${listed(seers.map((hero) => nameOf(now, hero)))} from 1 square away.`}
        </p>
      )}
      {isHidden && <OptionButton text="Reveal" onClick={closing(managing({ type: 'show', id }))} />}
      {hasLock && (
        <OptionButton text="Unlock" detail="with no roll" onClick={closing(managing({ type: 'unlock', id }))} />
      )}
      {!hasLock && (
        <OptionButton text={isHidden ? 'Reveal it and go through' : 'Go through anyway'} onClick={goThrough} />
      )}
    </Sheet>
  );
}

const endingBy = (ending: string): (() => void) => closing(managing({ type: 'end-adventure', ending }));

const EndingsSheet = ({ place: { adventure } }: { place: Place }): VNode => (
  <Sheet tight title="How does it end?" closeLabel="Cancel">
    {endingsOf(adventure).map(({ id, name, text }) => (
      <button key={id} type="button" class="option" onClick={endingBy(id)}>
        <Label name={name} detail={text} />
      </button>
    ))}
  </Sheet>
);

const EditLink = ({ place: { key, room } }: { place: Place }): VNode =>
  menuEntry('Edit this room', 'menu/notes', addressOf(key, room.id));

const RoomSheet = ({ place, place: { adventure, room } }: { place: Place }): VNode => (
  <Sheet title={roomName(adventure, room)}>
    <RoomText adventure={adventure} room={room} />
    <Lines lines={countdownLines(scene.value.book, adventure)} />
    <EditLink place={place} />
  </Sheet>
);

function RoomMenu({ place }: { place: Place }): VNode {
  const { key, adventure, room } = place;
  const handOver = closing(() => playWithoutGm(key));
  return (
    <Sheet title={roomName(adventure, room)}>
      {adventure.notes && <p class="prose muted">{adventure.notes}</p>}
      <div class="tiles">
        {menuEntry('The room in full', 'menu/sheet', () => present(<RoomSheet place={place} />))}
        <PassTurn />
        <EditLink place={place} />
        {menuEntry('Play without a GM', 'sign/candle', handOver, 'the app takes over')}
        {menuEntry('End the adventure', 'sign/level', () => present(<EndingsSheet place={place} />))}
        <PutAway />
      </div>
    </Sheet>
  );
}

function FeatureTile({ place, feature }: { place: Place; feature: Feature }): VNode {
  const now = scene.value;
  const state = stateOf(place.adventure, feature);
  const hidden = !isFound(place.adventure, feature);
  const wait = isLive(state) ? capitalized(waitsFor(now, place, feature)) : '';
  const words = [
    hidden && 'Hidden',
    stateText(feature.kind, state),
    isLive(state) && trapWarning(place, feature),
    isLive(state) && (wait || trialText(now.book, feature)),
  ];
  const isCue = feature.when === 'last-foe' || feature.success?.ending !== undefined;
  return (
    <Tile
      icon={<FeatureIcon kind={feature.kind} state={state} />}
      name={feature.name}
      detail={words.filter(Boolean).join(' · ')}
      look={isLive(state) ? (hidden || wait ? 'unknown' : isCue && 'lit') : 'spent'}
      opens={<FeatureSheet place={place} feature={feature} />}
    />
  );
}

function ExitTile({ place, exit }: { place: Place; exit: Exit }): VNode {
  const { key, adventure, room } = place;
  const id = beyond(exit, room.id);
  const name = roomNamed(adventure, id);
  const [hidden, locked] = [!isExitKnown(adventure, exit), isLocked(adventure, exit)];
  const state = `${hidden ? 'Secret' : 'Locked'} ${EXIT_NAMES[exit.kind]}`;
  const sheet = <ExitSheet place={place} exit={exit} />;
  if (hidden || locked) return <Tile icon={DoorClosed} name={name} detail={state} look="unknown" opens={sheet} />;
  const isNew = !has(adventure, 'opened', id);
  return (
    <Tile
      icon={DoorOpen}
      name={name}
      detail={`${isNew ? 'Open room' : 'Go back'} · ${EXIT_NAMES[exit.kind]}`}
      label={`Open room, ${name}`}
      look={isNew && foeIds(scene.value).length === 0 && 'lit'}
      onClick={() => openRoom({ adventure: key, id })}
    />
  );
}

/** Everything that can be done in the room is a tile, above its text. The ways out show when no foe stands. */
export function GmRoom({ place, view }: { place: Place; view: DungeonView }): VNode {
  const now = scene.value;
  const { key, adventure, room } = place;
  const seen = roomHere(view) ?? { name: roomName(adventure, room) };
  const waiting = waitingFoes(now, place).filter((foe) => !isLurking(now.book, adventure, foe));
  const features = featuresOf(adventure, room);
  const fightAgain = (): unknown => openRoom({ adventure: key, id: room.id });
  const isCalm = enemiesStanding(now) === 0;
  const isOver = isCalm && adventure.rooms.every((each) => isCleared(now.book, adventure, each));
  const hints = exitsFrom(adventure, room.id).flatMap((exit): Line[] => {
    const hint = roomHere(view)?.exits.find(({ id }) => id === exit.id)?.hint;
    return hint ? [[capitalized(exitText(adventure, exit, room.id)), hint]] : [];
  });
  const search = has(adventure, 'searched', room.id) ? 'Searched' : room.search ? `At ${signed(room.search)}` : '';
  const endings = <EndingsSheet place={place} />;
  const searchTile = (
    <Tile
      icon={Search}
      name="Search the room"
      detail={search}
      look={search === 'Searched' && 'spent'}
      opens={<SearchSheet place={place} />}
    />
  );
  const tileOf = (feature: Feature): VNode => <FeatureTile key={feature.id} place={place} feature={feature} />;
  // Once the fight is on, only what belongs to it stays in view.
  const isFolded = isUnderWay.value;
  const isInView = ({ when }: Feature): boolean => !isFolded || when === 'fight' || when === 'last-foe';
  return (
    <section class={isFolded ? 'current-room folded' : 'current-room'} aria-label="The open room">
      <RoomHead view={view} room={seen} onMap={() => present(<GmMapSheet />)}>
        <IconButton icon={Ellipsis} label="More for the room" opens={<RoomMenu place={place} />} />
      </RoomHead>
      <div class="tiles">
        {waiting.length > 0 && (
          <Tile icon={Swords} name="Fight again" detail={foesText(waiting)} onClick={fightAgain} />
        )}
        {features.filter(isInView).map(tileOf)}
        {!isFolded && searchTile}
        {isCalm && exitsFrom(adventure, room.id).map((exit) => <ExitTile key={exit.id} place={place} exit={exit} />)}
        {isOver && !hasFinale(adventure) && (
          <Tile icon={Flag} name="End the adventure" detail="Every room is cleared" look="lit" opens={endings} />
        )}
        <EyeButton view={view} />
      </div>
      <Story
        view={view}
        open={!isFolded}
        title={isFolded ? 'The room: its text and things to try' : 'Read aloud, and notes'}
      >
        {isFolded && <div class="tiles">{[...features.filter((each) => !isInView(each)).map(tileOf), searchTile]}</div>}
        <Lines lines={hints} />
        <p class="prose muted">{room.notes}</p>
      </Story>
    </section>
  );
}
