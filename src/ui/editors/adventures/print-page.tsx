import { ChevronLeft } from 'lucide-preact';
import type { AdventureRecord } from '../../../app/adventures/adventures';
import { go, goBack } from '../../../app/browser/routes';
import { signed, span } from '../../../rules/basics';
import { countdownLines } from '../../../rules/crypt-master/dungeon/descriptions';
import { emptyRooms, gmRooms, playersView } from '../../../rules/crypt-master/dungeon/views';
import { floorOf, isInside, minus } from '../../../rules/crypt-master/map/squares';
import type { DungeonView, Layout } from '../../../rules/crypt-master/model';
import { Button, IconButton, Radios } from '../../kit/controls';
import { DungeonMap, placedRooms } from '../../kit/map/dungeon-map';
import { MapKey, viewName } from '../../kit/map/map-and-room';
import { RoomPicture } from '../../kit/map/room-drawing';
import { Lines, RoomText } from '../../kit/rooms/feature-text';
import { addressOf } from '../../kit/rooms/open-room';
import { book, scene } from '../../phone';

// What is printed to read: all that a GM needs to run an adventure from paper, and what the players know of it.

const Front = ({ name, opening, goal, rooms }: Pick<DungeonView, 'name' | 'opening' | 'goal' | 'rooms'>): VNode => (
  <>
    <h2>{name}</h2>
    {opening && <p class="prose read-aloud">{opening}</p>}
    {goal && <Lines lines={[['Goal', goal]]} />}
    <DungeonMap title={name} rooms={rooms} />
  </>
);

function Booklet({ body }: AdventureRecord): VNode {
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
            <RoomText adventure={adventure} room={room} open />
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

function PlayersMap({ id, body }: AdventureRecord): VNode {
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

// Rooms printed at the size of miniatures.

/** As many 25 mm squares as fit both A4 and US Letter. */
const PAGE = { width: 7, height: 9 };

/** A large room is cut into pieces of about the same size. */
function piecesOf(layout: Layout): Layout[] {
  const cuts = (side: 'width' | 'height'): [number, number][] => {
    const size = Math.ceil(layout[side] / Math.ceil(layout[side] / PAGE[side]));
    return span(0, Math.ceil(layout[side] / size) - 1).map((n) => [n * size, Math.min(size, layout[side] - n * size)]);
  };
  return cuts('height')
    .flatMap(([y, height]) => cuts('width').map(([x, width]): Layout => ({ at: [x, y], width, height })))
    .filter((piece) => floorOf(layout).some((square) => isInside(piece, minus(square, piece.at))));
}

/** A side where the room goes on is dotted, to be cut along. They run clockwise from the top. */
const edgesOf = (layout: Layout, { at: [x, y], width, height }: Layout): string =>
  [y > 0, x + width < layout.width, y + height < layout.height, x > 0]
    .map((isCut) => (isCut ? 'dotted' : 'solid'))
    .join(' ');

function RoomsToPlayOn({ body }: AdventureRecord): VNode {
  const rooms = placedRooms(emptyRooms(scene.value, body));
  return (
    <>
      {rooms.length === 0 && <p>No room has a layout yet. Lay out the map first.</p>}
      {rooms.flatMap((room) =>
        piecesOf(room.layout).map((part, index, all) => (
          <figure
            key={`${room.number} ${index}`}
            class="playing-size"
            style={{ '--edges': edgesOf(room.layout, part) }}
          >
            <figcaption>
              {room.number}. {room.name} {all.length > 1 && `(piece ${index + 1} of ${all.length})`}
            </figcaption>
            <RoomPicture room={{ ...room, dark: false }} part={part} />
            <p class="ruler" aria-hidden="true">
              This ruler is 100 mm, or four squares
            </p>
          </figure>
        )),
      )}
    </>
  );
}

const PRINTS = [
  { id: 'booklet', label: 'GM’s booklet', detail: 'everything', Page: Booklet },
  { id: 'players', label: 'Players’ map', detail: 'what they know', Page: PlayersMap },
  { id: 'rooms', label: 'Rooms', detail: '25 mm squares', Page: RoomsToPlayOn },
] as const;

/** Shows what will be printed. On paper there is nothing else. */
export function PrintPage({ adventure, what }: { adventure: AdventureRecord; what: string }): VNode {
  const { id, Page } = PRINTS.find((each) => each.id === what) ?? PRINTS[0];
  const choose = (next: string): unknown => go(addressOf(adventure.id, 'print', next), true);
  const leave = (): unknown => goBack(addressOf(adventure.id));
  return (
    <div class="stack print-page">
      <div class="stack tight no-print">
        <div class="row">
          <IconButton icon={ChevronLeft} label="Back to the adventure" onClick={leave} />
          <Button text="Print" class="primary grow" onClick={() => print()} />
        </div>
        <Radios quiet legend="What to print" width={6} choices={PRINTS} value={id} onChange={choose} />
        {id === 'rooms' && (
          <small>
            Print at 100%. If the ruler under a room is not 100 mm, change the printer’s scale to match. Foes and
            whatever is hidden are left off.
          </small>
        )}
      </div>
      <article class="printout">
        <Page {...adventure} />
      </article>
    </div>
  );
}
