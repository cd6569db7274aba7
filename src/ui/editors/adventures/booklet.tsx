// What is printed to read: all that a GM needs to run an adventure from paper, and what the players know of it.

import type { AdventureRecord } from '../../../app/adventures/adventures';
import { signed } from '../../../rules/basics';
import { countdownLines } from '../../../rules/crypt-master/dungeon/descriptions';
import { gmRooms, playersView } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { MapKey, viewName } from '../../kit/map/map-and-room';
import { RoomPicture } from '../../kit/map/room-drawing';
import { Lines, RoomText } from '../../kit/rooms/feature-text';
import { book, scene } from '../../phone';

const Front = ({ name, opening, goal, rooms }: Pick<DungeonView, 'name' | 'opening' | 'goal' | 'rooms'>): VNode => (
  <>
    <h2>{name}</h2>
    {opening && <p class="prose read-aloud">{opening}</p>}
    {goal && <Lines lines={[['Goal', goal]]} />}
    <DungeonMap title={name} rooms={rooms} />
  </>
);

export function Booklet({ body }: AdventureRecord): VNode {
  const adventure = { ...body, run: undefined };
  const views = gmRooms(scene.value, '', adventure);
  return (
    <>
      <Front name={body.name} opening={body.readAloud} goal={body.goal} rooms={views} />
      {body.notes && <p class="prose">{body.notes}</p>}
      <Lines lines={countdownLines(book.value, adventure)} />
      {views.map((view, index) => {
        const room = body.rooms[index];
        if (!room) return null;
        const terms = [room.dark && 'Dark', room.search && `Search at ${signed(room.search)}`];
        return (
          <section key={room.id} class="printed-room">
            <h3>
              {view.number}. {view.name} <small>{terms.filter(Boolean).join(' · ')}</small>
            </h3>
            <RoomText adventure={adventure} room={room} />
            <div class="stack tight">
              <RoomPicture room={view} />
              <MapKey room={view} />
            </div>
          </section>
        );
      })}
      {body.endings?.map(({ id, name, text, remembered }) => (
        <p key={id} class="prose">
          <b>Ending: {name}.</b> {text} {remembered && <i>Later gossip: {remembered}</i>}
        </p>
      ))}
    </>
  );
}

export function PlayersMap({ id, body }: AdventureRecord): VNode {
  const view = playersView(scene.value, id, body);
  return (
    <>
      <Front {...view} />
      {view.rooms.length === 0 && <p>The party has opened no room yet.</p>}
      {view.rooms.map((room) => (
        <section key={room.number}>
          <h3>
            {room.number}. {viewName(room)}
          </h3>
          <MapKey room={room} />
        </section>
      ))}
    </>
  );
}
