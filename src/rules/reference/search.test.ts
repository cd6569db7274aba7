import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { answerIn, excerptOf } from './answer';
import { search } from './search';
import { indexOf } from './search-index';
import { orderOf } from './sorting';

const entry = (id, title, text, rest = {}) => ({
  id,
  game: 'crypt-master',
  title,
  kind: 'rule',
  labels: ['Rule'],
  text,
  ...rest,
});
const prices = {
  caption: 'Prices',
  columns: ['Ware', 'GP', 'Drop', 'Move'],
  rows: [
    ['Rope', '1,200', '3d6', '−1'],
    ['Anvil', '90', '1d20', '+2'],
    ['Mule', '–', '0', '−3'],
  ],
};
const market = entry('market', 'Market', 'Sells wares.', {
  tables: [prices],
  rulings: [{ text: 'Haggling is allowed.' }, { text: 'It shuts at dusk.' }],
});
const index = indexOf([
  entry('lightning', 'Lightning', 'A bolt of light, and more light.'),
  entry('light', 'Light', 'Brightens a room.'),
  entry('armor', 'Armor', 'Stops blows.'),
  entry('their-armor', 'Armor', 'Stops blows.', { game: 'realmz' }),
  entry('longsword', 'Longsword', 'Slays a monster.'),
  entry('wall', 'Wall of Fire', 'Burns.'),
  entry('zoe', 'Zoë’s Charm', 'Beguiles.'),
  market,
]);
const find = (query, game = 'crypt-master') => search(index, query, game);

test.each([
  ['light', 'light'],
  ['lightn', 'lightning'],
  ['lihgtning', 'lightning'],
  ['  ARMOURS ', 'armor'],
  ['long sword', 'longsword'],
  ['walloffire', 'wall'],
  ['firewall', 'wall'],
  ["zoe's", 'zoe'],
  ['what kills an enemy?', 'longsword'],
  ['anvil', 'market'],
])('%s finds %s first', (query, id) => {
  expect(find(query)).toMatchObject({ nearest: false, entries: expect.toSatisfy(([first]) => first.id === id) });
});

test('the game being played comes first, unless the query names the other', () => {
  expect(find('armor').entries.map(({ id }) => id)).toEqual(['armor', 'their-armor']);
  expect(find('armor', 'realmz').entries.map(({ id }) => id)).toEqual(['their-armor', 'armor']);
  expect(find('realmz armor').entries[0].id).toBe('their-armor');
});

test('with no match it offers the nearest names, and says so', () => {
  const { nearest, entries } = find('mxxrkxxt');
  expect([nearest, entries[0].id]).toEqual([true, 'market']);
});

test('any text at all gets an answer, from a bounded number of words', () => {
  const awkward = ['__proto__ constructor', '<b>(.*', 'x'.repeat(10_000), 'light wall '.repeat(1000), '🗡'];
  fc.assert(
    fc.property(fc.string({ unit: 'binary', minLength: 1 }), (query) => {
      expect(find(query).entries.length).toBeGreaterThan(0);
      expect(find(query).words.length).toBeLessThanOrEqual(12);
    }),
    { examples: awkward.map((query) => [query]) },
  );
});

describe('the answer', () => {
  const inn = entry('inn', 'Inn', 'A bed for the night. Resting takes 3 turns.', {
    replies: ['It costs 5 GP.'],
    stats: [['HP', 9]],
    rulings: [{ text: 'Dogs are welcome. It shuts at dusk.' }],
  });
  const ask = (query) => search(indexOf([inn]), query, 'crypt-master');

  test.each([
    ['inn', undefined],
    ['a bed at the inn', undefined],
    ['how long is the inn', 'Resting takes 3 turns.'],
    ['how much is the inn', 'It costs 5 GP.'],
    ['inn hit points', 'HP 9'],
    ['does the inn shut at dusk', 'It shuts at dusk.'],
  ])('to “%s” is %s', (query, line) => {
    expect(answerIn(inn, ask(query))?.text).toBe(line);
  });

  test('says when it is a ruling, and is not repeated under itself', () => {
    const question = ask('inn at dusk');
    const answer = answerIn(inn, question);
    expect(answer.ruling).toBe(inn.rulings[0]);
    expect(excerptOf(inn, question, answer)).toMatchObject({
      text: inn.text,
      rulings: [{ text: 'Dogs are welcome.' }],
    });
  });
});

test('an excerpt keeps a short table whole, and of a long one the rows that were asked for', () => {
  expect(excerptOf(market, find('anvil'))).toMatchObject({ tables: [prices], rulings: market.rulings });
  const long = { ...prices, rows: [...prices.rows, ...Array(20).fill(prices.rows[0])] };
  expect(excerptOf({ ...market, tables: [long] }, find('anvil')).tables).toMatchObject([
    { caption: 'Prices (1 of 23 rows)', rows: [prices.rows[1]] },
  ]);
});

test.each([
  [0, false, [1, 2, 0]],
  [1, false, [2, 1, 0]],
  [1, true, [0, 1, 2]],
  [2, false, [2, 0, 1]],
  [3, false, [2, 0, 1]],
])('column %i sorts by what its cells mean (descending: %s)', (column, descending, order) => {
  expect(orderOf(prices, { column, descending })).toEqual(order);
});
