import type { VNode } from 'preact';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { endingsOf } from '../../../rules/crypt-master/dungeon/endings';
import { isExitKnown, isLocked } from '../../../rules/crypt-master/dungeon/features';
import { beyond } from '../../../rules/crypt-master/map/exits';
import type { Exit } from '../../../rules/crypt-master/model/adventure';
import { abilitiesOf } from '../../../rules/crypt-master/scene/class-and-gear';
import { type Place, roomName } from '../../../rules/crypt-master/scene/runs';
import { creatureOf, heroIds, nameOf } from '../../../rules/crypt-master/scene/scene';
import { capitalized, listed } from '../../../rules/wording';
import { OptionButton } from '../../kit/controls/choices';
import { closing, present, Sheet } from '../../kit/controls/sheet';
import { addressOf, playWithoutGm } from '../../kit/rooms/open-room';
import { scene } from '../../phone';
import { ordering } from './try-sheet';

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
        {isHidden && <OptionButton onClick={ordering({ type: 'show', id })}>Reveal</OptionButton>}
        {isLocked(adventure, exit) && (
          <OptionButton detail="with no roll" onClick={ordering({ type: 'unlock', id })}>
            Unlock
          </OptionButton>
        )}
        {!isLocked(adventure, exit) && (
          <OptionButton onClick={ordering({ type: 'open-room', room: { adventure: key, id: beyond(exit, room.id) } })}>
            Reveal it and go through
          </OptionButton>
        )}
      </div>
    </Sheet>
  );
}

export const EndingsSheet = ({ place: { adventure } }: { place: Place }): VNode => (
  <Sheet title="How does it end?" closeLabel="Cancel">
    <div class="stack tight">
      {endingsOf(adventure).map(({ id, name, text }) => (
        <button key={id} type="button" class="option" onClick={ordering({ type: 'end-adventure', ending: id })}>
          <span class="label">
            <b>{name}</b> <small>{text}</small>
          </span>
        </button>
      ))}
    </div>
  </Sheet>
);

export function RoomMenu({ place }: { place: Place }): VNode {
  const { key, adventure, room } = place;
  return (
    <Sheet title={roomName(adventure, room)}>
      {adventure.notes && <p class="prose muted">{adventure.notes}</p>}
      <div class="stack tight">
        <OptionButton detail="for the whole party" onClick={ordering({ type: 'pass-time', turns: 1 })}>
          Pass a turn
        </OptionButton>
        <a class="button option" href={`#/${addressOf(key, room.id)}`}>
          Edit this room
        </a>
        <OptionButton detail="the app takes over" onClick={closing(() => playWithoutGm(key))}>
          Play without a GM
        </OptionButton>
        <OptionButton onClick={() => present(<EndingsSheet place={place} />)}>End the adventure</OptionButton>
        <OptionButton detail="it keeps what has happened" onClick={ordering({ type: 'put-away' })}>
          Put the adventure away
        </OptionButton>
      </div>
    </Sheet>
  );
}
