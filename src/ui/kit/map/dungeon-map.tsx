import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { roomViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { boundsOf, isFloor, minus } from '../../../rules/crypt-master/map/squares';
import type { Layout, Square } from '../../../rules/crypt-master/model/board';
import type { RoomView } from '../../../rules/crypt-master/model/dungeon-view';
import { span } from '../../../rules/parts';
import { labelSquare, type PlacedRoom, placedRooms, squaresPath, toSquare, UNIT, wallsPath } from './paths';
import { ExitSymbol, FeatureSymbol, FoeSymbol } from './symbols';

/** Strokes that cross at odd angles, as a pen would shade the rock. */
const HATCHING =
  'M1 1l7 2M0 4l7 2M0 7l6 2M11 0l-2 8M14 1l-2 8M17 1l-2 8M2 11l-1 7M5 11l-1 7M8 12l-1 6M10 12l7-1M10 15l8-1M11 18l7-1';

const Patterns = ({ id }: { id: string }): VNode => (
  <defs>
    <pattern
      id={`${id}rock`}
      width="18"
      height="18"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(20) scale(.8)"
    >
      <path class="map-hatching" d={HATCHING} />
    </pattern>
    <pattern id={`${id}water`} width={UNIT} height={UNIT} patternUnits="userSpaceOnUse">
      <path class="map-waves" d="M2 7q2-2 4 0t4 0M10 14q2-2 4 0t4 0" />
    </pattern>
    <pattern id={`${id}dark`} width="4" height="4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
      <circle class="map-dots" cx="2" cy="2" r=".55" />
    </pattern>
  </defs>
);

function Floor({ room, id, here }: { room: PlacedRoom; id: string; here: boolean }): VNode {
  const { layout, dark } = room;
  const [floor, water] = [squaresPath(layout), squaresPath(layout, layout.water ?? [])];
  return (
    <g>
      <path class={here ? 'map-floor here' : 'map-floor'} d={floor} />
      <path class="map-water" d={water} />
      <path fill={`url(#${id}water)`} d={water} />
      {layout.chasm && <path class="map-chasm" d={squaresPath(layout, layout.chasm)} />}
      {dark && <path class="map-shade" d={floor} />}
      {dark && <path fill={`url(#${id}dark)`} d={floor} />}
      <path class="map-grid" d={floor} />
    </g>
  );
}

function Contents({ room, near, numbered }: { room: PlacedRoom; near: boolean; numbered: boolean }): VNode {
  const on = (at: Square | undefined, symbol: VNode): VNode | undefined =>
    at && <g transform={toSquare(room.layout, at)}>{symbol}</g>;
  return (
    <g>
      {room.layout.start?.map((at) => on(at, <circle class="map-start" r="5.5" />))}
      {room.exits.map((exit) => on(exit.at, <ExitSymbol {...exit} />))}
      {room.features.map((feature) => on(feature.at, <FeatureSymbol {...feature} />))}
      {room.foes.map((foe) => on(foe.at, <FoeSymbol foe={foe} near={near} />))}
      {numbered && on(labelSquare(room), <text class="map-number">{room.number}</text>)}
    </g>
  );
}

/** The letters and numbers by which a square is named. */
const Axes = ({ at: [x, y], width, height }: Layout): VNode => (
  <g class="map-axes">
    {span(0, width - 1).map((column) => (
      <text key={column} transform={`translate(${(x + column + 0.5) * UNIT} ${(y - 0.62) * UNIT}) scale(.5)`}>
        {String.fromCharCode(65 + column)}
      </text>
    ))}
    {span(0, height - 1).map((row) => (
      <text key={-1 - row} transform={`translate(${(x - 0.62) * UNIT} ${(y + row + 0.5) * UNIT}) scale(.5)`}>
        {row + 1}
      </text>
    ))}
  </g>
);

interface MapProps {
  /** Its accessible name is `Map of` and this title. */
  title: string;
  rooms: readonly RoomView[];
  /** The part of the board to show. Without it, all the rooms. */
  frame?: Layout;
  /** Squares of space around the frame. */
  margin?: number;
  /** The number of a room to light up. */
  here?: number;
  /** The number of the one room that the map is about. Its squares are named, and the others fade. */
  focus?: number;
  /** A square of the board to ring. */
  picked?: Square;
  /** Shows the board's own squares, around the rooms. */
  board?: boolean;
  /** Only a short cut: whatever it does, a button beside the map does too. */
  onTap?: (square: Square, room: RoomView | undefined) => void;
}

/** Nothing, until a room has a layout. */
export function DungeonMap({
  title,
  here,
  focus,
  picked,
  board,
  onTap,
  margin = 0.9,
  ...given
}: MapProps): VNode | null {
  const id = useId();
  const rooms = placedRooms(given.rooms);
  const focused = rooms.find(({ number }) => number === focus);
  const frame = given.frame ?? focused?.layout ?? (rooms.length > 0 && boundsOf(rooms.map(({ layout }) => layout)));
  if (!frame) return null;
  const box = [frame.at[0] - margin, frame.at[1] - margin, frame.width + 2 * margin, frame.height + 2 * margin];
  const [left = 0, top = 0, across = 1, down = 1] = box;
  const tap = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: SVGSVGElement }): void => {
    const point = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const square: Square = [Math.floor(point.x / UNIT), Math.floor(point.y / UNIT)];
    onTap?.(
      square,
      rooms.find(({ layout }) => isFloor(layout, minus(square, layout.at))),
    );
  };
  const drawn = focused ? [focused] : rooms;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: buttons beside the map do the same.
    <svg
      class={onTap ? 'map map-sheet tappable' : 'map map-sheet'}
      role="img"
      aria-label={`Map of ${title}`}
      aria-describedby={`${id}text`}
      viewBox={[left, top, across, down].map((each) => each * UNIT).join(' ')}
      style={{ '--across': across, '--down': down }}
      onClick={tap}
    >
      <desc id={`${id}text`}>{drawn.map(roomViewText).join(' ')}</desc>
      <Patterns id={id} />
      {board && <path class="map-grid" d={squaresPath(frame)} />}
      {!focused && (
        <path class="map-rock" stroke={`url(#${id}rock)`} d={rooms.map(({ layout }) => wallsPath(layout)).join('')} />
      )}
      {focused && (
        <g class="map-faded">
          {rooms.map(
            ({ number, layout }) => number !== focus && <path key={number} class="map-walls" d={wallsPath(layout)} />,
          )}
        </g>
      )}
      {drawn.map((room) => (
        <Floor key={room.number} room={room} id={id} here={room.number === here} />
      ))}
      <path class="map-walls" d={drawn.map(({ layout }) => wallsPath(layout)).join('')} />
      {drawn.map((room) => (
        <Contents key={room.number} room={room} near={focused !== undefined && frame.width <= 14} numbered={!focused} />
      ))}
      {focused && margin > 0.5 && <Axes {...focused.layout} />}
      {picked && (
        <rect class="map-picked" x={picked[0] * UNIT} y={picked[1] * UNIT} width={UNIT} height={UNIT} rx="4" />
      )}
    </svg>
  );
}
