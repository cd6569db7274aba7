// The board as the rules read it: each square's ground, zones and piece, by its index in rows.

import { squareName } from '../map/squares';
import type { Board, CreatureId, Effect, Layout, Square, ZoneKind } from '../model';
import { isDead, shownBlows } from '../queries';
import { cached, type Scene } from '../scene';

/** A square's ground is one of the first four, or floor if it is none. The rest lie on top. */
export const [ROCK, ICE, CHASM, WATER, WALL, TRAP, SANCTUARY, NO_MAGIC] = [1, 2, 4, 8, 16, 32, 64, 128];

const ICE_HIT_POINTS = 5;

export interface Zone extends Pick<Effect, 'key' | 'name' | 'topic' | 'turns'> {
  kind: ZoneKind;
  caster: CreatureId;
  squares: Square[];
}

export interface Field {
  width: number;
  height: number;
  flags: Uint8Array;
  zones: Zone[];
  /** Who stands on each square, of the living. */
  pieces: (string | undefined)[];
}

export const indexOf = ({ width }: { width: number }, [x, y]: Square): number => y * width + x;
export const squareAt = ({ width }: { width: number }, at: number): Square => [at % width, Math.floor(at / width)];
export const isOn = ({ width, height }: Field, [x, y]: Square): boolean => x >= 0 && y >= 0 && x < width && y < height;

export const hasFlag = ({ flags }: Field, index: number, wanted: number): boolean =>
  ((flags[index] ?? ROCK) & wanted) !== 0;

const grounds = new WeakMap<Layout, Uint8Array>();

function groundOf(layout: Layout): Uint8Array {
  const known = grounds.get(layout);
  if (known) return known;
  const ground = new Uint8Array(layout.width * layout.height);
  for (const [squares = [], flag] of [
    [layout.water, WATER],
    [layout.chasm, CHASM],
    [layout.rock, ROCK],
  ] as const)
    for (const square of squares) if (square[0] < layout.width) ground[indexOf(layout, square)] = flag;
  grounds.set(layout, ground);
  return ground;
}

export const iceKey = (wall: string, square: Square): string => `${wall} ${squareName(square)}`;

export const iceLeft = ({ chopped }: Board, wall: string, square: Square): number =>
  ICE_HIT_POINTS - (chopped?.[iceKey(wall, square)] ?? 0);

const zoneBearers = ({ creatures }: Scene): CreatureId[] =>
  [...creatures].flatMap(([id, { effects }]) => (effects.some(({ stands }) => stands) ? id : []));

function zonesOn(scene: Scene, board: Board): Zone[] {
  return cached(scene, zoneBearers).flatMap((caster) =>
    (scene.creatures.get(caster)?.effects ?? []).flatMap(({ key, name, topic, turns, zone: kind, stands }) => {
      if (!kind || stands?.board !== board.id) return [];
      const squares = stands.squares.filter((square) => kind !== 'ice' || iceLeft(board, key, square) > 0);
      return { key, name, topic, turns, kind, caster, squares };
    }),
  );
}

const ZONE_FLAGS = { wall: WALL, ice: ICE, bridge: 0, sanctuary: SANCTUARY, 'no-magic': NO_MAGIC };

function flagsOf({ layout, traps }: Board, zones: readonly Zone[]): Uint8Array {
  if (zones.length + traps.length === 0) return groundOf(layout);
  const flags = groundOf(layout).slice();
  const mark = (square: Square, on: number, off = 0): void => {
    flags[indexOf(layout, square)] = ((flags[indexOf(layout, square)] ?? 0) & ~off) | on;
  };
  for (const square of traps) mark(square, TRAP);
  for (const { kind, squares } of zones)
    for (const square of squares) mark(square, ZONE_FLAGS[kind], kind === 'bridge' ? WATER | CHASM : 0);
  return flags;
}

let latest: { scene: Scene; field: Field } | undefined;

/** Nothing, with miniatures. */
export function fieldOf(scene: Scene): Field | undefined {
  const { board } = scene.fight;
  if (!board) return undefined;
  if (latest?.scene === scene) return latest.field;
  const { width, height } = board.layout;
  const zones = zonesOn(scene, board);
  const pieces = new Array<string | undefined>(width * height);
  for (const id of scene.fight.seats) {
    const square = board.at[id];
    if (square && !isDead(scene, id)) pieces[square[1] * width + square[0]] = id;
  }
  latest = { scene, field: { width, height, flags: flagsOf(board, zones), zones, pieces } };
  return latest.field;
}

const ICE_TARGET = 'ice/';

/** A square of ice can be attacked as a creature can, under this id. */
export const iceTarget = (square: Square): string => `${ICE_TARGET}${square.join()}`;

export const iceAimedAt = (id: string): Square | undefined =>
  id.startsWith(ICE_TARGET) ? (id.slice(ICE_TARGET.length).split(',').map(Number) as Square) : undefined;

/** Where a piece or a square of ice is, or −1 if it is not on the board. */
export function placeOn({ fight: { board } }: Scene, id: string): number {
  const square = board?.at[id] ?? iceAimedAt(id);
  return board && square ? indexOf(board.layout, square) : -1;
}

/** The squares on which a great blow will fall. */
export const threatenedOn = (scene: Scene, field: Field): number[] =>
  shownBlows(scene).flatMap(({ stands }) => stands?.squares.map((square) => indexOf(field, square)) ?? []);
