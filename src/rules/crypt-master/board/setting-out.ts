// Gives a square to everyone in the fight who has none.

import { clamp, span, sum } from '../../basics';
import { distance, isAmong } from '../map/squares';
import type { Board, Layout, Square } from '../model';
import { isDead, statOf } from '../queries';
import { changeFight, foeAt, isEnemy, isInFight, nameOf, type Scene } from '../scene';
import { CHASM, type Field, fieldOf, hasFlag, ICE, indexOf, isOn, ROCK, squareAt, TRAP, WALL, WATER } from './field';
import { FAR, spread } from './moves';

/** For a fight with no map. */
const PLAIN_ROOM: Layout = {
  at: [0, 0],
  width: 9,
  height: 8,
  rock: [
    [2, 2],
    [6, 2],
    [2, 5],
    [6, 5],
  ],
};

/** With no entrance given, the party comes in at the middle of the south wall. */
export const emptyBoard = (id: string, layout = PLAIN_ROOM, entrance?: Square): Board => ({
  id,
  layout,
  entrance: entrance ?? layout.start?.[0] ?? [Math.floor(layout.width / 2), layout.height - 1],
  exits: layout === PLAIN_ROOM ? [[4, 0]] : [],
  traps: [],
  at: {},
});

const UNFIT = ROCK | ICE | CHASM;

/** How far each square is from this one, on foot. */
const distancesFrom = (field: Field, square: Square): number[] =>
  spread(field, [indexOf(field, square)], FAR - 1, (index) => Number(!hasFlag(field, index, UNFIT))).cost;

/** The free square nearest to this one, dry and safe if any is. */
export function freeSquareNear(
  field: Field,
  wanted: Square,
  isTaken = (index: number): boolean => field.pieces[index] !== undefined,
): Square | undefined {
  const isFree = (index: number): boolean => !hasFlag(field, index, UNFIT) && !isTaken(index);
  if (isOn(field, wanted) && isFree(indexOf(field, wanted))) return wanted;
  const far = distancesFrom(field, wanted);
  const cost = (index: number): number => (far[index] ?? FAR) + (hasFlag(field, index, WATER | WALL | TRAP) ? 3 : 0);
  const [best] = span(0, far.length - 1)
    .filter(isFree)
    .sort((a, b) => cost(a) - cost(b));
  return best === undefined ? undefined : squareAt(field, best);
}

/** The middle of the side that lies furthest from the entrance. */
function farSide(field: Field, [x, y]: Square): Square {
  const inward = (at: number, size: number): number => clamp(Math.round(0.8 * (size - 1 - 2 * at) + at), 0, size - 1);
  return [inward(x, field.width), inward(y, field.height)];
}

function isSetOut(scene: Scene, { at }: Board, field: Field): boolean {
  const { seats } = scene.fight;
  const stands = (id: string, square?: Square): boolean =>
    square !== undefined &&
    isOn(field, square) &&
    (isDead(scene, id) ||
      (field.pieces[indexOf(field, square)] === id && !hasFlag(field, indexOf(field, square), ROCK)));
  return seats.every((id) => stands(id, at[id])) && Object.keys(at).length === seats.length;
}

/** `written` gives the square that an adventure has for a foe. The frail stand behind the rest. */
export function withEveryonePlaced(scene: Scene, written: (id: string) => Square | undefined = () => undefined): Scene {
  const [{ board, seats, turn }, field] = [scene.fight, fieldOf(scene)];
  if (!board || !field || isSetOut(scene, board, field)) return scene;
  const at: Board['at'] = {};
  const taken = new Set<number>();
  const put = (id: string, wanted: Square): void => {
    const square =
      isDead(scene, id) && isOn(field, wanted) ? wanted : freeSquareNear(field, wanted, (index) => taken.has(index));
    if (square) at[id] = square;
    if (square && !isDead(scene, id)) taken.add(indexOf(field, square));
  };
  const toughness = (id: string): number => (scene.creatures.has(id) ? statOf(scene, id, 'HP') : 0);
  const present = seats.filter((id) => isInFight(scene, id) && nameOf(scene, id));
  const newcomers = present.filter((id) => !board.at[id]);
  for (const id of present) if (board.at[id]) put(id, board.at[id]);
  for (const id of newcomers) {
    const square = written(id);
    if (square) put(id, square);
  }
  const party = newcomers.filter((id) => !foeAt(scene, id)).sort((a, b) => toughness(a) - toughness(b));
  const { start = [] } = board.layout;
  const others = Object.values(at);
  const danger = (square: Square): number => -sum(others.map((other) => distance(square, other)));
  const starts = isAmong(start, board.entrance) ? start : [];
  for (const [nth, id] of party.entries()) put(id, starts[nth] ?? board.entrance);
  const placed = party.filter((id) => at[id] && !isDead(scene, id));
  const ranks = placed.map((id) => at[id] as Square).sort((a, b) => danger(a) - danger(b));
  for (const [nth, id] of placed.entries()) at[id] = ranks[nth] as Square;
  const summoner = at[turn?.holders[0] ?? ''] ?? board.entrance;
  for (const id of newcomers.filter((each) => !at[each] && foeAt(scene, each)))
    put(id, isEnemy(scene, id) && !foeAt(scene, id)?.summoned ? farSide(field, board.entrance) : summoner);
  return JSON.stringify(at) === JSON.stringify(board.at) ? scene : changeFight(scene, { board: { ...board, at } });
}

export const withPieceAt = (scene: Scene, id: string, square: Square): Scene =>
  scene.fight.board
    ? changeFight(scene, { board: { ...scene.fight.board, at: { ...scene.fight.board.at, [id]: square } } })
    : scene;
