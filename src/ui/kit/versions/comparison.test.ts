import { expect, test } from 'vitest';
import { allFoes } from '../../../rules/crypt-master/book/all-foes';
import { BOOK, hero } from '../../../rules/crypt-master/scene.fixture';
import { heroWith } from '../../../rules/realmz/hero.fixture';
import { compared } from './comparison';

const differences = (...records) =>
  compared(...records.map((record) => ({ record, beside: [] }))).flatMap(({ name, values, differs }) =>
    differs ? `${name}: ${values.join(' | ')}` : [],
  );
const wizard = (fields) => ({ game: 'crypt-master', kind: 'hero', body: hero('wizard', { mana: 5, ...fields }) });
const realmz = (fields) => ({ game: 'realmz', kind: 'hero', body: heroWith(fields) });
const brewed = (shelf, entry) => (fields) => ({ kind: 'homebrew', body: { shelf, entry: { ...entry, ...fields } } });
const item = brewed('item', { name: 'Axe', text: '', price: 10, modifiers: { ATT: 2 } });
const orc = allFoes(BOOK).get('orc');
const foe = brewed('foe', orc);
const spell = brewed('spell', { name: 'Spark', school: 'mage', level: 1, cost: 1, text: '', target: 'foe' });
const rope = (count) => ({ gear: [{ item: 'loot:rope', name: 'Rope', count }] });

test.each([
  ['nothing', wizard, {}, {}, []],
  ['gear', wizard, { gear: [] }, rope(2), ['Rope: None | 2']],
  ['a count of gear', wizard, rope(1), rope(2), ['Rope: 1 | 2']],
  ['mana', wizard, { mana: 5 }, { mana: 3 }, [expect.stringMatching(/^Mana: 5\/\d+ \| 3\//)]],
  ['notes', wizard, { notes: '' }, { notes: 'Owes 5' }, ['Notes: None | Owes 5']],
  ['a Realmz pack', realmz, {}, { pack: [{ name: 'Arrows', count: 20 }] }, ['Arrows: None | 20']],
  ['a Realmz figure', realmz, { luck: 9 }, { luck: 12 }, ['Luck: 9 | 12']],
  ['an item’s figures', item, {}, { modifiers: { ATT: 3 }, price: 20 }, ['ATT: 2 | 3', 'Price: 10 GP | 20 GP']],
  ['a foe’s figures', foe, { stats: { ...orc.stats, HP: 4 } }, { stats: { ...orc.stats, HP: 9 } }, ['HP: 4 | 9']],
])('copies that differ in %s show just that', (_, make, mine, theirs, rows) => {
  expect(differences(make(mine), make(theirs))).toEqual(rows);
});

test('spells that differ in their dice show both', () => {
  const dealing = (amount) => spell({ steps: [{ do: 'damage', amount }] });
  expect(differences(dealing('2d6'), dealing('2d8')).at(-1)).toMatch(/^Card: .*2d6.* \| .*2d8/);
});

test('long notes are shown from where they part', () => {
  const tale = 'A long 🗡 tale. '.repeat(50);
  expect(differences(wizard({ notes: `${tale}Owes 5.` }), wizard({ notes: `${tale}Owes 9.` }))).toEqual([
    'Notes: …long 🗡 tale. Owes 5. | …long 🗡 tale. Owes 9.',
  ]);
});
