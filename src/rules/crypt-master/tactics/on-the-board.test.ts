import { expect, test } from 'vitest';
import { foesPlay, onMap, turnOf, whereIs } from '../board/board.fixture';
import { allFoes } from '../book/all-foes';
import { BOOK, foe, hero, sheet } from '../scene.fixture';

const sturdy = (classId) => hero(classId, { changes: { HP: 40 } });
const orc = allFoes(BOOK).get('orc');
const CAST = {
  K: sturdy('knight'),
  B: sturdy('barbarian'),
  W: hero('wizard', { changes: { HP: 30 } }),
  C: hero('cleric'),
  w: foe('wolf'),
  v: foe('wolf', { number: 2 }),
  e: foe('enchanter'),
  m: foe('mimic'),
  a: foe('orc', { kind: { ...orc, wields: 'shortbow' } }),
  k: foe('kobold'),
};

/** Where the foe ends its turn, and who is hurt. It is last in the order, so that a hero's turn follows. */
function outcome(map, id, move, more) {
  const start = onMap(map, id, move, { ...CAST, ...more });
  const { state } = foesPlay({
    ...start,
    fight: { ...start.fight, acted: start.fight.seats.filter((each) => /[a-z]/.test(each)) },
  });
  return [whereIs(state, id), state.fight.seats.filter((each) => sheet(state, each).damage > 0).join('')];
}

test.each([
  ['most go for the nearest hero, so a fighter protects those behind', 'W . K . . g\n. . . . . .', 'g', 8, ['D1', 'K']],
  ['one that is beside a hero stays there', 'W g . K', 'g', 8, ['B1', 'W']],
  [
    'a wolf goes round for the weakest that it can reach',
    'W . K . w v\n. . . . . .',
    'w',
    8,
    [expect.stringMatching(/B1|A2/), 'W'],
  ],
  ['and settles for another if it cannot', 'W . K . w v\n. . . . . .', 'w', 2, ['D1', 'K']],
  ['an archer keeps its distance', 'K a . . . . .', 'a', 5, ['E1', 'K']],
  [
    'an archer finds a line of sight',
    'K . # . a\n. . # . .\n. . . . .\n. . . . .',
    'a',
    6,
    [expect.not.stringMatching('E1'), 'K'],
  ],
  ['an archer does not shoot through its own side', 'K . o . a', 'a', 0, ['E1', '']],
  ['a boss that is alone holds its ground', 'K . a . . . .', 'a', 5, ['C1', 'K'], { a: { ...CAST.a, boss: true } }],
  ['a caster keeps its distance', 'K e . . . . .', 'e', 5, ['E1', 'K']],
  ['one that cannot get there takes the best way round', 'K # g\n. # .\n. . .', 'g', 2, ['C3', '']],
  ['one behind its fellow in a passage closes up, and waits', 'K o . . g', 'g', 8, ['C1', '']],
  ['one with no way there waits', 'K _ . g', 'g', 8, ['D1', '']],
  ['one that flies crosses a chasm', 'K . _ s', 's', 8, ['B1', 'K'], { s: foe('skullbat') }],
  ['a Mimic never moves', 'K . m', 'm', 8, ['C1', '']],
  ['Peace Aura is passed by', 'K . . C g\n. . . . .', 'g', 8, ['B1', 'K']],
])('%s', (_, map, id, move, expected, more) => {
  expect(outcome(map, id, move, more)).toEqual(expected);
});

test('a caster’s area catches two heroes or more, and never its own side', () => {
  const kind = { ...allFoes(BOOK).get('enchanter'), level: 7, magic: { school: 'Thaumaturgical', upTo: 5 } };
  const mage = { e: foe('enchanter', { kind, level: 7, mana: 10 }) };
  expect(outcome('K B . . e', 'e', 0, mage)[1]).toBe('KB');
  expect(outcome('K B o . e\n. . . . .', 'e', 0, mage)[1]).not.toContain('o');
});

test('a thief walks up and steals', () => {
  const { state } = foesPlay(onMap('K . . k', 'k', 4, { ...CAST, K: hero('knight', { carries: ['lamp'] }) }), {
    check: 1,
  });
  expect([whereIs(state, 'k'), sheet(state, 'k').stolen]).toMatchObject(['B1', [{ item: 'lamp' }]]);
});

test('one that is blocked never dithers', () => {
  let scene = onMap('K o # .\n# . . .\n. . . g', 'g', 3, { ...CAST, o: foe('mimic') });
  const places = Array.from({ length: 4 }, () => {
    scene = foesPlay(turnOf(scene, 'g', 3), { attack: 6 }).state;
    return whereIs(scene, 'g');
  });
  expect(places).toEqual(['B2', 'B2', 'B2', 'B2']);
});
