import { expect, test } from 'vitest';
import {
  ATTACK,
  ability,
  after,
  alone,
  archmage,
  BOOK,
  casting,
  foe,
  hero,
  NEXT,
  play,
  receiving,
  sceneOf,
  sheet,
  tryTo,
} from '../../scene.fixture';

const BOTH = ['poison', 'disease'];

test.each([
  [['poison'], [[6]], 1, ['poison']],
  [['poison'], [[6], [5]], 1, []],
  [['disease'], [[2, 7]], 0, ['disease']],
  [['disease'], [[2, 8]], 1, ['disease']],
  [['disease'], [[2, 8], [1]], 1, []],
  [BOTH, [[6, 2, 8]], 2, BOTH],
])('ruling 12: a Barbarian with %j rolls %j', (ailments, turns, damage, left) => {
  const scene = after(alone('barbarian', { ailments }), ...turns.map((dice) => [NEXT, ...dice]));
  expect(sheet(scene)).toMatchObject({ damage, ailments: left, turn: turns.length });
});

test('ruling 12: for 33 of the 40 heroes only a 1 ends a disease', () => {
  const classes = [...BOOK.classes.keys()].filter((id) => !BOOK.classes.get(id).fee);
  const needs = classes.flatMap((id) =>
    [...BOOK.races.keys()].map((race) => tryTo(alone(id, { race, ailments: ['disease'] }), NEXT).request.good[1]),
  );
  expect([needs.length, needs.filter((face) => face === 1).length]).toEqual([40, 33]);
});

test('ruling 9: effects age, then come Charm, Confuse, Tremor, poison and disease', () => {
  const moves = [receiving('tremor'), [receiving('confuse'), '1'], receiving('charm'), [receiving('sleep'), '1']];
  const scene = after(alone('barbarian', { ailments: BOTH }), ...moves, {
    type: 'retime-effect',
    key: 'spell/sleep',
    left: 0,
  });
  const { lines } = play(scene, NEXT, [2, 3, 3, 6, 2, 8]).report;
  expect(lines.join(' ')).toMatch(/^Charm.*Confuse.*Tremor.*Poison does.*Disease does.*Sleep ends/);
});

test('ruling 9: Next turn stops at death', () => {
  const { state, text } = play(alone('wizard', { ailments: BOTH, damage: 3 }), NEXT, [4]);
  expect([text, tryTo(state, NEXT).status]).toEqual([expect.stringContaining('dies'), 'refused']);
});

test('ruling 9: End fight restarts the count and clears toggles, but not spells', () => {
  const fighting = after(alone('knight'), ability('loyalty-to-country'), receiving('haste'), NEXT);
  expect(sheet(after(fighting, { type: 'end-fight' }))).toMatchObject({ turn: 0, toggled: [], turns: [2] });
});

test.each([
  ['Minor Bless on oneself', [casting('minor-bless'), 'me', 1], 3],
  ['an ally’s Minor Bless', receiving('minor-bless'), 3],
  ['an ally’s Protection', receiving('protection'), 2],
  ['Protection on oneself', [casting('protection'), 'me', 1], 1],
  ['a Sanctuary of 4 turns', [casting('sanctuary'), 1, 4], 5],
  ['a custom effect of 1 turn', { type: 'add-effect', effect: { name: 'Ale', turns: 1 } }, 2],
])('ruling 10: %s ends on its press', (_, move, press) => {
  const last = after(sceneOf({ me: archmage('cleric') }), move, ...Array(press - 1).fill(NEXT));
  const { state, text } = play(last, NEXT);
  expect([sheet(last).effects.length, sheet(state).effects.length]).toEqual([1, 0]);
  expect(text).toMatch('ends.');
});

test('rulings 10 and 28: a duration of 0 does nothing, and the other part still runs', () => {
  const scene = after(sceneOf({ me: archmage('cleric') }), [casting('major-blessing'), 'me', 1, 1]);
  expect(sheet(scene)).toMatchObject({ STR: 4, ATT: 3, DEF: 3, turns: [3] });
});

test('rulings 3, 11 and 27: one effect renews, different ones add up, and none touches HP or mana', () => {
  const blessed = after(alone('wizard'), receiving('minor-bless'), NEXT, receiving('courageous-ballad'));
  expect(sheet(blessed)).toMatchObject({ STR: 5, DEF: 2, turns: [2] });
  const more = after(blessed, [receiving('major-blessing'), '5'], receiving('poison'), receiving('poison'));
  expect(sheet(more)).toMatchObject({ STR: 9, DEF: 4, HP: 4, Mana: 12, ailments: ['poison'] });
});

test.each([
  ['silence-magic', [false, false, true]],
  ['sleep', [true, true, true]],
  ['haunting-melody', [true, true, true]],
  ['time-stop', [true, true, true]],
  ['web', [false, true, false]],
])('ruling 11: %s forbids attacking, moving and casting: %j', (spell, forbidden) => {
  const scene = after(alone('wizard'), [receiving(spell), '2'], { type: 'hurt', amount: 1 });
  const actions = [ATTACK, { type: 'move' }, casting('light')];
  expect(actions.map((action) => tryTo(scene, action).overrulable === true)).toEqual(forbidden);
});

test('ruling 11: the table can let the dead attack', () => {
  expect(play(alone('wizard', { damage: 4 }), ATTACK, [1], true).text).toMatch(/1 skull.*Overruled: Wizard is dead/);
});

test.each([
  ['charm', 3, 0],
  ['charm', 4, 1],
  ['tremor', 3, 0],
  ['tremor', 4, 1],
])('ruling 35: INT 8 and DEX 5 under %s roll %i', (spell, face, effects) => {
  expect(sheet(after(alone('wizard'), receiving(spell), [NEXT, face])).effects).toHaveLength(effects);
});

test('Time Stop holds the foes on its caster’s clock, and not past the caster’s death', () => {
  const stopped = after(sceneOf({ me: archmage('wizard'), it: foe('orc') }), [casting('time-stop'), 1, 1]);
  const strikes = (...moves) => tryTo(after(stopped, ...moves), { ...ATTACK, actor: 'it' }).status;
  expect([strikes(NEXT), strikes(NEXT, NEXT)]).toEqual(['refused', 'needs']);
  expect(strikes({ type: 'hurt', amount: 4 })).toBe('needs');
});

test.each([
  [[12, 12, 12], 'Still poisoned after 3 turns', 3],
  [[12, 3], 'Cured after 2 turns', 1],
])('after a fight, turns roll on with %j: %s', (given, headline, damage) => {
  const ended = play(sceneOf({ me: hero('wizard', { ailments: ['poison'] }) }), { type: 'end-fight' });
  const { state, report } = play(ended.state, ended.report.offers[0].action, given);
  expect([report.headline, sheet(state).damage]).toEqual([headline, damage]);
});

test('a custom effect keeps all that it was given', () => {
  const effect = { name: 'Boots', modifiers: { Move: 2 }, moves: 1 };
  const shod = after(alone('thief'), { type: 'add-effect', effect });
  expect([sheet(shod).Move, sheet(after(shod, [{ type: 'move' }, 1])).Move]).toEqual([2, 0]);
});

test.each([{ name: ' ' }, { turns: 100 }, { turns: 1.5 }, { modifiers: { STR: 100 } }, { note: 'a'.repeat(1001) }])(
  'custom effect %# is refused, since it could not be saved',
  (fields) => {
    expect(tryTo(alone('thief'), { type: 'add-effect', effect: { name: 'Ale', ...fields } }).status).toBe('refused');
  },
);
