import { encodeQR } from 'qr';
import { expect, test } from 'vitest';
import { gatherParts, LONGEST_IN_PARTS, partsOf } from './parts';

const codeOf = (length, end) => `CC3-${length}-${'PABCDEFG234567'.repeat(length)}`.slice(0, length - 6) + end;

test('parts are gathered in any order, with repeats, and never mixed with those of another code', () => {
  const [code, other] = [codeOf(1300, 'AAAAAA'), codeOf(1300, 'BBBBBB')];
  const [one, two, three] = partsOf(code);
  expect([partsOf(other)[1], three, three, one, two, 'a link'].map(gatherParts())).toEqual([
    ...[1, 1, 1, 2].map((seen) => ({ seen, count: 3 })),
    { whole: code },
    { whole: 'a link' },
  ]);
});

test('no part of the longest code is finer than 65 squares a side', () => {
  const sides = partsOf(codeOf(LONGEST_IN_PARTS, 'AAAAAA')).map(
    (part) => encodeQR(part, 'raw', { ecc: 'low', border: 1 }).length - 2,
  );
  expect(Math.max(...sides)).toBeLessThanOrEqual(65);
});
