import * as v from 'valibot';
import { expect, test } from 'vitest';
import { itemSchema } from '../model/content';
import { after, alone, BOOK, hero, play, sceneOf, sheet, tryTo, using } from '../scene.fixture';

const buy = (item) => ({ type: 'buy', item });
const shopper = alone('barbarian', { gold: 1000, gear: [] });

// Bonus, class, whether it reaches adjacent, diagonal and ranged, and cost.
const WEAPONS = [
  ['dagger', 1, 'A', 'YNY', 30],
  ['staff', 1, 'A/2h', 'YYN', 80],
  ['blowgun', 1, 'A', 'NNY', 100],
  ['mace', 2, 'B', 'YNN', 125],
  ['shortsword', 2, 'B', 'YNN', 150],
  ['hand-axe', 2, 'B', 'YNN', 200],
  ['shortbow', 2, 'B/2h', 'NNY', 250],
  ['broadsword', 3, 'B', 'YNN', 300],
  ['longsword', 3, 'B', 'YYN', 350],
  ['morningstar', 3, 'B', 'YYN', 325],
  ['longbow', 3, 'B/2h', 'NNY', 400],
  ['battleaxe', 4, 'C/2h', 'YNN', 500],
  ['crossbow', 4, 'B/2h', 'NNY', 600],
  ['halberd', 4, 'C/2h', 'NYN', 600],
];

test.each(WEAPONS)('a %s adds %i dice', (id, bonus, grade, reaches, cost) => {
  const item = BOOK.items.get(id);
  expect(item.grade + (item.twoHanded ? '/2h' : '')).toBe(grade);
  expect(['adjacent', 'diagonal', 'ranged'].map((way) => (item.reach.includes(way) ? 'Y' : 'N')).join('')).toBe(
    reaches,
  );
  expect(sheet(after(shopper, buy(id)))).toMatchObject({ ATT: 1 + bonus, gold: 1000 - cost });
});

const WORN = [
  ['leather-armor', 'A', 200, { DEF: 2 }],
  ['chain-mail', 'B', 450, { DEF: 3, Move: -1 }],
  ['plate-mail', 'C', 700, { DEF: 4, Move: -3, DEX: 2 }],
  ['small-helm', 'B', 150, { DEF: 2 }],
  ['greathelm', 'C', 300, { DEF: 3, INT: 3 }],
  ['shield', 'B', 150, { DEF: 2 }],
  ['amulet-of-strength', undefined, 400, { STR: 9 }],
  ['amulet-of-constitution', undefined, 400, { CON: 8 }],
  ['amulet-of-dexterity', undefined, 400, { DEX: 5 }],
  ['amulet-of-intelligence', undefined, 400, { INT: 5 }],
  ['amulet-of-agility', undefined, 400, { AGI: 6 }],
  ['amulet-of-charisma', undefined, 400, { CHA: 5 }],
];

test.each(WORN)('a Barbarian wears %s', (id, grade, cost, stats) => {
  const bare = { HP: 8, STR: 8, CON: 7, DEX: 4, INT: 4, AGI: 5, CHA: 4, ATT: 1, DEF: 1, Move: 0 };
  expect(BOOK.items.get(id)).toMatchObject(grade ? { grade, shop: 'Armory' } : { shop: 'Mage Guild' });
  expect(sheet(after(shopper, buy(id)))).toMatchObject({ ...bare, ...stats, gold: 1000 - cost });
});

