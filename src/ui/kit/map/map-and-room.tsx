import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomView } from '../../../rules/crypt-master/model';
import { Button } from '../controls';
import { DungeonMap } from './dungeon-map';
import { MapKey } from './map-key';
import { RoomPicture } from './room-drawing';

interface Props {
  title: string;
  rooms: readonly RoomView[];
  here?: number;
  /** Goes under the name of the room that is shown close up. */
  extra?: (room: RoomView) => ComponentChildren;
}

export const viewName = ({ name, number }: RoomView): string => name || `Room ${number}`;

/** The whole map, and under it one room close up: the party's, until another is tapped. */
export function MapAndRoom({ title, rooms, here, extra }: Props): VNode {
  const [chosen, choose] = useState<number>();
  const room = rooms.find(({ number }) => number === (chosen ?? here)) ?? rooms[0];
  return (
    <div class="columns map-and-room">
      <div class="stack tight">
        {rooms.length > 1 && (
          <DungeonMap title={title} rooms={rooms} here={here} onTap={({ number }) => choose(number)} />
        )}
        <div class="row wrap">
          {rooms.map((each) => (
            <Button
              key={each.number}
              text={each.number}
              class="chip"
              aria-label={`${each.number}, ${viewName(each)}`}
              aria-pressed={each === room}
              onClick={() => choose(each.number)}
            />
          ))}
        </div>
      </div>
      {room && (
        <section class="stack tight">
          <h3>
            {viewName(room)}{' '}
            <small>
              {room.layout ? `${room.layout.width} by ${room.layout.height}` : 'not on the map'}
              {room.dark && ', dark'}
            </small>
          </h3>
          <RoomPicture room={room} />
          <MapKey room={room} />
          {extra?.(room)}
        </section>
      )}
    </div>
  );
}
