import { expect, test } from 'vitest';
import { search } from '../../reference/search';
import { indexOf } from '../../reference/search-index';
import { bookOf } from '../book/rulebook';
import { cryptMasterEntries } from './entries';
import { FIRST_SET, SECOND_SET, THIRD_SET } from './queries.fixture';
import { FRESH_SET, RETUNING_SET, TUNING_SET } from './questions.fixture';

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

test.each([
  ['tuning', TUNING_SET, 1],
  ['retuning', RETUNING_SET, 0.9],
  ['fresh', FRESH_SET, 0.85],
])('a right entry leads for the %s set of model-written questions', (_, set, least) => {
  const questions = Object.values(set).flat();
  const missed = questions.filter(({ query, right }) => !right.includes(ids(query)[0]));
  expect(1 - missed.length / questions.length, missed.map(({ query }) => query).join('; ')).toBeGreaterThanOrEqual(
    least,
  );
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
