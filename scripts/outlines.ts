// Redraws a picture with few, simple sides, which stay closer to it than a phone's pixel.
import { Resvg } from '@resvg/resvg-js';
import type { Shape, Side } from '../src/ui/kit/look/packed-outline.ts';

type Point = [x: number, y: number];

/** The pictures are 512 units wide. A token covers about 120 of a phone's pixels, so 168 whole units are enough. */
const SCALE = 168 / 512;
/** In those units: how far a side may stray, and how far apart the points are that it is checked against. */
const [TOLERANCE, SPACING] = [0.72, 2];

const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.hypot(toX - x, toY - y);
const rounded = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];

/** The point that is `part` of the way along a Bézier curve. */
function pointOn(curve: Point[], part: number): Point {
  if (curve.length === 1) return curve[0] as Point;
  const between = curve.slice(1).map(([toX, toY], at): Point => {
    const [x, y] = curve[at] as Point;
    return [x + (toX - x) * part, y + (toY - y) * part];
  });
  return pointOn(between, part);
}

/** Points all round one shape of a path, and back to the first. */
function pointsOf(shape: string): Point[] {
  const curves = shape
    .split(/[LCQ]/)
    .map((curve) =>
      [...curve.matchAll(/(\S+) (\S+)/g)].map(([, x, y]): Point => [Number(x) * SCALE, Number(y) * SCALE]),
    );
  const points = curves.shift() as Point[];
  for (const rest of [...curves, points.slice()]) {
    const curve = [points.at(-1) as Point, ...rest];
    const length = rest.reduce((sum, point, at) => sum + distance(curve[at] as Point, point), 0);
    const count = Math.ceil(length / SPACING);
    for (let step = 1; step <= count; step++) points.push(pointOn(curve, step / count));
  }
  return points;
}

/** The one side from the first of these points to the last, and the furthest that any lies from it. */
function sideThrough(points: Point[]): { side: Side; stray: number } {
  const [[x, y], [toX, toY]] = [rounded(points[0] as Point), rounded(points.at(-1) as Point)];
  const [across, down] = [toX - x, toY - y];
  const length = Math.hypot(across, down);
  if (length === 0) return { side: [0, 0, 0], stray: Math.max(...points.map((point) => distance(point, [x, y]))) };
  const places = points.map(([atX, atY]) => {
    const part = ((atX - x) * across + (atY - y) * down) / length ** 2;
    return {
      aside: ((atY - y) * across - (atX - x) * down) / length,
      beyond: Math.max(0, -part, part - 1) * length,
      share: Math.max(0, 4 * part * (1 - part)),
    };
  });
  const total = (of: (place: (typeof places)[number]) => number): number =>
    places.reduce((sum, each) => sum + of(each), 0);
  const bow = Math.round(total(({ aside, share }) => aside * share) / (total(({ share }) => share ** 2) + 0.1));
  const stray = Math.max(...places.map(({ aside, beyond, share }) => Math.hypot(aside - bow * share, beyond)));
  return { side: [across, down, bow], stray };
}

/** The fewest sides that pass the points, and of those the closest. */
function shapeThrough(points: Point[]): Shape {
  const ways = [{ cost: 0, sides: [] as Side[] }];
  for (let to = 1; to < points.length; to++) {
    let best = { cost: Number.POSITIVE_INFINITY, from: 0, side: [0, 0, 0] as Side };
    for (let from = to - 1; from >= 0; from--) {
      const { side, stray } = sideThrough(points.slice(from, to + 1));
      if (stray > 2 * TOLERANCE) break;
      const cost = (ways[from]?.cost ?? 0) + 1 + stray / 4;
      if ((stray <= TOLERANCE || from === to - 1) && cost < best.cost) best = { cost, from, side };
    }
    ways.push({ cost: best.cost, sides: [...(ways[best.from]?.sides ?? []), best.side] });
  }
  const sides = ways.at(-1)?.sides ?? [];
  // A shape closes itself with a straight side.
  return { start: rounded(points[0] as Point), sides: sides.at(-1)?.[2] === 0 ? sides.slice(0, -1) : sides };
}

export function shapesOf(picture: string): Shape[] {
  // Resvg writes any path back as lines and Bézier curves between absolute points.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${picture}</svg>`;
  const plain = new Resvg(svg, { font: { loadSystemFonts: false } }).toString();
  return [...plain.matchAll(/ d="([^"]+)"/g)]
    .flatMap(([, path = '']) => path.replaceAll('Z', '').split('M').slice(1))
    .map((shape) => shapeThrough(pointsOf(shape)))
    .filter(({ sides }) => sides.length > 0);
}
