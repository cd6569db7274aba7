import { expect, test } from 'vitest';
import { leastCost } from '../queries/spell-costs';
import { BOOK, hero } from '../scene.fixture';
import { handySpells } from './useful-spells';

const idsFor = (classId, fields) => handySpells(BOOK, hero(classId, fields)).map(([id]) => id);
const cast = (...spells) => spells.map((spell) => ({ spell, name: spell, targets: [] }));

test('a new caster has an attack or a healing to hand, and a fighter has nothing', () => {
  expect(idsFor('wizard', { mana: 12 })).toEqual(['mana-bolt', 'fear']);
  expect(idsFor('cleric', { mana: 12 })).toContain('lesser-heal');
  expect(idsFor('knight', {})).toEqual([]);
});

test('the last spell and a pinned one come first, and casting either moves neither', () => {
  const [pinned, mana] = [['light'], 20];
  const before = idsFor('wizard', { mana, pinned, recent: cast('fireball', 'fear') });
  expect(before.toSorted()).toEqual(['fireball', 'light']);
  expect(idsFor('wizard', { mana, pinned, recent: cast('light', 'fireball', 'fear') })).toEqual(before);
});

test.each(['wizard', 'cleric', 'bard', 'paladin', 'mage-warrior'])('a %s can pay for each of them', (classId) => {
  for (let mana = 0; mana <= 12; mana++) {
    const spells = handySpells(BOOK, hero(classId, { mana, level: 3, recent: cast('fireball'), pinned: ['haste'] }));
    expect(spells.filter(([, { cost }]) => leastCost(cost) > mana)).toEqual([]);
    if (mana >= 4) expect(spells).toHaveLength(2);
  }
});