// Used by a poisoned and diseased Barbarian (CON 7, DEX 4) with 10 damage of 18.
const USED = [
  ['fire-ash', 'Armory', 75, [], 'Tell the GM: 1 damage, with no defence', {}],
  ['lamp', 'Armory', 150, [], '6 squares', { items: ['lamp'] }],
  ['tool-kit', 'Armory', 300, [4], /^Success.*disarmed/, { items: ['tool-kit'] }],
  ['tool-kit', 'Armory', 300, [5], /^Failed/, { items: ['tool-kit'] }],
  ['tool-kit', 'Armory', 300, [12], /^Critical failure.*goes off/, { items: ['tool-kit'] }],

  ['healing-potion', 'Mage Guild', 200, [], 'heals 3', { damage: 7 }],
  ['potion-of-restoration', 'Mage Guild', 500, [], 'heals 8', { damage: 2 }],
  ['herbal-remedy', 'Mage Guild', 50, [10], /^Success/, { ailments: ['disease'] }],
  ['herbal-remedy', 'Mage Guild', 50, [11], /^Failed/, { ailments: ['poison', 'disease'] }],
  ['antitoxin', 'Mage Guild', 150, [7], /^Success/, { ailments: ['poison'] }],
  ['antitoxin', 'Mage Guild', 150, [8], /^Failed/, { ailments: ['poison', 'disease'] }],
  ['dispel-scroll', 'Mage Guild', 150, [], 'does nothing', {}],
  ['elixir-of-beastspeak', 'Mage Guild', 200, [], 'animal', {}],
  ['elixir-of-speed', 'Mage Guild', 200, [], '3 movement rolls', { Move: 4 }],
];

test.each(USED)('%s, from the %s for %i, is used with %j', (id, shop, cost, given, words, left) => {
  const fields = { gold: cost, gear: [], changes: { HP: 10 }, damage: 10, ailments: ['poison', 'disease'] };
  const { state, text } = play(after(alone('barbarian', fields), buy(id)), using(id), given);
  expect([BOOK.items.get(id).shop, text]).toEqual([shop, expect.stringMatching(words)]);
  expect(sheet(state)).toMatchObject({ gold: 0, items: [], ...left });
});

test('a Lamp is sold full, and each later quest uses one Lamp Oil, from the Armory for 150', () => {
  const QUEST = { type: 'new-quest' };
  const lit = after(
    alone('barbarian', { gold: 300, gear: [] }),
    buy('lamp'),
    buy('lamp-oil'),
    using('lamp'),
    using('lamp'),
  );
  expect([BOOK.items.get('lamp-oil').shop, sheet(lit)]).toMatchObject([
    'Armory',
    { gold: 0, items: ['lamp', 'lamp-oil'] },
  ]);
  expect(tryTo(lit, using('lamp-oil')).reason).toMatch('nothing that needs filling');
  for (const moves of [[using('lamp')], [using('lamp-oil'), using('lamp')]]) {
    const second = after(lit, QUEST, ...moves);
    expect(sheet(second).items).toEqual(['lamp']);
    expect(tryTo(after(second, QUEST), using('lamp')).reason).toBe('The Lamp is dry, and needs Lamp Oil.');
  }
});

test('a Ward, from the Mage Guild for 200, is only carried', () => {
  expect(BOOK.items.get('ward')).toMatchObject({ shop: 'Mage Guild', price: 200, wards: true });
  expect(BOOK.items.get('ward').use).toBeUndefined();
});

test('the tables above cover all else that is sold, and each item would pass as homebrew', () => {
  const covered = new Set([...WEAPONS, ...WORN, ...USED].map(([id]) => id));
  expect([...BOOK.items.keys()].filter((id) => !covered.has(id))).toEqual(['shinraken', 'lamp-oil', 'ward']);
  expect([...BOOK.items.values()].filter((item) => v.is(itemSchema, item))).toHaveLength(14 + 6 + 4 + 8 + 6 + 1);
});

test.each([
  ['healing-potion', ['ally'], 'Thief has 5 of 6'],
  ['healing-potion', ['elsewhere'], 'Tell them: heal 3'],
  ['herbal-remedy', ['ally', 9], 'Thief: cured of poison'],
  ['herbal-remedy', ['elsewhere'], 'Tell them: if the target passes CON + 3, cured of poison'],
])('%s is shared with %j', (item, given, words) => {
  const ally = hero('thief', { damage: 4, ailments: ['poison'] });
  const scene = sceneOf({ me: hero('wizard', { carries: [item] }), ally });
  const { state, text } = play(scene, { ...using(item), share: true }, given);
  expect([text, sheet(state).items]).toEqual([expect.stringContaining(words), ['dagger']]);
});
