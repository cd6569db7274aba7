import { describe, expect, test } from 'vitest';
import { attempt, finish } from '../../../dice/given-dice.fixture';
import { resolve } from '../../../dice/resolve';
import { DROWNED_BELL } from '../../adventure/drowned-bell';
import { foes } from '../../data/foes';
import { adventureOf, slay, withAdventure, withMiniatures } from '../../dungeon/dungeon.fixture';
import { dungeonInPlay } from '../../dungeon/views';
import { newRoom } from '../../model/adventure';
import { foeIds } from '../../scene';
import { changeRun } from '../../scene/runs';
import { after, alone, hero, sheet } from '../../scene.fixture';
import { nextStep } from '../../turn/next-step';
import { turnId } from '../../turn/state';
import { add, afterTable, EVERYONE, orderOf, PASS } from '../fight/fight.fixture';
import { answering, asked, ruleOf } from './no-gm.fixture';

const does = (scene, command, ...given) => finish(ruleOf(scene, { on: 'party', ...command }), given);
const party = (scene, type, fields, ...given) => does(scene, asked(scene, type, fields), ...given);
const begun = (adventure = DROWNED_BELL, heroes = undefined) =>
  does(withMiniatures(withAdventure(adventure, heroes)), { type: 'play-adventure', id: 'a' }).state;
const next = nextStep;

describe('the foes’ turn', () => {
  // Goblins go before a knight, and each attacks with two dice.
  const turn = afterTable(begun(), PASS);

  test('three goblins attack in one action, and the hero answers each blow in one of its own', () => {
    expect([next(begun()).kind, next(turn).kind]).toEqual(['pass', 'foes']);
    const { state, text } = party(turn, 'play-foes', {}, 2, 0, 1);
    expect(text).toMatch(
      /Goblin 1 hits Knight with 2 skulls.*Snaggle hits Knight with 1 skull.*Goblin 2 misses Knight/s,
    );
    expect(sheet(state).damage).toBe(0);
    const first = does(state, answering(state), 0).state;
    expect(attempt(ruleOf(first, answering(state)), []).reason).toMatch(/already/);
    const second = does(first, answering(first), 1).state;
    expect([sheet(second).damage, next(second).kind]).toEqual([2, 'pass']);
  });

  test('a foe with nobody in reach rolls nothing, and the turn cannot be played twice', () => {
    const command = asked(turn, 'play-foes', { reach: { 'goblin.1': [], 'goblin.2': [] } });
    const { state, text } = does(turn, command, 0);
    expect(text).toContain('Goblin 1 has nobody in reach');
    for (const again of [command, asked(state, 'play-foes')])
      expect(attempt(ruleOf(state, again), []).reason).toBe('That has already been done.');
  });

  test('a blow is gone once its hero is dead, even if the hero is brought back', () => {
    const turn = afterTable(begun(), PASS);
    const { state } = finish(
      ruleOf(turn, asked(turn, 'play-foes', { reach: { 'goblin.2': [], 'goblin.3': [] } })),
      [2],
    );
    const back = after(state, { type: 'hurt', amount: 99 }, { type: 'heal', amount: 1 });
    expect([next(state).kind, next(back).kind]).toEqual(['answer', 'pass']);
  });

  test('a linked hero is sent its blows, and one who defends automatically takes them at once', () => {
    const { state, report } = party({ ...turn, remote: new Set(['me']) }, 'play-foes', {}, 2, 0, 1);
    expect([state.fight.waiting, report.sent.map(({ to }) => to)]).toEqual([undefined, ['me', 'me']]);
    expect(sheet(party(turn, 'play-foes', { atOnce: true }, 2, 0, 0, 0).state).damage).toBe(2);
  });

  test('a GM can hand over only the foes, and the last wolf flees without passing the turn', () => {
    const fight = after(afterTable(alone('knight'), EVERYONE, add('wolf'), add('wolf'), PASS), {
      type: 'hurt',
      amount: 9,
      actor: 'wolf.1',
    });
    expect(attempt(ruleOf(fight, asked(fight, 'play-foes')), []).reason).toBe('That is for the GM to do.');
    const { state, text } = party(does(fight, { type: 'hand-foes' }).state, 'play-foes');
    expect(text).toMatch(/Wolf 2 is the last one standing, and flees/);
    expect([orderOf(state), turnId(state), next(state).kind]).toEqual([['Wolf 1', 'Knight'], turnId(fight), 'pass']);
  });
});

