import { expect, test } from 'vitest';
import { newId, rollDie } from './random';

const words =
  (...values) =>
  () =>
    values.shift();

test('the words that would favour low faces are thrown away', () => {
  // 2³² leaves 4 over when divided by 6, so the top four words are unfair.
  expect(rollDie(6, words(2 ** 32 - 5))).toBe(6);
  expect(rollDie(6, words(2 ** 32 - 4, 2 ** 32 - 1, 8))).toBe(3);
});

test('a die that divides 2³² throws nothing away', () => {
  expect(rollDie(8, words(2 ** 32 - 1))).toBe(8);
  expect(rollDie(8, words(0))).toBe(1);
});

test('ids are safe in an address', () => {
  expect(newId()).toMatch(/^[a-z0-9]{14}$/);
});
