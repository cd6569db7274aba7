// An outline as text that takes two thirds of the bytes of its SVG path. Each number is one character, and a space ends a shape.

/** How far across and down a side goes, and how far its middle bows to the right. */
export type Side = [across: number, down: number, bow: number];
export interface Shape {
  start: [x: number, y: number];
  sides: Side[];
}

/** Numbers go 0, -1, 1, -2, 2 from this character on, so that the usual ones take one byte. */
const ZERO = '#'.charCodeAt(0);
const characterOf = (number: number): string => String.fromCharCode(ZERO + (number < 0 ? -2 * number - 1 : 2 * number));
function numberOf(character: string): number {
  const place = character.charCodeAt(0) - ZERO;
  return place % 2 ? -(place + 1) / 2 : place / 2;
}

export function packOutline(shapes: Shape[]): string {
  const packed = shapes.map(({ start: [x, y], sides }, at) => {
    const [lastX, lastY] = shapes[at - 1]?.start ?? [0, 0];
    return [x - lastX, y - lastY, ...sides.flat()].map(characterOf).join('');
  });
  return packed.join(' ');
}

function sidePath(side: string): string {
  const [across = 0, down = 0, bow = 0] = [...side].map(numberOf);
  if (bow === 0) return `l${across} ${down}`;
  // A curve reaches halfway to its control point.
  const pull = (2 * bow) / Math.hypot(across, down);
  return `q${Math.round(across / 2 - down * pull)} ${Math.round(down / 2 + across * pull)} ${across} ${down}`;
}

export const pathOf = (packed: string): string =>
  packed.replace(
    /(..)([^ ]+) ?/g,
    (_, start: string, sides: string) => `m${[...start].map(numberOf).join(' ')}${sides.replace(/.../g, sidePath)}z`,
  );
