// Rooms as they are written, on the board's drawing: for the editor, for paper, and for setting out miniatures.

import type { ComponentProps, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { span } from '../../../rules/basics';
import { exitViewText, roomViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { isAmong, isInside, isSame, minus, plus, squareName, squaresOf } from '../../../rules/crypt-master/map/squares';
import type { Layout, RoomView, Square } from '../../../rules/crypt-master/model';
import { Board, type Cell, type Piece } from '../board/board';
import { freeRock, groundOf } from '../board/ground';
import { foeLook } from '../look';
import { Contents, type PlacedRoom, UNIT } from './dungeon-map';

export function cellIn({ layout, foes, features, exits }: PlacedRoom, square: Square): Cell {
  const [ground, look = ''] = groundOf(layout, freeRock(layout), square);
  const things = [...foes, ...features, ...exits.map((exit) => ({ ...exit, name: exitViewText(exit) }))];
  const names = things.flatMap(({ at, name }) => (isSame(at, square) ? name : []));
  return {
    name: [squareName(square), ground, isAmong(layout.start, square) && 'start', ...names].filter(Boolean).join(', '),
    look,
  };
}

/** Shifts what is drawn in the whole board's squares, so that the frame's first square is the drawing's. */
export const fromCorner = ({ at: [x, y] }: Layout): string => `translate(${-(x + 0.5) * UNIT} ${-(y + 0.5) * UNIT})`;

/** The letters and numbers by which squares are named. */
const Axes = ({ at: [x, y], width, height }: Layout): VNode => (
  <g class="map-axes">
    {span(0, width - 1).map((column) => (
      <text key={column} transform={`translate(${column * UNIT} -18) scale(.45)`}>
        {String.fromCharCode(65 + x + column)}
      </text>
    ))}
    {span(0, height - 1).map((row) => (
      <text key={-1 - row} transform={`translate(-18 ${row * UNIT}) scale(.45)`}>
        {y + row + 1}
      </text>
    ))}
  </g>
);

type Drawing = Pick<ComponentProps<typeof Board>, 'width' | 'height' | 'cells' | 'pieces' | 'children'>;

/** One room, or the `part` of it that is counted from its corner. */
export function drawingOf(room: PlacedRoom, part: Layout = { ...room.layout, at: [0, 0] }): Drawing {
  const within = <Thing extends { at?: Square }>(things: readonly Thing[]): Thing[] =>
    things.filter(({ at }) => at && isInside(part, minus(at, part.at)));
  const start = room.layout.start?.filter((at) => isInside(part, minus(at, part.at)));
  const layout: Layout = { ...room.layout, at: [0, 0], start };
  return {
    width: part.width,
    height: part.height,
    cells: squaresOf(part).map((square) => cellIn(room, plus(part.at, square))),
    pieces: within(room.foes).map(
      (foe): Piece => ({
        id: `${foe.name} ${foe.at}`,
        at: minus(foe.at ?? part.at, part.at),
        look: foeLook(foe.kindId, foe, foe.boss),
        state: foe.hidden ? 'lurking' : '',
        tag: foe.tag,
      }),
    ),
    children: (
      <>
        <Axes {...part} />
        <g transform={fromCorner(part)}>
          <Contents room={{ ...room, layout, foes: [], features: within(room.features), exits: within(room.exits) }} />
        </g>
      </>
    ),
  };
}

/** Nothing, for a room with no layout. */
export function RoomPicture({ room, part }: { room: RoomView; part?: Layout }): VNode | null {
  const id = useId();
  const { layout, name, number, dark } = room;
  if (!layout) return null;
  return (
    <div
      class={dark ? 'room-drawing in-the-dark' : 'room-drawing'}
      role="img"
      aria-label={`Map of ${name || `Room ${number}`}`}
      aria-describedby={id}
    >
      <p id={id} hidden>
        {roomViewText(room)}
      </p>
      <div inert aria-hidden="true">
        <Board {...drawingOf({ ...room, layout }, part)} focus={0} onTap={() => undefined} />
      </div>
    </div>
  );
}
