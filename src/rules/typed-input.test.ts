import { expect, test } from 'vitest';
import { readName, readNumber } from './typed-input';

test.each([
  ['42', 42],
  [' +3 ', 3],
  ['− 2', -2],
  ['-0', 0],
  ['1,250', 1250],
  ['1 250', 1250],
  ['42 GP', 42],
  ['3.0', 3],
  ['１２', 12],
  ['9999', 9999],
])('reads “%s” as %i', (typed, value) => {
  expect(readNumber('Gold', typed, [-9, 9999])).toEqual({ ok: true, value });
});

test.each([
  '',
  ' ',
  'abc',
  '1.5',
  '1e99',
  '1e2',
  '0x10',
  '1,25',
  '1.250',
  '--1',
  'NaN',
  '10000',
  '-10',
  '9'.repeat(400),
])('refuses number %#, and names the field', (typed) => {
  expect(readNumber('Damage', typed, [-9, 9999])).toEqual({ ok: false, reason: expect.stringMatching(/^Damage/) });
});

test.each([
  [' Zoë 🗡 ', 'Zoë 🗡'],
  ['a'.repeat(60), 'a'.repeat(60)],
  ['🗡'.repeat(60), '🗡'.repeat(60)],
])('accepts name %#', (typed, value) => {
  expect(readName(typed)).toEqual({ ok: true, value });
});

test.each([
  ['', 'Type a name'],
  [' \t', 'Type a name'],
  ['\u200b', 'Type a name'],
  ['a'.repeat(61), 'can hold 60 characters'],
])('refuses name %#', (typed, reason) => {
  expect(readName(typed).reason).toContain(reason);
});
