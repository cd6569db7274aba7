import { useId } from 'preact/hooks';
import { roomViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import {
  boundsOf,
  centreOf,
  cheapest,
  distance,
  floorOf,
  isAmong,
  isFloor,
  minus,
  plus,
  wallsOf,
} from '../../../rules/crypt-master/map/squares';
import type { Layout, RoomView, Side, Square } from '../../../rules/crypt-master/model';
import { freeRock } from '../board/ground';
import { ExitSymbol, FeatureSymbol, FoeSymbol } from './symbols';

// The map's shapes as SVG path data.

/** A square's side, in the drawing's units. */
export const UNIT = 20;

export type PlacedRoom = RoomView & { layout: Layout };
export const placedRooms = (rooms: readonly RoomView[]): PlacedRoom[] =>
  rooms.filter((room): room is PlacedRoom => room.layout !== undefined);

/** The room whose floor has this square of the board. */
export const roomAt = (rooms: readonly PlacedRoom[], square: Square): PlacedRoom | undefined =>
  rooms.find(({ layout }) => isFloor(layout, minus(square, layout.at)));

const squaresPath = (layout: Layout, squares: readonly Square[] = floorOf(layout)): string =>
  squares
    .map((square) => plus(layout.at, square))
    .map(([x, y]) => `M${x * UNIT} ${y * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`)
    .join('');

/** Where each wall begins in its square, and the way that it runs. */
const WALLS: Record<Side, [Square, 'h' | 'v']> = {
  north: [[0, 0], 'h'],
  south: [[0, 1], 'h'],
  west: [[0, 0], 'v'],
  east: [[1, 0], 'v'],
};

/** Rock that stands free is drawn as pillars, and not as walls. */
function withoutPillars(layout: Layout): Layout {
  const pillars = freeRock(layout);
  return { ...layout, rock: layout.rock?.filter((square) => !isAmong(pillars, square)) };
}

export const wallsPath = (layout: Layout): string =>
  wallsOf(withoutPillars(layout))
    .map(({ at, side }) => {
      const [corner, way] = WALLS[side];
      const [x, y] = plus(plus(layout.at, at), corner);
      return `M${x * UNIT} ${y * UNIT}${way}${UNIT}`;
    })
    .join('');

/** Moves the origin to the middle of one of a room's squares. */
function toSquare(layout: Layout, square: Square): string {
  const [x, y] = plus(layout.at, square);
  return `translate(${(x + 0.5) * UNIT} ${(y + 0.5) * UNIT})`;
}

/** The empty square nearest the middle, where the room's number goes. */
function labelSquare({ layout, foes, features, exits }: PlacedRoom): Square {
  const taken = [...[...foes, ...features, ...exits].flatMap(({ at }) => (at ? [at] : [])), ...(layout.start ?? [])];
  const cost = (square: Square): number => distance(square, centreOf(layout)) + (isAmong(taken, square) ? 99 : 0);
  return cheapest(floorOf(layout), cost) ?? [0, 0];
}

/** Strokes that cross at odd angles, as a pen would shade the rock. */
const HATCHING =
  'M1 1l7 2M0 4l7 2M0 7l6 2M11 0l-2 8M14 1l-2 8M17 1l-2 8M2 11l-1 7M5 11l-1 7M8 12l-1 6M10 12l7-1M10 15l8-1M11 18l7-1';

const tile = (id: string, side: number): object => ({ id, width: side, height: side, patternUnits: 'userSpaceOnUse' });

const Patterns = ({ id }: { id: string }): VNode => (
  <defs>
    <pattern {...tile(`${id}rock`, 18)} patternTransform="rotate(20) scale(.8)">
      <path class="map-hatching" d={HATCHING} />
    </pattern>
    <pattern {...tile(`${id}water`, UNIT)}>
      <path class="map-waves" d="M2 7q2-2 4 0t4 0M10 14q2-2 4 0t4 0" />
    </pattern>
    <pattern {...tile(`${id}dark`, 4)} patternTransform="rotate(45)">
      <circle class="map-dots" cx="2" cy="2" r=".55" />
    </pattern>
  </defs>
);

function Floor({ room, id, here }: { room: PlacedRoom; id: string; here: boolean }): VNode {
  const { layout, dark } = room;
  const [floor, water] = [squaresPath(withoutPillars(layout)), squaresPath(layout, layout.water ?? [])];
  return (
    <g>
      <path class={here ? 'map-floor here' : 'map-floor'} d={floor} />
      <path class="map-water" d={water} />
      <path fill={`url(#${id}water)`} d={water} />
      {layout.chasm && <path fill="black" d={squaresPath(layout, layout.chasm)} />}
      {dark && <path class="map-shade" d={floor} />}
      {dark && <path fill={`url(#${id}dark)`} d={floor} />}
      <path class="map-grid" d={floor} />
      {freeRock(layout).map((at) => (
        <circle key={at.join()} class="map-dots" r="6.5" transform={toSquare(layout, at)} />
      ))}
    </g>
  );
}

export function Contents({ room, numbered }: { room: PlacedRoom; numbered?: boolean }): VNode {
  const on = (at: Square | undefined, symbol: VNode): VNode | undefined =>
    at && <g transform={toSquare(room.layout, at)}>{symbol}</g>;
  return (
    <g>
      {room.layout.start?.map((at) => on(at, <circle class="map-start" r="5.5" />))}
      {room.exits.map((exit) => on(exit.at, <ExitSymbol {...exit} />))}
      {room.features.map((feature) => on(feature.at, <FeatureSymbol {...feature} />))}
      {room.foes.map((foe) => on(foe.at, <FoeSymbol foe={foe} />))}
      {numbered &&
        on(
          labelSquare(room),
          <g class="map-number">
            <circle r="12" />
            <text>{room.number}</text>
          </g>,
        )}
    </g>
  );
}

/** Squares of space around the rooms. */
const MARGIN = 0.9;

interface MapProps {
  /** Its accessible name is `Map of` and this title. */
  title: string;
  rooms: readonly RoomView[];
  /** The number of a room to light up. */
  here?: number;
  /** Only a short cut: whatever it does, a button beside the map does too. */
  onTap?: (room: RoomView) => void;
}

/** The plan of a whole adventure. Nothing, until a room has a layout. */
export function DungeonMap({ title, here, onTap, ...given }: MapProps): VNode | null {
  const id = useId();
  const rooms = placedRooms(given.rooms);
  if (rooms.length === 0) return null;
  const frame = boundsOf(rooms.map(({ layout }) => layout));
  const box = [frame.at[0] - MARGIN, frame.at[1] - MARGIN, frame.width + 2 * MARGIN, frame.height + 2 * MARGIN];

  const tap = ({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: SVGSVGElement }): void => {
    const point = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const tapped = roomAt(rooms, [Math.floor(point.x / UNIT), Math.floor(point.y / UNIT)]);
    if (tapped) onTap?.(tapped);
  };
  const walls = rooms.map(({ layout }) => wallsPath(layout)).join('');
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: buttons beside the map do the same.
    <svg
      class={onTap ? 'map map-sheet tappable' : 'map map-sheet'}
      role="img"
      aria-label={`Map of ${title}`}
      aria-describedby={`${id}text`}
      viewBox={box.map((each) => each * UNIT).join(' ')}
      style={{ '--across': box[2], '--down': box[3] }}
      onClick={tap}
    >
      <desc id={`${id}text`}>{rooms.map(roomViewText).join(' ')}</desc>
      <Patterns id={id} />
      <path fill="none" stroke-width="22" stroke={`url(#${id}rock)`} d={walls} />
      {rooms.map((room) => (
        <Floor key={room.number} room={room} id={id} here={room.number === here} />
      ))}
      <path class="map-walls" d={walls} />
      {rooms.map((room) => (
        <Contents key={room.number} room={room} numbered />
      ))}
    </svg>
  );
}
