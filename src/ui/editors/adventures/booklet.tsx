// The GM's booklet: all that is needed to run an adventure from paper.

import type { VNode } from 'preact';
import type { AdventureRecord } from '../../../app/adventures/adventures';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { gmRooms } from '../../../rules/crypt-master/dungeon/views';
import { exitsFrom } from '../../../rules/crypt-master/map/exits';
import type { Adventure, Room, RoomFoe } from '../../../rules/crypt-master/model/adventure';
import type { RoomView } from '../../../rules/crypt-master/model/dungeon-view';
import { entrantText } from '../../../rules/crypt-master/wording/entrant-text';
import { foesText, treasureText } from '../../../rules/crypt-master/wording/room-text';
import { listed, signed } from '../../../rules/wording';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { MapKey } from '../../kit/map/map-key';
import { RoomPicture } from '../../kit/map/room-drawing';
import { FeatureText } from '../../kit/rooms/feature-text';
import { book, scene } from '../../phone';

function BookletRoom({ adventure, room, view }: { adventure: Adventure; room: Room; view: RoomView }): VNode {
  const foeLine = (foe: RoomFoe): string => entrantText(book.value, foe);
  const exits = exitsFrom(adventure, room.id).map(
    (exit) => `${exit.locked ? 'locked ' : ''}${exitText(adventure, exit, room.id)}`,
  );
  return (
    <section class="printed-room">
      <h3>
        {view.number}. {view.name}{' '}
        <small>
          {[room.dark && 'Dark', room.search && `Search at ${signed(room.search)}`].filter(Boolean).join(' · ')}
        </small>
      </h3>
      <div class="stack tight">
        {room.readAloud && <p class="prose read-aloud">{room.readAloud}</p>}
        {room.notes && <p class="prose">{room.notes}</p>}
        {[...new Set(room.foes.map(foeLine))].map((line) => (
          <p key={line}>
            <b>{foesText(room.foes.filter((foe) => foeLine(foe) === line))}:</b> {line}
          </p>
        ))}
        {room.features.map((feature) => (
          <div key={feature.id}>
            <b>☐ {feature.name}</b>
            <FeatureText adventure={adventure} feature={feature} />
          </div>
        ))}
        {room.treasure && (
          <p>
            <b>Treasure:</b> {treasureText(room.treasure)}
          </p>
        )}
        {exits.length > 0 && (
          <p>
            <b>Exits:</b> {listed(exits)}.
          </p>
        )}
      </div>
      <div class="stack tight">
        <RoomPicture room={view} />
        <MapKey room={view} />
      </div>
    </section>
  );
}

export function Booklet({ adventure: { body } }: { adventure: AdventureRecord }): VNode {
  const adventure = { ...body, run: undefined };
  const views = gmRooms(scene.value, '', adventure);
  return (
    <>
      <h2>{body.name}</h2>
      {body.readAloud && <p class="prose read-aloud">{body.readAloud}</p>}
      {body.goal && (
        <p class="prose">
          <b>Goal:</b> {body.goal}
        </p>
      )}
      {body.notes && <p class="prose">{body.notes}</p>}
      <DungeonMap title={body.name} rooms={views} />
      {body.rooms.map(
        (room, index) =>
          views[index] && <BookletRoom key={room.id} adventure={adventure} room={room} view={views[index]} />,
      )}
      {body.endings?.map(({ id, name, text }) => (
        <p key={id} class="prose">
          <b>Ending: {name}.</b> {text}
        </p>
      ))}
    </>
  );
}
