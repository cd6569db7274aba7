// The map editor's view of the whole board, where rooms are moved and sized.

import { go } from '../../../app/browser/routes';
import { rollDie } from '../../../app/random';
import type { EditOf } from '../../../rules/crypt-master/adventure/edits';
import { placedLayout } from '../../../rules/crypt-master/adventure/map-edits';
import { indexOf, squareAt } from '../../../rules/crypt-master/board/field';
import { isFloor, isInside, isSame, minus, plus, squareName, squaresOf } from '../../../rules/crypt-master/map/squares';
import { BOARD, type Layout, type Room, type Square } from '../../../rules/crypt-master/model';
import { Board, type Cell } from '../../kit/board/board';
import { Button } from '../../kit/controls';
import { Contents, type PlacedRoom, placedRooms, roomAt, UNIT, wallsPath } from '../../kit/map/dungeon-map';
import { cellIn, fromCorner } from '../../kit/map/room-drawing';
import { addressOf } from '../../kit/rooms/open-room';
import { type Drag, useDrag } from './dragging';
import { Arrows, type Editing, writtenRooms } from './map-parts';

const WHOLE_BOARD: Layout = { at: [0, 0], ...BOARD };

const SIZES: [string, Square][] = [
  ['Narrower', [-1, 0]],
  ['Wider', [1, 0]],
  ['Shorter', [0, -1]],
  ['Longer', [0, 1]],
];

/** The square just past a room's bottom right. The handle is on the four squares that meet at its near corner. */
const cornerOf = ({ at, width, height }: Layout): Square => plus(at, [width, height]);
const isOnHandle = (layout: Layout, square: Square): boolean =>
  minus(cornerOf(layout), square).every((apart) => apart === 0 || apart === 1);

function cellAt(rooms: readonly PlacedRoom[], here: number, square: Square): Cell {
  const room = roomAt(rooms, square) ?? rooms.find(({ layout }) => isInside(layout, minus(square, layout.at)));
  if (!room) return { name: squareName(square), look: 'outside' };
  const { look } = cellIn(room, minus(square, room.layout.at));
  const current = room.number === here;
  return { name: `${squareName(square)}, ${room.name}`, look: current ? `${look} chosen` : look, current };
}

export function MapBoard(editing: Editing): VNode {
  const { adventure, room, edit } = editing;
  const { body, id } = adventure;
  const roomOn = (square: Square): Room | undefined =>
    [room, ...body.rooms].find(({ layout }) => layout && isFloor(layout, minus(square, layout.at)));
  const choose = (other: Room): unknown => other !== room && go(addressOf(id, 'map', other.id), true);
  const place = (how: Pick<EditOf<'place-room'>, 'to' | 'by' | 'grow'>): unknown =>
    edit({ type: 'place-room', room: room.id, ...how });
  function dragged({ from, to }: Drag): [Room, EditOf<'place-room'>] | [] {
    const by = minus(to, from);
    if (room.layout && isOnHandle(room.layout, from)) return [room, { type: 'place-room', room: room.id, grow: by }];
    const held = roomOn(from);
    return held ? [held, { type: 'place-room', room: held.id, by }] : [];
  }
  const [drag, handlers] = useDrag(BOARD, (ended) => {
    const [held, change] = dragged(ended);
    if (held) choose(held);
    return change && !isSame(ended.from, ended.to) && edit(change);
  });
  // A tap only chooses a room, unless the one in hand has no place yet.
  const tap = (square: Square): unknown => {
    const other = roomOn(square);
    return other ? choose(other) : !room.layout && place({ to: square });
  };
  const [held = room, change] = drag ? dragged(drag) : [];
  const layout = change ? placedLayout(held.layout, change) : held.layout;
  const here = body.rooms.indexOf(held) + 1;
  const rooms = placedRooms(writtenRooms({ adventure, room: held }, { layout }));
  const inHandFirst = rooms.toSorted((a, b) => Number(b.number === here) - Number(a.number === here));
  const corner = layout && cornerOf(layout);
  const layOutAfresh = (): unknown => edit({ type: 'lay-out', afresh: true, seed: rollDie(1e6) });
  return (
    <>
      <fieldset class="room-drawing whole-board" aria-label={`Map of ${body.name}`} {...handlers}>
        <Board
          {...BOARD}
          cells={squaresOf(WHOLE_BOARD).map((square) => cellAt(inHandFirst, here, square))}
          pieces={[]}
          focus={indexOf(BOARD, room.layout?.at ?? [0, 0])}
          onTap={(index) => tap(squareAt(BOARD, index))}
        >
          <g transform={fromCorner(WHOLE_BOARD)}>
            <path class="map-walls" d={rooms.map((each) => wallsPath(each.layout)).join('')} />
            {layout && <path class="map-walls chosen" d={wallsPath(layout)} />}
            {rooms.map((each) => (
              <Contents key={each.number} room={each} numbered />
            ))}
            {corner && (
              <g class="map-handle" transform={`translate(${corner[0] * UNIT} ${corner[1] * UNIT})`}>
                <circle r="15" />
                <path d="M-7 0v-7h7M7 0v7h-7M-7-7l14 14" />
              </g>
            )}
          </g>
        </Board>
      </fieldset>
      <small>
        {room.layout
          ? 'Tap a room to choose it. Drag it to move it, or drag its handle to size it.'
          : 'This room has no place yet. Tap the board to put it there.'}
      </small>
      <Arrows onStep={(by) => place({ by })} />
      <div class="tiles small">
        {SIZES.map(([label, grow]) => (
          <Button key={label} text={label} data-counts onClick={() => place({ grow })} />
        ))}
      </div>
      <Button text="Lay out the whole map afresh" class="quiet" onClick={layOutAfresh} />
    </>
  );
}
