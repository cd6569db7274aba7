import { describe, expect, test } from 'vitest';
import { search } from '../../reference/search';
import { indexOf } from '../../reference/search-index';
import { allSpells } from '../book/all-spells';
import { bookOf } from '../book/rulebook';
import { rulingNotes } from '../data/rulings';
import { cryptMasterEntries } from './entries';
import { NICKNAMES } from './nicknames';

const printed = cryptMasterEntries(bookOf());
const ids = printed.map(({ id }) => id);
const at = (id, entries = printed) => entries.find((entry) => entry.id === id);
const under = (folder, names) => names.split(' ').map((name) => `${folder}/${name}`);

test.each([
  ['class', 12],
  ['race', 4],
  ['ability', 20],
  ['spell', allSpells(bookOf()).size],
  ['foe', 13 + 14 + 17],
  ['action', 9],
  ['ruling', 63],
])('it has every %s', (folder, count) => {
  expect(ids.filter((id) => id.startsWith(`${folder}/`))).toHaveLength(count);
  expect(printed.filter(({ kind }) => kind === folder)).toHaveLength(count);
});

test('the permanent addresses resolve, as does everything that a ruling or nickname is about', () => {
  const wanted = [
    ...under('rule', 'checks attributes dice movement initiative attacking defending death poison disease casting'),
    ...under('rule', 'actions experience equipment turns effects'),
    ...under('action', 'search lock trap'),
    ...under('town', 'tavern armory mage-guild shrine'),
    ...under('term', 'hp mana str con dex int agi cha att def move class cm combat-dice exp gm level party rpg'),
    ...rulingNotes.flatMap(({ about }) => about),
    ...Object.keys(NICKNAMES),
  ];
  expect(wanted.filter((id) => !ids.includes(id))).toEqual([]);
});

test.each([
  ['rule/poison', /CON − 2.*1 hit point/],
  ['rule/disease', /CON − 6.*pass CON or lose 1 hit point/],
  ['rule/casting', /adds 3, 6 or 10/],
  ['action/search', /INT − 2/],
  ['action/lock', /DEX − 3\. A Thief checks DEX\..*2 turns/],
  ['action/trap', /DEX − 4\. A Thief checks DEX − 1\..*2 turns/],
  ['action/equip-armor', /3 turns/],
  ['town/shrine', /100 GP/],
  ['class/galen', /500 GP/],
  ['foe/kobold', /13 EXP and 2d20 GP/],
  ['item/amulet', /adds 1/],
  ['missing/level-table', /never prints/],
  ['missing/level-8-spells', /never prints/],
  ['missing/foe-classes', /never prints/],
])('%s gives the book’s answer', (id, answer) => {
  expect(at(id).text).toMatch(answer);
});

test('stat blocks and tables read as the book prints them', () => {
  expect(Object.fromEntries(at('class/knight').stats)).toMatchObject({ HP: 7, ATT: '1+2', DEF: '1+1', CHA: 7 });
  expect(Object.fromEntries(at('foe/skullbat').stats)).toMatchObject({ HP: '1', DEF: '6', Move: '+5' });
  expect(at('table/casting').tables[0].rows[4]).toEqual([5, '×', '+10', '+6', '+3', 0, 0, 0, 0]);
  expect(at('table/weapons').tables[0].rows).toContainEqual(['Halberd', '+4', '600', 'C 2h', 'Diagonal']);
  expect(at('table/armor').tables[0].rows).toContainEqual(['Chain Mail', '+2', '450', 'B', 'Move −1']);
  expect(at('spell/major-summoning').tables[0].rows.map(([roll]) => roll)).toEqual([1, '2–3', '4–5', '6–7', '8–9', 10]);
  expect(at('item/longsword').more).toContain('Not for the Wizard and Cleric');
});

test('house rules change the text, the tables and the rulings', () => {
  const house = { twoLevelsAddFive: true, foesBlockOnBlack: true, ownLevelTable: true, thresholds: [100, 250] };
  const entries = cryptMasterEntries(bookOf(house));
  expect(at('rule/casting', entries).text).toContain('3, 5 or 10');
  expect(at('table/casting', entries).tables[0].rows[2][1]).toBe('+5');
  expect(at('rule/defending', entries).text).toContain('black, for a foe');
  expect(at('ruling/24', entries).rulings.map(({ house }) => house)).toEqual([undefined, true]);
  expect(at('rule/experience', entries).tables[0].rows.at(-1)).toEqual([3, 250]);
});

describe('homebrew', () => {
  const book = bookOf();
  const bodies = [
    { shelf: 'spell', entry: { ...allSpells(book).get('fireball'), name: 'Zoë’s Comet' } },
    { shelf: 'item', entry: { ...book.items.get('mace'), name: 'Flail' } },
    {
      shelf: 'foe',
      entry: {
        name: 'Troll',
        text: '',
        level: 4,
        gold: '0',
        exp: 60,
        stats: Object.fromEntries('HP Mana ATT DEF Move STR CON DEX INT AGI CHA'.split(' ').map((stat) => [stat, 3])),
      },
    },
    { shelf: 'effect', entry: { name: '🍺', modifiers: { DEX: -1 }, turns: 3 } },
  ];

  test.each(bodies)('a $shelf is found and marked; once deleted it is only at its address', (body) => {
    const id = `${body.shelf}/mine`;
    const [kept, deleted] = [false, true].map((hidden) =>
      cryptMasterEntries(bookOf({}, [{ id: 'mine', body, hidden }])),
    );
    const found = (entries) => search(indexOf(entries), body.entry.name, 'crypt-master').entries;
    expect(found(kept)[0]).toMatchObject({ id, homebrew: true });
    expect(found(deleted).map((entry) => entry.id)).not.toContain(id);
    expect(at(id, deleted).title).toBe(body.entry.name);
    expect(
      deleted.flatMap(({ see, tables = [] }) => [...see, ...tables.flatMap(({ links = [] }) => links)]),
    ).not.toContain(id);
  });
});
