import { span } from '../../basics';
import type { Die } from '../../dice/seeded-dice';
import { drawn } from '../adventure/writing';
import { furnished } from '../map/furnish';
import { centreOf, cheapest, distance, sharedWalls } from '../map/squares';
import type { Adventure, Layout, Square } from '../model';
import type { Plan } from './plans';
import type { Shape } from './theme';
import { oneOf } from './themes';

// Gives each room the shape that its text describes, and its place on the board.

/**
 * Each has cover, and most a narrow place or a hazard. The middle of every side
 * is clear for a door, and a larger room repeats the third row and the fourth column.
 */
// biome-ignore format: these are pictures
const SHAPES: Record<Shape, string[][]> = {
  plain: [
    ['........', '.##...#.', '......#.', '.#......', '.#...##.', '........'],
    ['#.......', '..#..#..', '........', '..##..#.', '......#.', '#.......'],
  ],
  long: [
    ['........', '.##..##.', '........', '........', '.##..##.', '........'],
    ['..#.....', '..#..#..', '.....#..', '..#.....', '..#..#..', '.....#..'],
  ],
  round: [
    ['##....##', '#......#', '..#..#..', '........', '#..##..#', '##....##'],
    ['#......#', '..#.....', '.....#..', '..#.....', '.....#..', '#......#'],
  ],
  cave: [
    ['#_....__', '..#...._', '........', '...__...', '......#.', '__.....#'],
    ['__.....#', '_....#..', '..._....', '........', '.#..__..', '......._'],
  ],
  pool: [
    ['#......#', '..~~~.#.', '.~~~~~..', '..~~~~~.', '.#.~~...', '#......#'],
    ['~~~.....', '~~..#...', '~...~~..', '..#.~~.~', '......~~', '#....~~~'],
  ],
  pillars: [
    ['#......#', '..#..#..', '........', '........', '..#..#..', '#......#'],
    ['........', '.#..#.#.', '........', '..#..#..', '.#......', '........'],
  ],
};

const [WIDTH, HEIGHT] = [8, 6];

function layoutOf(shape: Shape, at: Square, [width, height]: Square, die: Die): Layout {
  const rows = oneOf(SHAPES[shape], die);
  const [across, down] = [die(2) === 1, die(2) === 1];
  const source = (place: number, size: number, usual: number, isFlipped: boolean): number => {
    const [from, repeated] = [isFlipped ? size - 1 - place : place, usual / 2 - 1];
    return from <= repeated ? from : Math.max(repeated, from - size + usual);
  };
  const rowAt = (y: number): string =>
    span(0, width - 1)
      .map((x) => rows[source(y, height, HEIGHT, down)]?.[source(x, width, WIDTH, across)])
      .join('');
  return drawn(at, ...span(0, height - 1).map(rowAt));
}

/** The lair's row and column are the largest. With only two rows, there is space for both to be higher. */
export function withMap(adventure: Adventure, plan: Plan, shapes: readonly Shape[], die: Die): Adventure {
  const turned = die(2) === 1 ? plan.grid.toReversed() : plan.grid;
  const grid = die(2) === 1 ? turned.map((row) => [...row].reverse().join('')) : turned;
  const cellOf = (room: number): Square => {
    const row = grid.findIndex((each) => each.includes(String(room)));
    return [grid[row]?.indexOf(String(room)) ?? 0, row];
  };
  const lair = cellOf(plan.rooms.indexOf('lair'));
  const [width, height] = [WIDTH, HEIGHT + Number(grid.length < 3)];
  const rooms = adventure.rooms.map((room, nth) => {
    const [column, row] = cellOf(nth);
    const at: Square = [column * width + Number(column > lair[0]), row * height + Number(row > lair[1])];
    const size: Square = [width + Number(column === lair[0]), height + Number(row === lair[1])];
    return { ...room, layout: layoutOf(shapes[nth] ?? 'plain', at, size, die) };
  });
  const exits = adventure.exits?.map((exit, nth) => {
    const [from, to] = (plan.exits[nth] ?? []).map((room) => rooms[Number(room)]?.layout);
    const walls = from && to ? sharedWalls(from, to) : [];
    return { ...exit, at: from && cheapest(walls, ({ at }) => distance(at, centreOf(from)))?.at };
  });
  return furnished({ ...adventure, rooms, exits });
}
