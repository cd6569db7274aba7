// The screen's board, by its accessible names.
import { expect } from './player';
import { foes, newRoom } from './saved';

export const grid = ({ page }) => page.getByRole('grid', { name: 'Board' });

/** Squares by their name, such as `C4`, or by a pattern. */
export const square = (phone, name) =>
  grid(phone).getByRole('gridcell', { name: typeof name === 'string' ? new RegExp(`(^|, )${name}(,|$)`) : name });

export const standsAt = (phone, who, where) =>
  expect(square(phone, who)).toHaveAccessibleName(new RegExp(`^${where},`));

/** One room, with the party's squares along its south wall. Each foe is its kind, its square and any figures of its own. */
export const roomWith = (width, height, ...all) => ({
  name: 'Arena',
  rooms: [
    {
      ...newRoom(
        'r',
        'The arena',
        all.map(([kindId, at, own]) => ({ kindId, kind: foes[kindId], at, own })),
      ),
      layout: { at: [0, 0], width, height, start: [0, 1, 2, 3].map((x) => [x, height - 1]) },
    },
  ],
});

/** Makes the hero in hand go this early in the order, with a move of at least 6. */
export const quicken = (game, AGI) => game.hero('edit-stats', { own: { AGI, Move: 5 } });
