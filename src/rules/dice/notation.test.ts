import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, finish } from './given-dice.fixture';
import { diceOf, rangeOf, readDice, writeDice } from './notation';
import { resolve } from './resolve';
import { rollTray } from './tray';

test.each([
  ['3d6+2', '3d6+2', [5, 20]],
  ['2d6-1', '2d6−1', [1, 11]],
  ['2D6 − 1', '2d6−1', [1, 11]],
  [' d8 +2', '1d8+2', [3, 10]],
  ['d%', '1d100', [1, 100]],
  ['2d8 - 1d4', '2d8−1d4', [-2, 15]],
  ['100d1000', '100d1000', [100, 100_000]],
  ['7', '7', [7, 7]],
  ['1d20+-5', '1d20−5', [-4, 15]],
  ['1d20 + −5', '1d20−5', [-4, 15]],
  ['1d20--5', '1d20+5', [6, 25]],
  ['1d20-+1d4', '1d20−1d4', [-3, 19]],
])('reads “%s” as %s', (typed, written, range) => {
  expect([writeDice(diceOf(typed)), rangeOf(diceOf(typed))]).toEqual([written, range]);
});

test.each([
  ['2d', 'how many sides'],
  ['', 'Type a roll'],
  ['101d6', '1 to 100 dice'],
  ['60d6+41d4', '1 to 100 dice'],
  ['0d6', '1 to 100 dice'],
  ['101c', '1 to 100 dice'],
  ['0c', '1 to 100 dice'],
  ['2c-2', '1 to 100 dice'],
  ['4c+1d6', 'Combat dice add only'],
  ['4c+', 'Combat dice add only'],
  ['1d1001', '1,000 sides'],
  ['1d0', '1,000 sides'],
  ['2d6+', 'not a die'],
  ['1.5d6', 'not a die'],
  ['2d6 3', 'not a die'],
  ['5', 'no dice'],
])('the tray explains “%s”', (typed, reason) => {
  expect(attempt(rollTray(typed)).reason).toContain(reason);
});

test.each([
  ['3d6+2', [[2, 5, 3]], '12'],
  ['2d6-1', [[3, 4]], '6'],
  ['2D6 − 1', [7], '6'],
  [' d8 +2', [8], '10'],
  ['1d4-1d6', [1, 6], '−5'],
  ['6 combat dice', [[1, 2, 3, 4, 5, 6]], '3 skulls | 2 white shields and 1 black shield.'],
  ['4c', [1], '1 skull'],
  ['4c+1', [[1, 1, 1, 4, 6]], '3 skulls | 1 white shield and 1 black shield.'],
  ['2c + c − 2', [[1]], '1 skull | 0 white shields and 0 black shields.'],
  [Array(60).fill('d6').join('+'), Array(60).fill(2), '120'],
])('the tray rolls case %#', (typed, given, text) => {
  expect(finish(rollTray(typed), given).text).toBe(text);
});

const pieces = [
  'd',
  'D',
  'c',
  '+',
  '-',
  '−',
  ' ',
  '%',
  '.',
  '0',
  '1',
  '2',
  '6',
  '20',
  '100',
  '1000',
  '９',
  'd6',
  '+d4',
];
const typing = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }),
  fc.string({ unit: fc.constantFrom('+d6', '-d%', '+1'), maxLength: 70, size: 'max' }),
);

test('whatever is typed, the tray rolls within the notation’s range or gives a reason', () => {
  const highest = ({ count, sides = 6 }) => ({ faces: Array(count).fill(sides) });
  fc.assert(
    fc.property(typing, (typed) => {
      const [reading, outcome] = [readDice(typed), resolve(rollTray(typed), highest)];
      if (outcome.status !== 'done') expect(outcome.reason).toMatch(/\.$/);
      else if (reading.ok) {
        const [least, most] = rangeOf(reading.value);
        expect(Number(outcome.report.headline.replace('−', '-'))).toSatisfy((total) => total >= least && total <= most);
      } else expect(outcome.report.headline).toMatch(/skull/);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
