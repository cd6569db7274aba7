import { expect, test } from 'vitest';
import { cryptMasterEntries } from '../../rules/crypt-master/reference/entries';
import { bookOf } from '../../rules/crypt-master/scene/rulebook';
import { realmzEntries } from '../../rules/realmz/reference';
import { search } from '../../rules/reference/search';
import { indexOf } from '../../rules/reference/search-index';

const entries = [...cryptMasterEntries(bookOf()), ...realmzEntries()];
const ids = new Set(entries.map(({ id }) => id));
const index = indexOf(entries);

test('no two entries share an address', () => {
  expect(ids.size).toBe(entries.length);
});

test('every link resolves', () => {
  const links = entries.flatMap(({ see = [], tables = [] }) => [...see, ...tables.flatMap(({ links = [] }) => links)]);
  expect(links.length).toBeGreaterThan(entries.length);
  expect(links.filter((id) => !ids.has(id))).toEqual([]);
});

test('every entry says something, with no gap left by a missing field', () => {
  const prose = ({ title, kind, text, more = '', tables = [] }) =>
    [title, kind, text, more, JSON.stringify(tables)].join();
  const faulty = entries.filter(
    (entry) => !(entry.text || entry.rulings.length) || /undefined|NaN|null[,\]]|\[object/.test(prose(entry)),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test.each(['crypt-master', 'realmz'])(
  'playing %s, every entry is first for its own name, with its namesakes',
  (game) => {
    const letters = (title) => title.toLowerCase().replace(/\W/g, '');
    const goesBy = (title, name) => [title, ...title.split(' (')].some((part) => letters(part) === letters(name));
    const buried = entries.filter(({ id, title }) => {
      const namesakes = entries.filter((other) => goesBy(other.title, title));
      return !search(index, title, game)
        .entries.slice(0, namesakes.length)
        .some((found) => found.id === id);
    });
    expect(buried.map(({ id }) => id)).toEqual([]);
  },
);
