import type { VNode } from 'preact';
import type { AdventureRecord, Placed } from '../../app/adventures/adventures';
import { adventuresOn, roomsInPlay } from '../../app/adventures/adventures';
import { nextRoom, roomName } from '../../rules/crypt-master/adventure/rooms';
import { enemiesStanding } from '../../rules/crypt-master/figures/spoils';
import { isFoe } from '../../rules/crypt-master/model/creature';
import { trialText } from '../../rules/crypt-master/wording/room-text';
import { present } from '../controls/sheet';
import { phone, scene } from '../phone';

import { addressOf, OpenRoom } from './open-room';
import { WhoSheet } from './who-sheet';

import './current-room.css';

function NextRoom({ adventure }: { adventure: AdventureRecord }): VNode {
  const room = nextRoom(adventure.body);
  return (
    <div class="line">
      <a class="label" href={`#/${addressOf(adventure)}`}>
        <small>{adventure.body.name}</small>{' '}
        <b>{room ? `Next: ${roomName(adventure.body, room)}` : 'Every room is cleared'}</b>
      </a>
      {room && <OpenRoom adventure={adventure} room={room} lit />}
    </div>
  );
}

/** It folds away while the fight is on, and opens again when no foe is left. */
function RoomInPlay({ adventure, room }: Placed): VNode {
  const now = scene.value;
  const fighting = now.fight.round > 0 && enemiesStanding(now) > 0;
  return (
    <details class="current-room" key={String(fighting)} open={!fighting}>
      <summary>
        <b>{roomName(adventure.body, room)}</b>
      </summary>
      <div class="stack tight">
        {room.readAloud && <p class="prose read-aloud">{room.readAloud}</p>}
        {room.notes && <p class="prose muted">{room.notes}</p>}
        {room.obstacles.length > 0 && (
          <div class="tiles">
            {room.obstacles.map((obstacle, index) => (
              <button
                key={index}
                type="button"
                class="two-line"
                onClick={() => present(<WhoSheet obstacle={obstacle} />)}
              >
                {obstacle.name} <small>{trialText(now.book, obstacle)}</small>
              </button>
            ))}
          </div>
        )}
      </div>
    </details>
  );
}

/** On the Table: the room in play or, between fights, the one to open next. */
export function CurrentRoom(): VNode | null {
  const inPlay = roomsInPlay(phone);
  if (inPlay.length > 0)
    return (
      <>
        {inPlay.map((placed) => (
          <RoomInPlay key={placed.adventure.id + placed.room.id} {...placed} />
        ))}
      </>
    );
  if (scene.value.host || [...scene.value.creatures.values()].some(isFoe)) return null;
  const adventure = adventuresOn(phone).find(({ body }) => body.rooms.length > 0);
  return adventure ? (
    <NextRoom adventure={adventure} />
  ) : (
    <a class="button two-line outline" href="#/adventures">
      Adventures <small>Prepare rooms, or start one that is ready to play</small>
    </a>
  );
}
