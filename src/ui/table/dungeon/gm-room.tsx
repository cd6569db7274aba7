import { DoorClosed, DoorOpen, Ellipsis, Flag, Search, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { exitText, type Line, roomNamed } from '../../../rules/crypt-master/dungeon/descriptions';
import {
  EXIT_NAMES,
  featuresOf,
  isExitKnown,
  isFound,
  isLive,
  isLocked,
  stateOf,
  waitsFor,
} from '../../../rules/crypt-master/dungeon/features';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import { hasFinale } from '../../../rules/crypt-master/dungeon/without-gm';
import { beyond, exitsFrom } from '../../../rules/crypt-master/map/exits';
import type { Exit, Feature } from '../../../rules/crypt-master/model/adventure';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import { enemiesStanding } from '../../../rules/crypt-master/queries/fight-state';
import { has, isCleared, isLurking, type Place, roomName, waitingFoes } from '../../../rules/crypt-master/scene/runs';
import { foeIds } from '../../../rules/crypt-master/scene/scene';
import { foesText, stateText, trialText } from '../../../rules/crypt-master/wording/room-text';
import { capitalized, signed } from '../../../rules/wording';
import { IconButton } from '../../kit/controls/button';
import { present } from '../../kit/controls/sheet';
import { FeatureIcon } from '../../kit/map/symbols';
import { Lines } from '../../kit/rooms/feature-text';
import { openRoom } from '../../kit/rooms/open-room';
import { scene } from '../../phone';
import { isUnderWay } from '../fight/under-way';
import { EndingsSheet, ExitSheet, RoomMenu } from './gm-sheets';
import { EyeButton, GmMapSheet } from './map-sheets';
import { RoomHead, Story, Tile } from './room-parts';
import { FeatureSheet, SearchSheet } from './try-sheet';

function FeatureTile({ place, feature }: { place: Place; feature: Feature }): VNode {
  const now = scene.value;
  const state = stateOf(place.adventure, feature);
  const hidden = !isFound(place.adventure, feature);
  const wait = isLive(state) ? capitalized(waitsFor(now, place, feature)) : '';
  const words = [
    hidden && 'Hidden',
    stateText(feature.kind, state),
    isLive(state) && (wait || trialText(now.book, feature)),
  ];
  const isCue = feature.when === 'last-foe' || feature.success?.ending !== undefined;
  return (
    <Tile
      icon={<FeatureIcon kind={feature.kind} state={state} />}
      name={feature.name}
      detail={words.filter(Boolean).join(' · ')}
      look={isLive(state) ? (hidden || wait ? 'unknown' : isCue && 'lit') : 'spent'}
      onClick={() => present(<FeatureSheet place={place} feature={feature} />)}
    />
  );
}

function ExitTile({ place, exit }: { place: Place; exit: Exit }): VNode {
  const { key, adventure, room } = place;
  const id = beyond(exit, room.id);
  const name = roomNamed(adventure, id);
  const [hidden, locked] = [!isExitKnown(adventure, exit), isLocked(adventure, exit)];
  if (hidden || locked)
    return (
      <Tile
        icon={<DoorClosed size={20} />}
        name={name}
        detail={`${hidden ? 'Secret' : 'Locked'} ${EXIT_NAMES[exit.kind]}`}
        look="unknown"
        onClick={() => present(<ExitSheet place={place} exit={exit} />)}
      />
    );
  const isNew = !has(adventure, 'opened', id);
  return (
    <Tile
      icon={<DoorOpen size={20} />}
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
  const isCalm = enemiesStanding(now) === 0;
  const isOver = isCalm && adventure.rooms.every((each) => isCleared(now.book, adventure, each));
  const hints = exitsFrom(adventure, room.id).flatMap((exit): Line[] => {
    const hint = roomHere(view)?.exits.find(({ id }) => id === exit.id)?.hint;
    return hint ? [[capitalized(exitText(adventure, exit, room.id)), hint]] : [];
  });
  const search = has(adventure, 'searched', room.id) ? 'Searched' : room.search ? `At ${signed(room.search)}` : '';
  return (
    <section class="current-room" aria-label="The open room">
      <RoomHead view={view} room={seen} onMap={() => present(<GmMapSheet />)}>
        <IconButton icon={Ellipsis} label="More for the room" onClick={() => present(<RoomMenu place={place} />)} />
      </RoomHead>
      <div class="tiles">
        {waiting.length > 0 && (
          <Tile
            icon={<Swords size={20} />}
            name="Fight again"
            detail={foesText(waiting)}
            onClick={() => openRoom({ adventure: key, id: room.id })}
          />
        )}
        {features.map((feature) => (
          <FeatureTile key={feature.id} place={place} feature={feature} />
        ))}
        <Tile
          icon={<Search size={20} />}
          name="Search the room"
          detail={search}
          look={search === 'Searched' && 'spent'}
          onClick={() => present(<SearchSheet place={place} />)}
        />
        {isCalm && exitsFrom(adventure, room.id).map((exit) => <ExitTile key={exit.id} place={place} exit={exit} />)}
        {isOver && !hasFinale(adventure) && (
          <Tile
            icon={<Flag size={20} />}
            name="End the adventure"
            detail="Every room is cleared"
            look="lit"
            onClick={() => present(<EndingsSheet place={place} />)}
          />
        )}
        <EyeButton view={view} />
      </div>
      <Story view={view} open={!isUnderWay.value} title="Read aloud, and notes">
        <Lines lines={hints} />
        <p class="prose muted">{room.notes}</p>
      </Story>
    </section>
  );
}
