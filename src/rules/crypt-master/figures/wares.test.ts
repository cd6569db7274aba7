import { expect, test } from 'vitest';
import { BOOK, hero } from '../scene.fixture';
import { waresFor } from './wares';

const idsOf = (wares) => wares.map(([id]) => id);

test('a Wizard with 100 GP sees first what grade A and the purse allow, then the nearest to save for', () => {
  const { ready, dear, unfit } = waresFor(BOOK, hero('wizard', { gold: 100 }), ['Armory']);
  expect(idsOf(ready)).toEqual(['dagger', 'staff', 'blowgun', 'fire-ash']);
  expect(idsOf(dear)).toEqual(['lamp', 'lamp-oil', 'leather-armor', 'tool-kit']);
  expect(unfit).toHaveLength(16);
});

test('what a Knight can afford counts his discount', () => {
  expect(idsOf(waresFor(BOOK, hero('knight', { gold: 467 }), ['Armory']).ready)).toContain('plate-mail');
});
