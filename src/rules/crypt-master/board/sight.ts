import { type Field, hasFlag, ICE, ROCK } from './field';

/**
 * Rulings 51 and 57: whether the line between two squares' centres is clear. It is worked out in whole numbers, so it is
 * the same both ways. `viewer` blocks nothing, so that it can look from a square that it has yet to walk to.
 */
export function sees(field: Field, from: number, to: number, viewer?: string): boolean {
  const { width, pieces } = field;
  const [across, down] = [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
  const [columns, rows] = [Math.abs(across), Math.abs(down)];
  const [sideways, onward] = [Math.sign(across), Math.sign(down) * width];
  for (let at = from, x = 0, y = 0; at !== to; ) {
    // Which the line crosses first: the next column's edge, the next row's, or both at a corner.
    const lean = (2 * x + 1) * rows - (2 * y + 1) * columns;
    if (lean === 0 && hasFlag(field, at + sideways, ROCK | ICE) && hasFlag(field, at + onward, ROCK | ICE))
      return false;
    if (lean <= 0) [at, x] = [at + sideways, x + 1];
    if (lean >= 0) [at, y] = [at + onward, y + 1];
    if (at !== to && (hasFlag(field, at, ROCK | ICE) || (pieces[at] !== undefined && pieces[at] !== viewer)))
      return false;
  }
  return true;
}
