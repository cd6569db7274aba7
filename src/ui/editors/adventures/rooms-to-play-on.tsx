// Rooms printed at the size of miniatures.

import type { AdventureRecord } from '../../../app/adventures/adventures';
import { span } from '../../../rules/basics';
import { emptyRooms } from '../../../rules/crypt-master/dungeon/views';
import { floorOf, isInside, minus } from '../../../rules/crypt-master/map/squares';
import type { Layout } from '../../../rules/crypt-master/model';
import { placedRooms } from '../../kit/map/paths';
import { RoomPicture } from '../../kit/map/room-drawing';
import { scene } from '../../phone';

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

const Ruler = (): VNode => (
  <p class="ruler" aria-hidden="true">
    This ruler is 100 mm, or four squares
  </p>
);

export function RoomsToPlayOn({ body }: AdventureRecord): VNode {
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
            <Ruler />
          </figure>
        )),
      )}
    </>
  );
}
