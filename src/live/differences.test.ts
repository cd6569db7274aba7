import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDifference, differenceOf } from './deliveries';

test('a difference rebuilds the later version, whatever the two are', () => {
  const text = fc.array(fc.constantFrom('{"a":1}', ',', ']', '[💀', '}', '"x')).map((parts) => parts.join(''));
  const rebuilds = (before, after) => applyDifference(before, differenceOf(before, after), Infinity) === after;
  fc.assert(fc.property(text, text, rebuilds), { seed: 1, numRuns: 500 });
});

test('a list that slides along costs about its new entry', () => {
  const list = (from) => JSON.stringify(Array.from({ length: 40 }, (_, id) => ({ id: from + id, text: 'A blow' })));
  expect(differenceOf(list(0), list(1)).length).toBeLessThan(100);
});

test.each(['', '{}', '[[0]]', '[[-1,2]]', '[[0,4],[0,4],[0,4]]'])('%s is malformed or too long', (difference) => {
  expect(applyDifference('1234', difference, 10)).toBeUndefined();
});
