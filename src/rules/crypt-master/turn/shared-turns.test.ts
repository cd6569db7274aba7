import { expect, test } from 'vitest';
import { finish } from '../../dice/given-dice.fixture';
import { add, afterTable, EVERYONE, guest, PASS, run } from '../commands/fight/fight.fixture';
import { perform } from '../commands/perform';
import { after, hero, play, receiving, sceneOf, sheet, tryTo } from '../scene.fixture';
import { turnButtonOf } from './button';
import { canAct, holdersOf, thisTurnOf, turnHolderName } from './state';

// A Goblin has AGI 8, Move +3 and ATT 2. A Wolf has AGI 8 and Move +2, and a Knight AGI 5.
const GOBLINS = afterTable(sceneOf({ kay: hero('knight') }), EVERYONE, ...Array(3).fill(add('goblin')));
const withAppDice = (scene, given) => finish(perform(scene, { on: 'fight', ...PASS }), given, { appDice: true });
const squares = (scene) => holdersOf(scene).map((id) => thisTurnOf(scene, id).squares);

test('three goblins take one turn, with every move rolled, and then the hero has his', () => {
  expect(turnButtonOf(GOBLINS).details).toEqual(['Goblin 1, 2 and 3 are next']);
  const { state, report } = withAppDice(GOBLINS, [6, 4, 8]);
  expect([report.headline, report.lines[0]]).toEqual(['The foes’ turn', 'They move 9, 7 and 11.']);
  expect(squares(state)).toEqual([9, 7, 11]);
  expect([1, 2, 3].map((number) => sheet(state, `goblin.${number}`).turn)).toEqual([1, 1, 1]);
  const next = afterTable(state, PASS);
  expect([turnHolderName(next), holdersOf(next)]).toEqual(['Knight', ['kay']]);
});

test('with real dice a move shows its dice and asks nothing, and hidden figures stay hidden', () => {
  const { state, report } = run(GOBLINS, PASS);
  expect(report.lines[0]).toBe('They move d8+3 each.');
  expect(play(state, { type: 'move', actor: 'goblin.2' }).text).toBe('Roll d8+3');
  expect(run(afterTable(GOBLINS, { type: 'veil' }), PASS).text).not.toContain('+3');
});

test('each one’s own clock runs, and the result says whose', () => {
  const ailing = after(GOBLINS, { type: 'ailment', ailment: 'poison', actor: 'goblin.1' }, [
    { ...receiving('sleep'), actor: 'goblin.2' },
    '3',
  ]);
  // The poison kills the first, and the second is asleep.
  const { state, report } = withAppDice(ailing, [11, 5]);
  expect(report.deaths).toEqual(['Goblin 1']);
  expect(report.lines).toEqual(expect.arrayContaining(['Goblin 1: Poison does 1 damage.', 'Goblin 3 moves 8.']));
  expect(squares(state)).toEqual([undefined, undefined, 8]);
});

test('another kind, or anyone in between, parts them, and the dead do not', () => {
  expect(turnHolderName(afterTable(GOBLINS, add('wolf'), PASS))).toBe('Goblin 1, 2 and 3');
  const parted = afterTable(GOBLINS, { type: 'shift', id: 'kay', by: -1 });
  expect([1, 2, 3].map((turns) => turnHolderName(afterTable(parted, ...Array(turns).fill(PASS))))).toEqual([
    'Goblin 1 and 2',
    'Knight',
    'Goblin 3',
  ]);
  const slain = after(parted, { type: 'hurt', amount: 99, actor: 'kay' });
  expect(turnHolderName(afterTable(slain, PASS))).toBe('Goblin 1, 2 and 3');
});

test('the turn lasts until its last foe is removed, and a latecomer has one of its own', () => {
  const remove = (number) => ({ type: 'remove', id: `goblin.${number}` });
  expect(turnHolderName(afterTable(GOBLINS, PASS, remove(1)))).toBe('Goblin 2 and 3');
  expect(turnHolderName(afterTable(GOBLINS, PASS, remove(1), remove(3), remove(2)))).toBe('Knight');
  expect(turnHolderName(afterTable(GOBLINS, PASS, add('goblin'), PASS))).toBe('Goblin 4');
});

test('an attack on a named target asks only for dice, and is noted', () => {
  const scene = afterTable(GOBLINS, guest('Pat', 4, 0, 5), PASS);
  const attack = (target) => ({ type: 'attack', actor: 'goblin.2', target });
  const { state, text } = play(scene, attack('Pat'), [2]);
  expect(text).toContain('Tell Pat: defend against 2');
  expect(holdersOf(state).map((id) => canAct(state, id))).toEqual([true, false, true]);
  expect(tryTo(scene, attack('goblin.1')).status).toBe('refused');
  expect(tryTo(after(scene, { type: 'hurt', amount: 99, actor: 'kay' }), attack('kay')).reason).toBe('Knight is dead.');
});
