import { expect, test } from 'vitest';
import { pathShown } from './motion';

const walkOf = (...columns) => ({ type: 'walked', who: { id: 'kay' }, path: columns.map((column) => [column, 0]) });

test('a piece’s last walk stops where it stands, and an earlier one is shown whole', () => {
  const events = [walkOf(0, 1, 2), walkOf(2, 1, 0)];
  expect(events.map((walk) => pathShown(events, walk, [1, 0]).length)).toEqual([3, 2]);
});
