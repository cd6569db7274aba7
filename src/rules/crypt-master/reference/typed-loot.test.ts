import { expect, test } from 'vitest';
import { after, alone, BOOK, hero, sheet, using } from '../scene.fixture';
import { readLoot } from './typed-loot';

function read(typed, who = hero('thief'), book = BOOK) {
  const { value, reason } = readLoot(book, who, typed);
  return { value: value?.length === 1 ? value[0] : value, reason };
}

test('every item is read as itself, in the plural too', () => {
  for (const [item, { name }] of BOOK.items) {
    expect(read(name.toUpperCase()).value).toMatchObject({ item, count: 1 });
    expect(read(`3 ${name}s`).value).toMatchObject({ item, count: 3 });
  }
});

test.each([
  ['Elixer of Speed', 'elixir-of-speed', 1],
  ['speed elixir', 'elixir-of-speed', 1],
  ['Short Bow', 'shortbow', 1],
  ['Wards', 'ward', 1],
  ['Leather Armour', 'leather-armor', 1],
  ['chainmail', 'chain-mail', 1],
  ['a sheild', 'shield', 1],
  ['two staves', 'staff', 2],
  ['2 potions of healing', 'healing-potion', 2],
  ['3x Ward', 'ward', 3],
  ['daggers x4', 'dagger', 4],
  ['Battle axe (2)', 'battleaxe', 2],
  ['２ daggers', 'dagger', 2],
])('“%s” is %s, %i of them', (typed, item, count) => {
  expect(read(typed).value).toMatchObject({ item, count });
});

test.each([
  ['heal', ['healing-potion', 'potion-of-restoration']],
  ['sword', ['shortsword', 'broadsword', 'longsword']],
  ['helmet', ['small-helm', 'greathelm']],
  ['axe', ['hand-axe', 'battleaxe']],
  ['2 axes', ['hand-axe', 'battleaxe']],
  ['a bow', ['shortbow', 'longbow', 'crossbow']],
  ['morning st', ['morningstar']],
  ['antidote', ['herbal-remedy', 'antitoxin']],
  ['torch', ['lamp']],
  ['plate', ['plate-mail']],
  ['cure poison', ['herbal-remedy']],
])('“%s” is no item until the player picks among %j', (typed, candidates) => {
  expect(read(typed).value).toMatchObject({ item: undefined, candidates });
});

test.each([
  ['20 arrows', 'arrows', 20],
  ['3 rations', 'rations', 3],
  ['tar', 'tar', 1],
  ['wand', 'wand', 1],
  ['10 foot pole', '10 foot pole', 1],
  ['Dagger +1', 'Dagger +1', 1],
  ['+1 Longsword', '+1 Longsword', 1],
  ['Elixir of Sleep', 'Elixir of Sleep', 1],
  ['3 gold rings', 'gold rings', 3],
  ['Box 7', 'Box 7', 1],
  ['🗝', '🗝', 1],
])('“%s” is the text %s, %i of them', (typed, name, count) => {
  expect(read(typed).value).toEqual({ name, count, candidates: [] });
});

test('gold goes to the purse, and a bad count is explained', () => {
  expect(['50gp', '1,200 gold pieces'].map((typed) => read(typed).value)).toEqual([{ gold: 50 }, { gold: 1200 }]);
  for (const typed of ['0 arrows', '1000 arrows', '-2 arrows', '2.5 arrows'])
    expect(read(typed).reason).toBe('The count must be a whole number from 1 to 999.');
});

test('each thing in a list is matched by itself', () => {
  expect(read('2 healing potions, 50 gp, an axe and 3 rations').value).toMatchObject([
    { item: 'healing-potion', count: 2 },
    { gold: 50 },
    { item: undefined, candidates: ['hand-axe', 'battleaxe'] },
    { name: 'rations', count: 3, candidates: [] },
  ]);
});

test('a homebrew name keeps its own number, and a name that two items share is a choice', () => {
  const items = new Map(BOOK.items).set('boots', { name: '7 League Boots' }).set('mine', { name: 'Dagger' });
  expect(read('7 league boots', undefined, { ...BOOK, items }).value).toMatchObject({ item: 'boots', count: 1 });
  expect(read('dagger', undefined, { ...BOOK, items }).value).toMatchObject({
    item: undefined,
    candidates: ['dagger', 'mine'],
  });
});

test('20 arrows, less one, and 5 more, are one row of 24 whose count can be set', () => {
  const find = (scene, typed) => {
    const { name, count } = read(typed, scene.creatures.get('me')).value;
    return after(scene, { type: 'loot', found: { name }, count });
  };
  const scene = find(after(find(alone('wizard'), '20 arrows'), using('loot:arrows')), '5 more Arrow');
  expect(sheet(scene).gear.slice(1)).toMatchObject([{ name: 'arrows', count: 24 }]);
  const counted = (count) => sheet(after(scene, { type: 'recount', item: 'loot:arrows', count })).gear[1]?.count;
  expect([30, 7, 0].map(counted)).toEqual([30, 7, undefined]);
});