test('the way on is barred by foes, and a trap springs at the leader with no question asked', () => {
  const landing = begun(DROWNED_BELL, { me: hero('knight'), tam: hero('thief') });
  expect(attempt(ruleOf(landing, asked(landing, 'move-on', { exit: 'hole' })), []).reason).toBe(
    'The foes bar the way on.',
  );
  const nave = party(slay(landing), 'move-on', { exit: 'hole' }, 9).state;
  const { request } = attempt(
    ruleOf(changeRun(nave, 'a', { unlocked: ['gate'] }), asked(nave, 'move-on', { exit: 'gate', leader: 'tam' })),
    [],
  );
  expect(request.purpose).toMatch(/^Thief: AGI.*third rope/);
  const back = party(party(nave, 'move-on', { exit: 'hole' }).state, 'move-on', { exit: 'hole' }).state;
  expect(attempt(ruleOf(back, asked(nave, 'move-on', { exit: 'hole' })), []).reason).toMatch(/already/);
});

test('what a written room leaves to the GM is announced, and shown only to those who look', () => {
  const room = {
    ...newRoom('r', 'Store', [{ kindId: 'mimic', kind: foes.mimic }]),
    notes: 'The left chest is a Mimic.',
  };
  const start = begun({ name: 'Old', rooms: [room] });
  expect(dungeonInPlay(start).withoutGm.notes).toEqual({ needed: true });
  expect(JSON.stringify(dungeonInPlay(start))).not.toMatch(/mimic/i);
  const read = party(start, 'read-notes').state;
  expect(dungeonInPlay(read).withoutGm).toMatchObject({ notes: { text: room.notes }, unrevealed: [{ name: 'Mimic' }] });
  expect(orderOf(party(read, 'bring-in', { id: 'r/0' }).state)).toContain('Mimic 1');
  expect(dungeonInPlay(party(read, 'conclude').state).ending.name).toBe('The adventure is over');
});

test('turning back loses the adventure, and playing it again starts it over', () => {
  const left = party(begun(), 'conclude').state;
  expect(dungeonInPlay(left).ending).toMatchObject({ name: 'The party turns back', lost: true });
  const again = does(left, { type: 'play-adventure', id: 'a' }).state;
  expect([adventureOf(again).run.ending, orderOf(again)]).toEqual([
    undefined,
    ['Goblin 1', 'Goblin 2', 'Snaggle', 'Knight'],
  ]);
});

test('the last foe can be spared at one hit point, for its EXP and none of its gold', () => {
  const landing = begun(DROWNED_BELL, { me: hero('knight') });
  const [last, ...others] = foeIds(landing);
  const loot = (scene) => attempt(ruleOf(scene, asked(scene, 'take-loot')), []);
  expect(loot(landing).reason).toBe('A foe is still standing.');
  const lone = others.reduce((scene, actor) => after(scene, { type: 'hurt', amount: 9, actor }), landing);
  const [spared, slain] = [lone, after(lone, { type: 'hurt', amount: 9, actor: last })].map((scene) => {
    const { state } = resolve(ruleOf(scene, asked(scene, 'take-loot')), ({ count }) => ({
      faces: Array(count).fill(1),
    }));
    return { ...sheet(state), left: foeIds(state) };
  });
  expect(spared).toMatchObject({ exp: slain.exp, left: [] });
  expect(spared.gold).toBeLessThan(slain.gold);
});
