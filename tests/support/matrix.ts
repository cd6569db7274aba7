// What `npm test` leaves to `npm run test:full`.
import { test } from '@playwright/test';
import { PASSES } from './access';
import { SIZES } from './layout';

/** For a slow test that only `npm run test:full` runs. Its feature needs another test. */
export const FULL = { tag: '@full' };

/** For a test that both run, each with its own `matrix`. */
export const MATRIX = { tag: '@matrix' };

/** The sizes of phone to try, and axe's passes. */
export function matrix() {
  const { tags, config } = test.info();
  if (!tags.includes(MATRIX.tag)) throw new Error('Give this test MATRIX, or the whole matrix will never be run.');
  if (config.metadata.full) return { isFull: true, sizes: SIZES, passes: PASSES };
  return { sizes: { smallest: SIZES.smallest, sideways: SIZES.sideways }, passes: PASSES.slice(0, 1) };
}
