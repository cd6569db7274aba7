import { expect, test } from 'vitest';
import { alone, play, sheet, tryTo } from '../../scene.fixture';

const finding = (...found) => ({ type: 'loot', found });
const potions = { item: 'healing-potion', count: 2 };

test('a list of items, text and gold is one action, whose result names all of it', () => {
  const list = finding(potions, { gold: 1200 }, { name: 'rope', count: 1 }, { item: 'leather-armor', count: 1 });
  const { state, report } = play(alone('wizard', { gold: 5 }), list);
  expect(sheet(state)).toMatchObject({
    gold: 1205,
    items: ['dagger', 'healing-potion', 'healing-potion', 'loot:rope', 'leather-armor'],
  });
  expect(report).toMatchObject({
    headline: 'Loot added',

    lines: ['Healing Potion ×2, 1,200 GP, rope and Leather Armor.', 'The purse holds 1,205.', 'DEF 1 → 2.'],
  });
});

test('a list of one reads as that thing alone', () => {
  expect(play(alone('wizard'), finding(potions)).report.headline).toBe('Healing Potion ×2 added');
  expect(play(alone('wizard'), finding({ gold: 50 })).report.headline).toBe('Found 50 gold');
});

test('one thing that does not fit refuses the whole list, as does an empty list', () => {
  const daggers = { item: 'dagger', count: 999 };
  expect(tryTo(alone('wizard'), finding({ gold: 50 }, daggers)).reason).toContain('The number of Dagger');
  expect(tryTo(alone('wizard'), finding()).reason).toContain('Type what you found');
});
