import { expect, test } from 'vitest';
import { readFinds } from './typed-loot';

const TERMS = {
  items: ['Dagger', 'Shortbow', 'Hand Axe', 'Ball and Chain', '7 League Boots'],
  carried: ['Torch'],
  count: [1, 999],
  gold: [1, 9_999_999],
};
const understood = (typed) => {
  const { value, reason } = readFinds(typed, TERMS);
  return reason ?? value.map(({ gold, name, count }) => (gold ? `${gold} GP` : `${name} ×${count}`)).join(' | ');
};

test.each([
  ...['gold 50', '50 coins', '50gp', '50 GP.', '50g', 'Gold: 50', 'gp50', 'gold x50', 'coins (50)', '+50 gold'],
  ...[
    'fifty gold',
    '50 gold coins',
    '50 pieces of gold',
    '50 more gold',
    'another 50 gp',
    '50 gold each',
    '50 in gold',
  ],
  ...['we found 50 gold!', 'a pouch of 50 coins', 'chest with fifty gold', '20 gp and 30 gold', '５０　gold'],
])('“%s” is 50 gold', (typed) => {
  expect(understood(typed)).toBe('50 GP');
});

test.each(['1,500gp', '1,500 gp', '1,500g', '1500GP', '1 500gp', "1'500gp", 'gp1,500', '1,5k gp', '1,000gp, 500gp'])(
  '“%s” is 1,500 gold',
  (typed) => {
    expect(understood(typed)).toBe('1500 GP');
  },
);

test.each([
  ...['50 gp each', '50gp ea', '50 gold apiece', '50 gp a piece', '1,500gp each', '50 gp per gem', 'each 50 gp'],
  ...['at 50 gp each', '(50 gp each)', 'worth about 50 gp'],
])('“3 gems %s” is three gems, and no gold', (price) => {
  expect(understood(`3 gems ${price}`)).toBe(`gems ${price} ×3`);
});

test.each([
  ['3 gems, worth 50 gp each, 20 gp', 'gems, worth 50 gp each ×3 | 20 GP'],
  ['a key and 50 gp each', 'key ×1 | 50 GP'],
  ['2 potions 1,500gp', 'potions ×2 | 1500 GP'],
  ['100 gold and a dagger', '100 GP | dagger ×1'],
  ['2 healing potions, 50 gp', 'healing potions ×2 | 50 GP'],
  ['1,200 gold,3 gems', '1200 GP | gems ×3'],
  ['1 250 gp; rope', '1250 GP | rope ×1'],
  ['gold 50,2 gems', '50 GP | gems ×2'],
  ['1.5k gold', '1500 GP'],
  ['two hundred fifty gold', '250 GP'],
  ['a hundred and fifty gold', '150 GP'],
  ['a rope, a key, and an apple', 'rope ×1 | key ×1 | apple ×1'],
  ['rope & key + 5 gp plus map', 'rope ×1 | key ×1 | 5 GP | map ×1'],
  ['Found a key. Also 10 gold.', 'key ×1 | 10 GP'],
  ['- rope\n- 2 keys\n', 'rope ×1 | keys ×2'],
  ['2 potions 50 gp 3 gems', 'potions ×2 | 50 GP | gems ×3'],
  ['shortbow with 20 arrows', 'shortbow ×1 | arrows ×20'],
  ['rope,, key, ', 'rope ×1 | key ×1'],
  ['2 arrows, 3 arrow', 'arrows ×5'],
  ['hand, axe', 'hand ×1 | axe ×1'],
  ['2 ball and chains and a key', 'ball and chains ×2 | key ×1'],
  ['potion (red, and warm), key', 'potion (red, and warm) ×1 | key ×1'],
  ['2 “salt and pepper”, key', 'salt and pepper ×2 | key ×1'],
  ['rope/key+map', 'rope ×1 | key ×1 | map ×1'],
  ['daggers x2 wards x3 and gems x4', 'daggers ×2 | wards ×3 | gems ×4'],
  ['6" nail, about 5 golds', '6" nail ×1 | 5 GP'],
  ['sand and candy', 'sand ×1 | candy ×1'],
])('“%s” is the list %s', (typed, list) => {
  expect(understood(typed)).toBe(list);
});

test.each([
  ...['20 arrows', '20x arrows', '20 x arrows', 'x20 arrows', '20arrows', 'twenty arrows', '20 more arrows'],
  ...['arrows x20', 'arrows ×20', 'arrows (20)', 'arrows (x20)', 'arrows: 20', 'arrows - 20', 'arrows*20', 'arrows 20'],
])('“%s” is 20 arrows', (typed) => {
  expect(understood(typed)).toBe('arrows ×20');
});

test.each([
  ['a dozen eggs', 'eggs ×12'],
  ['half a dozen eggs', 'eggs ×6'],
  ['twenty-five nails', 'nails ×25'],
  ['a couple of gems', 'gems ×2'],
  ['a pair of daggers', 'daggers ×2'],
  ['dagger 2', 'dagger ×2'],
  ['3 torches', 'Torch ×3'],
  ['50 silver coins', 'silver coins ×50'],
  ['3 gold rings', 'gold rings ×3'],
  ['2 10 foot poles', '10 foot poles ×2'],
  ['2 gems worth 50 gp', 'gems worth 50 gp ×2'],
])('“%s” is %s', (typed, lot) => {
  expect(understood(typed)).toBe(lot);
});

test.each([
  ...['10 foot pole', '50ft rope', '50 feet of rope', 'two-handed sword', 'two handed sword', '7 league boots'],
  ...['Dagger +1', 'Dagger + 1', '+1 Longsword', 'sword (+1)', 'Box 7', 'level 3 scroll', 'pair of boots', '🗝'],
  ...['50 gp gem', 'ruby (100 gp)', 'gold ring', 'tent', 'St. Ida’s bell', 'Andiron', '1st key'],
])('“%s” is one thing of that name', (typed) => {
  expect(understood(typed)).toBe(`${typed} ×1`);
});

test.each([
  [' , ', 'Type what you found first.'],
  ['gold', 'How much gold?'],
  ['a dagger and some coins', 'How much gold?'],
  ['lots of gold', 'How much gold?'],
  ['50', 'For gold, type 50 gp.'],
  ['1,50 gp', 'a comma in “1,50” is out of place'],
  ['1, 500gp', 'a comma in “1, 500” is out of place'],
  ['1.500gp', 'could be a fraction or thousands'],
  ['3 gems, 50 gp each', '“50 gp each” could be a price or coins'],
  ['1,500xp', '“1,500xp” is experience'],
  ['2d6 gold', 'Roll 2d6 first'],
  ['30 gp and 20 xp', '“20 xp” is experience'],
  ['-50 gold', 'Gold must be a whole number from 1'],
  ['rope, 0 arrows', 'The count must be a whole number from 1 to 999.'],
  ['a'.repeat(61), 'A name can hold 60 characters'],
  ['rope, '.repeat(70), 'The list can hold 400 characters'],
])('list %# is refused whole: %s', (typed, reason) => {
  expect(readFinds(typed, TERMS).reason).toContain(reason);
});
