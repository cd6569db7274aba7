import { expect, test } from 'vitest';
import { BOOK, hero } from '../scene.fixture';
import { readPaperFigure } from './paper-figures';

test.each([
  ['knight', 'ATT', '1/3', 1],
  ['knight', 'DEF', ' 1 / 2 ', 1],
  ['wizard', 'ATT', '0/1', 0],
  ['knight', 'ATT', '2', 2],
  ['paladin', 'DEF', '0/1', 1],
  ['mage-warrior', 'DEF', '0/1', 1],
  ['knight', 'DEF', '0/1', 0],
])('a %s’s %s of “%s” is %i without gear', (classId, stat, typed, value) => {
  expect(readPaperFigure(BOOK, hero(classId), stat, typed)).toEqual({ ok: true, value });
});

test.each([
  ['ATT', '1/'],
  ['ATT', '1/2/3'],
  ['DEF', 'a/b'],
  ['HP', '3/7'],
])('%s “%s” is refused by name', (stat, typed) => {
  expect(readPaperFigure(BOOK, hero('knight'), stat, typed).reason).toMatch(`${stat} must be a whole number`);
});
