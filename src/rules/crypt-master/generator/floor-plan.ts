import type { Die } from '../../dice/seeded-dice';
import { area } from '../adventure/writing';
import { endOf, exitsFrom } from '../map/exits';
import { layOut } from '../map/lay-out';
import type { Adventure } from '../model/adventure';
import type { Layout, Square } from '../model/board';
import type { Shape } from './theme';
import { shuffled } from './themes';

// Gives each room the shape that its text describes, and a place on the board.

const SIZES: Record<Shape, Square> = {
  plain: [5, 4],
  long: [7, 3],
  round: [5, 5],
  cave: [5, 5],
  pool: [5, 5],
  pillars: [5, 5],
};

function layoutFor(shape: Shape, extra: number, die: Die): Layout {
  const [long, short] = [SIZES[shape][0] + extra + die(2) - 1, SIZES[shape][1] + extra];
  const [width, height] = die(3) === 1 ? [short, long] : [long, short];
  const layout: Layout = { at: [0, 0], width, height };
  const inFromCorners = (by: number): Square[] =>
    [by, width - 1 - by].flatMap((x) => [by, height - 1 - by].map((y): Square => [x, y]));
  if (shape === 'round') return { ...layout, rock: inFromCorners(0) };
  if (shape === 'pillars') return { ...layout, rock: inFromCorners(1) };
  if (shape === 'pool') return { ...layout, water: area(2, 1, width - 3, height - 3) };
  if (shape !== 'cave') return layout;
  const bites = shuffled(inFromCorners(0), die).slice(1);
  return { ...layout, rock: [...bites, ...bites.slice(1).map(([x, y]): Square => [x === 0 ? 1 : x - 1, y])] };
}

const isWhole = (adventure: Adventure): boolean =>
  adventure.rooms.every(
    (room) => room.layout && exitsFrom(adventure, room.id).every((exit) => endOf(adventure, exit, room)?.side),
  );

const MOST_TRIES = 30;

/** Tries until every door is in a wall. Failing that, the rooms are plain ones, which shrink to fit. */
export function withMap(adventure: Adventure, shapes: readonly Shape[], die: Die): Adventure {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const layouts = adventure.rooms.map(
      ({ id, foes }, at) =>
        [id, layoutFor(shapes[at] ?? 'plain', Number(foes.length > 4 || foes.some(({ boss }) => boss)), die)] as const,
    );
    const mapped = layOut(adventure, die, new Map(layouts));
    if (isWhole(mapped)) return mapped;
  }
  return layOut(adventure, die);
}
