import { expect, test } from 'vitest';
import { attempt, finish } from './given-dice.fixture';
import { readFace, readTotal, totalPrompt } from './requests';
import { rollTray } from './tray';

test.each([
  ['3d6+2', 'What is 3d6+2 in all, counting the +2?', '12', '12'],
  ['3d6+2', 'What is 3d6+2 in all, counting the +2?', '20', '20'],
  ['2d6-1', 'What is 2d6−1 in all, counting the −1?', '1', '1'],
  ['2d8', 'Add up the 2d8 alone, with no bonus.', '9', '9'],
  ['2d6-5', 'Add up the 2d6 alone, with no bonus.', '3', '−2'],
  ['10-2d4', 'Add up the 2d4 alone, with no bonus.', '3', '7'],
])('for %s the pad asks “%s”, and %s gives %s', (notation, prompt, typed, result) => {
  const { request } = attempt(rollTray(notation));
  expect(totalPrompt(request)).toBe(prompt);
  expect(finish(rollTray(notation), [readTotal(request, typed).value]).text).toBe(result);
});

test('a total that the roll cannot make is refused with its range', () => {
  expect(readTotal(attempt(rollTray('3d6+2')).request, '4').reason).toContain('from 5 to 20');
});

test('two kinds of dice are totalled apart, and the bonus is added once', () => {
  expect(totalPrompt(attempt(rollTray('2d8+2d4+3'), [9]).request)).toContain('2d4 alone');
  expect(finish(rollTray('2d8+2d4+3'), [9, 5]).text).toBe('17');
});

test.each([
  [100, '00', 100],
  [100, '00 0', 100],
  [100, '100', 100],
  [100, '07', 7],
  [100, '0', undefined],
  [30, '00', undefined],
])('on a d%i, “%s” reads as %s', (sides, typed, face) => {
  expect(readFace(sides, typed).value).toBe(face);
});
