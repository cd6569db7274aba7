import { expect, test } from 'vitest';
import { bookOf } from '../../rules/crypt-master/book/rulebook';
import { cryptMasterEntries } from '../../rules/crypt-master/reference/entries';
import { realmzEntries } from '../../rules/realmz/reference';
import { search } from '../../rules/reference/search';
import { indexOf } from '../../rules/reference/search-index';
import { CHAPTERS } from './chapters';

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
  const prose = ({ title, labels, text, more = '', tables = [] }) =>
    [title, labels, text, more, JSON.stringify(tables)].join();
  const faulty = entries.filter(
    (entry) => !(entry.text || entry.rulings.length) || /undefined|NaN|null[,\]]|\[object/.test(prose(entry)),
  );
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

test.each(['crypt-master', 'realmz'])(
  'playing %s, every entry is first for its own name, with its namesakes and one answer from the game being played',
  (game) => {
    const letters = (title) => title.toLowerCase().replace(/\W/g, '');
    const goesBy = (title, name) => [title, ...title.split(' (')].some((part) => letters(part) === letters(name));
    const buried = entries.filter(({ id, title, game: own }) => {
      const namesakes = entries.filter((other) => goesBy(other.title, title));
      return !search(index, title, game)
        .entries.slice(0, namesakes.length + Number(own !== game))
        .some((found) => found.id === id);
    });
    expect(buried.map(({ id }) => id)).toEqual([]);
  },
);

test.each([
  ['turn undead', 'realmz/turning', 'spell/turn-undead'],
  ['armor', 'realmz/armor', 'table/armor'],
  ['how do i level up', 'realmz/victory-points', 'rule/experience'],
  ['pick a lock', 'realmz/special-actions', 'action/lock'],
  ['i got hit', 'realmz/armor', 'rule/defending'],
  ['weapons', 'realmz/weapons', 'table/weapons'],
  ['how do i attack', 'realmz/to-hit', 'rule/attacking'],
  ['hit points', 'realmz/attributes', 'term/hp'],
  ['saving throw', 'realmz/saves', 'rule/checks'],
  ['strength', 'realmz/brawn', 'term/str'],
  ['fireball', 'spell/fireball', 'spell/fireball'],
  ['wall of fire', 'spell/wall-of-fire', 'spell/wall-of-fire'],
  ['furfoot', 'realmz/race/furfoot', 'realmz/race/furfoot'],
])('%s leads with the game being played, if that has an answer', (query, ...leads) => {
  expect(['realmz', 'crypt-master'].map((game) => search(index, query, game).entries[0].id)).toEqual(leads);
});

test('every entry is in a chapter, and a chapter holds one game', () => {
  expect(entries.filter((entry) => !CHAPTERS.some(({ holds }) => holds(entry)))).toEqual([]);
  for (const { id, holds } of CHAPTERS)
    expect(new Set(entries.filter(holds).map(({ game }) => game)).size, id).toBeLessThan(2);
});
