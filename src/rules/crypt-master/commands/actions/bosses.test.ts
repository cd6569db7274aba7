import { expect, test } from 'vitest';
import { resolve } from '../../../dice/resolve';
import { does, foesPlay, onMap, turnOf, whereIs } from '../../board/board.fixture';
import { fieldOf, placeOn, squareAt, threatenedOn } from '../../board/field';
import { sees } from '../../board/reach';
import { foes } from '../../data/foes';
import { squareName } from '../../map/squares';
import { isDead } from '../../queries/stats';
import { change, changeFight } from '../../scene/scene';
import { foe, hero, sheet } from '../../scene.fixture';
import { wound } from '../changes/health';
import { beginTurn } from '../changes/ticker';
import { ruleOf } from '../no-gm/no-gm.fixture';

const king = (area = 'line') =>
  foe('orc', {
    boss: true,
    kind: {
      ...foes.orc,
      stats: { ...foes.orc.stats, HP: 9, DEF: 0 },
      stages: ['He stands up.', 'He roars.'],
      greatBlow: { name: 'Gale', area, dice: 3 },
    },
  });
const CAST = {
  K: hero('knight', { changes: { HP: 20, ATT: 5 } }),
  W: hero('wizard', { changes: { HP: 20 } }),
  k: king(),
  g: foe('goblin', { kind: { ...foes.goblin, guard: true } }),
};
/** The foes are last in the order, so that a hero's turn follows. */
const foesAct = (scene, id, move) => {
  const start = turnOf(scene, id, move);
  return foesPlay(changeFight(start, { acted: start.fight.seats.filter((each) => /[a-z]/.test(each)) }), {
    'great-blow': 1,
  });
};
const marked = (scene) =>
  threatenedOn(scene, fieldOf(scene)).map((index) => squareName(squareAt(fieldOf(scene), index)));

test('damage past the end of a stage is lost, so 9 hit points in three stages take three blows of 8 skulls', () => {
  let scene = onMap('K k', 'K', 0, CAST);
  const told = [1, 2, 3].map(() => {
    const { state, text } = does(turnOf(scene, 'K', 0), 'K', { type: 'attack', target: 'k' });
    scene = state;
    return [sheet(scene, 'k').damage, isDead(scene, 'k'), /He (stands up|roars)/.exec(text)?.[1]];
  });
  expect(told).toEqual([
    [3, false, 'stands up'],
    [6, false, 'roars'],
    [expect.any(Number), true, undefined],
  ]);
});

test('a volley of 6 arrows ends one stage, which also wakes the boss', () => {
  const sleep = { key: 'spell/sleep', name: 'Sleep', origin: 'spell', condition: 'asleep', turns: 3 };
  const scene = change(onMap('W . k', 'W', 0, CAST), 'k', { effects: [sleep] });
  const casting = { type: 'cast', spell: 'flame-arrows', target: 'k' };
  const { state, text } = does(change(scene, 'W', { mana: 10 }), 'W', casting, { arrows: 6 });
  expect([sheet(state, 'k').damage, sheet(state, 'k').effects.filter(({ condition }) => condition)]).toEqual([3, []]);
  expect(text).toContain('It shakes off Sleep.');
});

test('poison still does its damage when the boss’s turn follows the blow that ended a stage', () => {
  const scene = change(onMap('K k', 'K', 0, CAST), 'k', { damage: 2, ailments: ['poison'] });
  const struck = function* () {
    return yield* beginTurn(yield* wound(scene, 'k', 5, { by: 'attack' }), 'k');
  };
  const { state } = resolve(struck(), () => ({ faces: [12] }), { seed: '' });
  expect(sheet(state, 'k').damage).toBe(4);
});

test('the defence that All Out Attack costs is back once the fight is ended', () => {
  const struck = does(onMap('B g', 'B', 0), 'B', { type: 'ability', ability: 'all-out-attack', target: 'g' }).state;
  const ended = does(struck, undefined, { on: 'fight', type: 'end-fight' }).state;
  expect([sheet(struck, 'B').effects.length, sheet(ended, 'B').effects]).toEqual([1, []]);
});

const HALL = '. . . . .\nW K . . k\n. . . . .';
const shown = () => foesAct(onMap(HALL, 'k', 0, CAST), 'k', 0).state;

