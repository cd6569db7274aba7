import { expect, test } from 'vitest';
import { search } from '../../reference/search';
import { indexOf } from '../../reference/search-index';
import { bookOf } from '../scene/rulebook';
import { cryptMasterEntries } from './entries';
import { FIRST_SET, SECOND_SET, THIRD_SET } from './queries.fixture';

const index = indexOf(cryptMasterEntries(bookOf()));
const ids = (query) => search(index, query, 'crypt-master').entries.map(({ id }) => id);

test.each([
  ['first', FIRST_SET, 100],
  ['second', SECOND_SET, 40],
  ['third', THIRD_SET, 40],
])('a right entry is in the top three for 19 in 20 of the %s set of model-written queries', (_, set, least) => {
  const queries = Object.values(set).flat();
  const missed = queries.filter(
    ({ query, right }) =>
      !ids(query)
        .slice(0, 3)
        .some((id) => right.includes(id)),
  );
  expect(queries.length).toBeGreaterThanOrEqual(least);
  expect(missed.length / queries.length, missed.map(({ query }) => query).join('; ')).toBeLessThanOrEqual(0.05);
});

test('bodies are searched as well as titles', () => {
  expect(ids('white shield')).toContain('rule/combat');
  expect(ids('orc')).toEqual(expect.arrayContaining(['foe/ettin', 'ability/loyalty-to-country']));
});

test('every printed spell, item and foe survives two swapped letters in its name', () => {
  const things = index.entries
    .map(({ entry }) => entry)
    .filter(({ id, title }) => /^(spell|item|foe)\//.test(id) && /^\w{5}/.test(title));
  const lost = things.filter(
    ({ id, title }) =>
      !ids(title.replace(/^(..)(.)(.)/, '$1$3$2'))
        .slice(0, 3)
        .includes(id),
  );
  expect(things.length).toBeGreaterThan(80);
  expect(lost.map(({ id }) => id)).toEqual([]);
});
