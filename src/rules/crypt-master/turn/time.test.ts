import { describe, expect, test } from 'vitest';
import { finish } from '../../dice/given-dice.fixture';
import { span } from '../../parts';
import { afterTable, PASS } from '../commands/fight/fight.fixture';
import { ruleOf } from '../commands/no-gm/no-gm.fixture';
import { withAdventure, withMiniatures } from '../dungeon/dungeon.fixture';
import { newRoom } from '../model/adventure';
import { ATTACK, ability, after, hero, play, tryTo, using } from '../scene.fixture';
import { entrants } from '../simulator/danger.fixture';
import { turnButtonOf } from './button';
import { canAct, thisTurnOf } from './state';

// Ruling 59.  A Thief goes before the Zombies.
const ROOM = {
  name: 'Cell',
  rooms: [{ ...newRoom('r', 'The cell', entrants('zombie', 'zombie')), layout: { at: [0, 0], width: 3, height: 2 } }],
};
const party = (scene, command, ...given) => finish(ruleOf(scene, { on: 'party', ...command }), given).state;
const opened = (me, withoutGm = true) => {
  const start = withMiniatures(withAdventure(ROOM, { me }));
  return withoutGm
    ? party(start, { type: 'play-adventure', id: 'a' })
    : afterTable(start, { type: 'open-room', room: { adventure: 'a', id: 'r' } });
};
const thief = (fields) => afterTable(opened(hero('thief', fields)), PASS);
const STRIKE = { ...ATTACK, target: 'zombie.1' };
const MISS = [STRIKE, 0];
const MOVE = { type: 'move' };
const POTION = using('healing-potion');
const nextRound = (scene) => afterTable(scene, PASS, PASS);

describe('with no GM', () => {
  test('a hero has one attack and one move a turn, in either order, and both come back', () => {
    for (const done of [after(thief(), MISS, [MOVE, 3]), after(thief(), [MOVE, 3], MISS)]) {
      expect(tryTo(done, STRIKE)).toMatchObject({ reason: 'Thief has no action left this turn.', overrulable: true });
      expect(tryTo(done, MOVE).reason).toBe('Thief has no move left this turn.');
      expect(turnButtonOf(done)).toMatchObject({ name: 'End turn', lit: true });
      expect(turnButtonOf(nextRound(done)).lit).toBe(false);
      after(nextRound(done), MISS, [MOVE, 3]);
    }
  });

  test('nobody acts before the fight begins, or in another’s turn', () => {
    expect(tryTo(opened(hero('thief')), STRIKE).reason).toBe('The fight has not begun.');
    expect(tryTo(afterTable(thief(), PASS), STRIKE).reason).toBe('It is not Thief’s turn.');
  });

  test('an overruled attack costs the next turn nothing', () => {
    const twice = play(after(thief(), MISS), STRIKE, [0], true).state;
    expect(canAct(nextRound(twice), 'me')).toBe(true);
  });

  test('a potion takes half a turn, which leaves time for another and none for an attack', () => {
    const drunk = after(thief({ damage: 20, changes: { HP: 20 }, carries: Array(3).fill('healing-potion') }), POTION);
    expect(tryTo(drunk, STRIKE).reason).toBe('Thief has only half a turn left.');
    expect(tryTo(after(drunk, POTION), POTION).reason).toBe('Thief has no action left this turn.');
  });

  test('choosing a weapon is free until the first action, and then takes half a turn', () => {
    const wield = (item) => ({ type: 'equip', item, worn: true });
    const armed = after(thief({ carries: ['staff'] }), wield('staff'), MISS);
    expect(thisTurnOf(after(nextRound(armed), wield('dagger')), 'me').actions).toBe(0.5);
  });

  test('a search of six squares uses up three turns', () => {
    let scene = after(thief(), [{ type: 'task', task: 'search' }, 11]);
    const able = span(1, 3).map(() => {
      scene = nextRound(scene);
      return canAct(scene, 'me');
    });
    expect(able).toEqual([false, false, true]);
  });

  test('Battle Rage goes with the turn’s attack, and All Out Attack is that attack', () => {
    const raging = after(afterTable(opened(hero('barbarian')), PASS), ability('battle-rage'));
    expect(canAct(raging, 'me')).toBe(true);
    expect(canAct(after(raging, [ability('all-out-attack'), 'zombie.1', 0]), 'me')).toBe(false);
  });
});

test('ruling 7: with a GM, time is noted and never enforced', () => {
  const scene = after(afterTable(opened(hero('thief'), false), PASS), MISS, MISS, [MOVE, 1], [MOVE, 2]);
  expect(thisTurnOf(scene, 'me')).toEqual({ actions: 0, moved: true, squares: 2 });
});

test('work that was begun with no foe there costs the next fight nothing', () => {
  const calm = afterTable(withAdventure(ROOM, { me: hero('thief') }), { type: 'add-allies' }, PASS);
  const picked = after(calm, [{ type: 'task', task: 'lock' }, 1]);
  const fighting = afterTable(picked, { type: 'open-room', room: { adventure: 'a', id: 'r' } }, PASS);
  expect([thisTurnOf(picked, 'me').actions, canAct(fighting, 'me')]).toEqual([0, true]);
});