/** Passes turns until the boss's next has begun. */
function untilItsTurn(start) {
  let scene = changeFight(start, { foesByApp: false });
  for (let turns = 0; turns < 4 && !scene.fight.turn.holders.includes('k'); turns++)
    scene = does(scene, undefined, { on: 'fight', type: 'next-turn' }, { 'great-blow': 1 }).state;
  return scene;
}

test('a great blow is shown a turn ahead, and falls only on those who stay on its squares', () => {
  const scene = shown();
  expect(marked(scene).sort()).toEqual(['A2', 'B2', 'C2', 'D2']);
  expect([sheet(scene, 'K').damage, sheet(scene, 'W').damage]).toEqual([0, 0]);
  const stepped = changeFight(scene, { board: { ...scene.fight.board, at: { ...scene.fight.board.at, W: [0, 0] } } });
  const after = untilItsTurn(stepped);
  expect([sheet(after, 'K').damage, sheet(after, 'W').damage, marked(after)]).toEqual([3, 0, []]);
});

test('a boss that is put to sleep loses its blow, even if it is woken before its turn', () => {
  const sleep = { type: 'cast', spell: 'sleep', target: 'k' };
  const asleep = does(turnOf(change(shown(), 'K', { class: 'cleric', mana: 9 }), 'K', 8), 'K', sleep, {
    check: 12,
    resist: 12,
  }).state;
  const woken = change(asleep, 'k', { effects: sheet(asleep, 'k').effects.filter(({ condition }) => !condition) });
  expect([sheet(asleep, 'k').effects.map(({ name }) => name), marked(woken)]).toEqual([['Sleep'], []]);
  expect(sheet(untilItsTurn(woken), 'W').damage).toBe(0);
});

test('a boss that is frightened loses its blow', () => {
  const fear = { type: 'cast', spell: 'fear', target: 'k' };
  const { state } = does(turnOf(change(shown(), 'W', { mana: 9 }), 'W', 8), 'W', fear, { check: 12, resist: 12 });
  expect([sheet(state, 'k').effects.map(({ name }) => name), marked(state)]).toEqual([['Fear'], []]);
});

test('the foes’ turn counts the damage that they deal, and not their own poison', () => {
  const goblin = change(onMap('K k\n. o', 'k', 0, { ...CAST, k: foe('goblin') }), 'o', { ailments: ['poison'] });
  const { state, report } = foesPlay(changeFight(goblin, { seats: ['k', 'o', 'K'] }));
  expect(sheet(state, 'o').damage).toBe(1);
  expect(report.total).toBe(`${sheet(state, 'K').damage} damage`);
});

test('a volley asks for its target, though only one of two foes is in sight', () => {
  const scene = change(onMap('g # W . k', 'W', 0, CAST), 'W', { mana: 9 });
  const ask = (request) => (request.kind === 'choice' ? undefined : { faces: [1] });
  const casting = { on: 'creature', actor: 'W', type: 'cast', spell: 'flame-arrows' };
  expect(resolve(ruleOf(scene, casting), ask, { seed: '' }).request.options.map(({ id }) => id)).toEqual(['k']);
});

test('a boss that misses its turn, or dies, loses the blow that it had shown', () => {
  expect(sheet(untilItsTurn(change(shown(), 'k', { delayed: true })), 'K').damage).toBe(0);
  for (const state of [{ damage: 9 }, { delayed: true }]) expect(marked(change(shown(), 'k', state))).toEqual([]);
});

test('a hero who is sent at a foe walks round the squares of a great blow', () => {
  const { state } = does(turnOf(shown(), 'K', 6), 'K', { type: 'attack', target: 'k' });
  expect(whereIs(state, 'K')).toMatch(/E[13]/);
  expect(does(turnOf(shown(), 'K', 2), 'K', { type: 'attack', target: 'k' }).reason).toMatch(/red square/);
});

test('a guard steps between its boss and a caster, and the boss keeps behind it', () => {
  const start = onMap('. . . . . . g\nW . . . . . k\n. . . . . . .', 'g', 0, CAST);
  const canSee = (scene) => sees(fieldOf(scene), placeOn(scene, 'W'), placeOn(scene, 'k'), 'W');
  const guarded = foesAct(start, 'g', 3).state;
  expect([canSee(start), canSee(guarded)]).toEqual([true, false]);
  expect(whereIs(foesAct(guarded, 'k', 12).state, 'k')).toBe('G2');
});
