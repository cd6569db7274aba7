import { expect, test } from 'vitest';
import { BOOK, hero } from '../scene.fixture';
import { waresFor } from './wares';

const idsOf = (wares) => wares.map(([id]) => id);

test('a Wizard with 100 GP sees first what is of use and within grade A and the purse, then the nearest to save for', () => {
  const { ready, noBetter, dear, unfit } = waresFor(BOOK, hero('wizard', { gold: 100 }), ['Armory']);
  expect(idsOf(ready)).toEqual(['fire-ash']);
  expect(idsOf(noBetter)).toEqual(['dagger', 'staff', 'blowgun']);
  expect(idsOf(dear)).toEqual(['lamp', 'lamp-oil', 'leather-armor', 'tool-kit']);
  expect(unfit).toHaveLength(16);
});

test('what a Knight can afford counts his discount', () => {
  expect(idsOf(waresFor(BOOK, hero('knight', { gold: 467 }), ['Armory']).ready)).toContain('plate-mail');
});

test('upgrades lead, the most dice first and then the cheapest; supplies follow', () => {
  const { ready } = waresFor(BOOK, hero('thief', { gold: 300, gear: [] }), ['Armory']);
  expect(idsOf(ready).slice(0, 3)).toEqual(['broadsword', 'mace', 'shortsword']);
  expect(idsOf(ready).slice(-4)).toEqual(['fire-ash', 'lamp', 'tool-kit', 'lamp-oil']);
});

test('nothing is an upgrade beside something as good in the pack', () => {
  const knight = hero('knight', { gold: 2000, carries: ['longsword', 'amulet-of-strength'] });
  const { ready, noBetter } = waresFor(BOOK, knight, ['Armory', 'Mage Guild']);
  expect(idsOf(noBetter)).toEqual(expect.arrayContaining(['broadsword', 'leather-armor', 'amulet-of-strength']));
  expect(idsOf(ready)).toEqual(expect.arrayContaining(['battleaxe', 'chain-mail', 'amulet-of-agility']));
});
