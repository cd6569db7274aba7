import { expect, test } from 'vitest';
import { readThresholds } from './level-table';

test.each([
  ['100; 250; 1,000', [100, 250, 1000]],
  ['100, 250, 1,000,', [100, 250, 1000]],
  [' 100  250 1000 ', [100, 250, 1000]],
  ['50,120,1000', [50, 120, 1000]],
  ['100 XP; 1 000 XP', [100, 1000]],
  ['', []],
])('%j reads as %j', (typed, thresholds) => {
  expect(readThresholds(typed)).toEqual({ ok: true, value: thresholds });
});

test.each([
  ['100,250', 'one number or several'],
  ['250; 100', 'Level 3'],
  ['lots', 'Level 2'],
])('%j is refused, naming %j', (typed, cause) => {
  expect(readThresholds(typed).reason).toContain(cause);
});
