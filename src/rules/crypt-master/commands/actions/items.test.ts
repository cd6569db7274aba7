import { expect, test } from 'vitest';
import { ELSEWHERE } from '../../model/vocabulary';
import { after, alone, BOOK, hero, play, sceneOf, sheet, tryTo, using } from '../../scene.fixture';

const giving = (to, count) => ({ type: 'give', to, gift: { item: 'ward', count } });
const party = () => sceneOf({ me: hero('wizard', { carries: ['ward', 'ward', 'ward'] }), ann: hero('thief') });
const wards = (scene, id) => sheet(scene, id).items.filter((item) => item === 'ward').length;

test('a count of items is given in one action, and never more than are carried', () => {
  const given = after(party(), giving('ann', 2));
  expect([wards(given, 'me'), wards(given, 'ann')]).toEqual([1, 2]);
  expect(tryTo(party(), giving('ann', 4)).reason).toBe('The count must be a whole number from 1 to 3.');
});

test('a gift to someone else is read out with its count', () => {
  const { state, report } = play(party(), giving(ELSEWHERE, 3));
  expect(wards(state, 'me')).toBe(0);
  expect(report.lines.join(' ')).toMatch(/^Tell them: .*(3.*Ward|Ward.*3)/);
});

/** A Wizard, whose DEX is 5, in a book where one item has a minimum. */
function needing(id, least) {
  const item = { ...BOOK.items.get(id), needs: { attribute: 'DEX', least } };
  const scene = alone('wizard', {
    gold: 1000,
    gear: [],
    damage: 1,
    changes: { DEX: 5 - BOOK.classes.get('wizard').stats.DEX },
  });
  return play({ ...scene, book: { ...BOOK, items: new Map(BOOK.items).set(id, item) } }, { type: 'buy', item: id });
}

test('ruling 47: a purchase is equipped only by a hero who meets its minimum', () => {
  expect(sheet(needing('dagger', 5).state).gear[0].equipped).toBe(true);
  const { state, report } = needing('dagger', 6);
  expect(sheet(state).gear[0].equipped).toBeFalsy();
  expect(report.lines).toEqual(['Carried: Dagger needs DEX 6, and Wizard has 5.']);
});

test.each([
  ['dagger', { type: 'equip', item: 'dagger', worn: true }],
  ['dagger', { type: 'attack', throws: 'dagger' }],
  ['healing-potion', using('healing-potion')],
])('ruling 47: below the minimum of a %s, %j is refused, and the table may overrule', (item, action) => {
  expect(tryTo(needing(item, 6).state, action)).toMatchObject({
    overrulable: true,
    reason: expect.stringContaining('needs DEX 6'),
  });
  expect(tryTo(needing(item, 5).state, action).status).not.toBe('refused');
});

test('ruling 50: a Ward is never used from the pack, nor is a homebrew copy whose use only describes it', () => {
  const use = { target: 'self', steps: [{ do: 'tell', text: 'It stops one attack.' }] };
  const items = new Map(BOOK.items).set('ward', { ...BOOK.items.get('ward'), use });
  for (const book of [BOOK, { ...BOOK, items }]) {
    const outcome = tryTo({ ...party(), book }, using('ward'));
    expect(outcome).toMatchObject({ overrulable: false, reason: expect.stringContaining('is offered when') });
  }
});

const withAlly = (item, ally) =>
  sceneOf({ me: hero('knight', { carries: [item], damage: 1, ailments: ['poison'] }), ann: hero('thief', ally) });

test('a potion asks who gets it when an ally is hurt', () => {
  const given = play(withAlly('healing-potion', { damage: 4 }), using('healing-potion'), ['ann']).state;
  expect([sheet(given).damage, sheet(given, 'ann').damage]).toEqual([1, 1]);
});

test.each([
  ['healing-potion', {}, false],
  ['healing-potion', { damage: 99 }, false],
  ['healing-potion', { damage: 1, benched: true }, false],
  ['herbal-remedy', { damage: 1 }, false],
  ['herbal-remedy', { ailments: ['poison'] }, true],
  ['elixir-of-speed', { damage: 1 }, false],
])('a %s, beside an ally with %j, asks who: %s', (item, ally, asks) => {
  expect(tryTo(withAlly(item, ally), using(item)).request?.id === 'targets').toBe(asks);
});
