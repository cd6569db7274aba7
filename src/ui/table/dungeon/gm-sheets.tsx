import { capitalized, listed } from '../../../rules/basics';
import { countdownLines, exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { endingsOf } from '../../../rules/crypt-master/dungeon/endings';
import { isExitKnown, isLocked } from '../../../rules/crypt-master/dungeon/features';
import { beyond } from '../../../rules/crypt-master/map/exits';
import type { Exit } from '../../../rules/crypt-master/model';
import { abilitiesOf } from '../../../rules/crypt-master/scene/class-and-gear';
import { type Place, roomName } from '../../../rules/crypt-master/scene/runs';
import { creatureOf, heroIds, nameOf } from '../../../rules/crypt-master/scene/scene';
import { closing, OptionButton, present, Sheet } from '../../kit/controls';
import { Lines, RoomText } from '../../kit/rooms/feature-text';
import { addressOf, playWithoutGm } from '../../kit/rooms/open-room';
import { managing, scene } from '../../phone';

/** For a way out that is locked, or not yet found. */
export function ExitSheet({ place: { key, adventure, room }, exit }: { place: Place; exit: Exit }): VNode {
  const now = scene.value;
  const { id } = exit;
  const seers = heroIds(now).filter((hero) =>
    abilitiesOf(now.book, creatureOf(now, hero)).some(([each]) => each === 'mage-sight'),
  );
  const isHidden = !isExitKnown(adventure, exit);
  return (
    <Sheet title={capitalized(exitText(adventure, exit, room.id))} closeLabel="Cancel">
      {isHidden && (
        <p class="muted">
          A search finds it.
          {seers.length > 0 &&
            ` Mage Sight shows it to ${listed(seers.map((hero) => nameOf(now, hero)))} from 1 square away.`}
        </p>
      )}
      <div class="stack tight">
        {isHidden && <OptionButton text="Reveal" onClick={closing(managing({ type: 'show', id }))} />}
        {isLocked(adventure, exit) && (
          <OptionButton text="Unlock" detail="with no roll" onClick={closing(managing({ type: 'unlock', id }))} />
        )}
        {!isLocked(adventure, exit) && (
          <OptionButton
            text="Reveal it and go through"
            onClick={closing(managing({ type: 'open-room', room: { adventure: key, id: beyond(exit, room.id) } }))}
          />
        )}
      </div>
    </Sheet>
  );
}

export const EndingsSheet = ({ place: { adventure } }: { place: Place }): VNode => (
  <Sheet title="How does it end?" closeLabel="Cancel">
    <div class="stack tight">
      {endingsOf(adventure).map(({ id, name, text }) => (
        <button
          key={id}
          type="button"
          class="option"
          onClick={closing(managing({ type: 'end-adventure', ending: id }))}
        >
          <span class="label">
            <b>{name}</b> <small>{text}</small>
          </span>
        </button>
      ))}
    </div>
  </Sheet>
);

const EditLink = ({ place: { key, room } }: { place: Place }): VNode => (
  <a class="button option" href={`#/${addressOf(key, room.id)}`}>
    Edit this room
  </a>
);

const RoomSheet = ({ place, place: { adventure, room } }: { place: Place }): VNode => (
  <Sheet title={roomName(adventure, room)}>
    <RoomText adventure={adventure} room={room} />
    <Lines lines={countdownLines(scene.value.book, adventure)} />
    <EditLink place={place} />
  </Sheet>
);

export function RoomMenu({ place }: { place: Place }): VNode {
  const { key, adventure, room } = place;
  return (
    <Sheet title={roomName(adventure, room)}>
      {adventure.notes && <p class="prose muted">{adventure.notes}</p>}
      <div class="stack tight">
        <OptionButton text="The room in full" onClick={() => present(<RoomSheet place={place} />)} />
        <OptionButton
          text="Pass a turn"
          detail="for the whole party"
          onClick={closing(managing({ type: 'pass-time', turns: 1 }))}
        />
        <EditLink place={place} />
        <OptionButton
          text="Play without a GM"
          detail="the app takes over"
          onClick={closing(() => playWithoutGm(key))}
        />
        <OptionButton text="End the adventure" onClick={() => present(<EndingsSheet place={place} />)} />
        <OptionButton
          text="Put the adventure away"
          detail="it keeps what has happened"
          onClick={closing(managing({ type: 'put-away' }))}
        />
      </div>
    </Sheet>
  );
}
