import { describe, expect, test } from 'vitest';
import { bookOf } from '../../rules/crypt-master/book/rulebook';
import { cryptMasterEntries } from '../../rules/crypt-master/reference/entries';
import { realmzEntries } from '../../rules/realmz/reference';
import { search } from '../../rules/reference/search';
import { indexOf } from '../../rules/reference/search-index';
import { TUNING_SET, UNSEEN_SET } from './questions.fixture';

const cryptMaster = indexOf(cryptMasterEntries(bookOf()));
const both = indexOf([...cryptMasterEntries(bookOf()), ...realmzEntries()]);

const missesIn = (questions, index, game) =>
  questions.flatMap(({ query, right }) => {
    const [{ id }] = search(index, query, game).entries;
    return right.includes(id) ? [] : `${query} → ${id}`;
  });

describe.each([
  ['a Crypt Master hero', cryptMaster, 'crypt-master'],
  ['no hero', both, 'crypt-master'],
  ['a Realmz hero', both, 'realmz'],
])('with %s', (_, index, game) => {
  test.each(Object.entries(TUNING_SET[game]))('a right entry leads for questions about %s', (_, questions) => {
    expect(missesIn(questions, index, game)).toEqual([]);
  });
});

test('a right entry leads for the questions that were held back from tuning', () => {
  const missed = [
    ...missesIn(UNSEEN_SET['crypt-master'], cryptMaster, 'crypt-master'),
    ...missesIn(UNSEEN_SET.realmz, both, 'realmz'),
  ];
  expect(missed.length, missed.join('; ')).toBeLessThanOrEqual(2);
});

test.each([
  ['realmz dwarf', 'realmz/race/dwarf'],
  ['Realmz how do saves work', 'realmz/saves'],
  ['armor in realmz', 'realmz/armor'],
])('“%s” asks for Realmz, whatever is being played', (query, id) => {
  expect(search(both, query, 'crypt-master').entries[0].id).toBe(id);
});
