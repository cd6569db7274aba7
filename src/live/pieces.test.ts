import { expect, test } from 'vitest';
import { cutUp, joinUp } from './direct';
import { LIMITS } from './packets';

test('long packets cross in small pieces, even through a letter, and one that is too long is dropped', () => {
  const texts = ['short', `x${'💀'.repeat(100_000)}`, 'x'.repeat(16_000), '€'.repeat(LIMITS.packet)];
  const pieces = ['x'.repeat(4 * LIMITS.packet), ...texts].flatMap(cutUp);
  const heard = [];
  pieces.forEach(joinUp((text) => heard.push(text)));
  expect(heard).toEqual(texts);
  expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(16_384);
});
