import { listed, span } from '../../rules/basics';
import type { Entry, Reach } from '../../rules/reference/entry';

const SPOKEN: Record<Reach, string> = {
  adjacent: 'the four squares beside you',
  diagonal: 'the four corner squares',
  ranged: 'squares further off',
};
const SQUARES = span(-2, 2).flatMap((y) => span(-2, 2).map((x) => [x, y] as const));

const reachAt = (x: number, y: number): Reach =>
  Math.abs(x) > 1 || Math.abs(y) > 1 ? 'ranged' : x && y ? 'diagonal' : 'adjacent';

/** One path for all the squares of a sort keeps the picture cheap to draw on a keystroke. */
const pathOf = (squares: readonly (readonly [number, number])[], half: number): string =>
  squares.map(([x, y]) => `M${x * 10 - half} ${y * 10 - half}h${2 * half}v${2 * half}h${-2 * half}z`).join('');

/** The board from above, with the attacker in the middle. A square that it can strike is lit and marked. */
export const Reaches = ({ reaches }: { reaches: NonNullable<Entry['reaches']> }): VNode => (
  <div class="reaches">
    {reaches.map(({ label, squares }) => {
      const struck = SQUARES.filter(([x, y]) => (x || y) && squares.includes(reachAt(x, y)));
      const spoken = listed(squares.map((reach) => SPOKEN[reach]));
      return (
        <figure key={label}>
          <svg viewBox="-25 -25 50 50" role="img" aria-label={`${label}: ${spoken}`}>
            <path class="floor" d={pathOf(SQUARES, 4.5)} />
            <path class="struck" d={pathOf(struck, 4.5)} />
            <path class="mark" d={struck.map(([x, y]) => `M${x * 10 - 2} ${y * 10 - 2}l4 4m0-4-4 4`).join('')} />
            <circle r="3.2" />
          </svg>
          <figcaption>{reaches.length > 1 ? label : `Strikes ${spoken}`}</figcaption>
        </figure>
      );
    })}
  </div>
);
