import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { resolve } from '../../../dice/resolve';
import { runs } from '../../../runs.fixture';
import { anyAction, randomAnswerer } from '../../any-action.fixture';
import { isFoe } from '../../model/creature';
import { fightSchema } from '../../model/fight';
import { isDead, statOf } from '../../queries/stats';
import { isHeldStill } from '../../scene/conditions';
import { archmage, hero, sceneOf } from '../../scene.fixture';
import { turnOrder } from '../../turn/order';
import { perform } from '../perform';
import { anyTableAction, FOE_IDS } from './fight.fixture';

const HEROES = ['a', 'b', 'c'];
const start = sceneOf({ a: archmage('wizard'), b: hero('assassin'), c: archmage('cleric') });
const anyMove = fc.oneof(
  { arbitrary: anyTableAction(HEROES), weight: 3 },
  anyAction([...HEROES, ...FOE_IDS]).filter(({ type }) => !['create', 'hire'].includes(type)),
);

function checkEveryStep(check) {
  const property = fc.property(fc.array(anyMove, { minLength: 40, maxLength: 80 }), fc.nat(), (moves, seed) => {
    const answerer = randomAnswerer(seed);
    const memory = {};
    let scene = start;
    for (const move of moves) {
      const outcome = resolve(perform(scene, { on: 'fight', ...move }), answerer, { seed: `${moves.indexOf(move)}.` });
      if (outcome.status !== 'done') continue;
      check(scene, outcome.state, move, memory);
      scene = outcome.state;
    }
  });
  fc.assert(property, { seed: 6, numRuns: runs(120) });
}

test('every fight can be saved, with damage and mana in range', () => {
  checkEveryStep((_, scene) => {
    const foes = [...scene.creatures].filter(([, creature]) => isFoe(creature)).map(([id, foe]) => ({ id, foe }));
    expect(v.is(fightSchema, { ...scene.fight, foes })).toBe(true);
    for (const [id, { damage, mana }] of scene.creatures) {
      expect(damage >= 0 && damage <= statOf(scene, id, 'HP') && mana >= 0 && mana <= statOf(scene, id, 'Mana')).toBe(
        true,
      );
    }
  });
});

test('in a round, nobody goes twice, and nobody who was there and able throughout is skipped', () => {
  const able = (scene) => turnOrder(scene).filter((id) => !isDead(scene, id) && !isHeldStill(scene, id));
  checkEveryStep((before, after, _, memory) => {
    const began = after.fight.turn && after.fight.turn.id !== before.fight.turn?.id;
    if (after.fight.round > before.fight.round) {
      expect(memory.owed?.filter((id) => able(after).includes(id)) ?? []).toEqual([]);
      Object.assign(memory, { owed: able(after), gone: [] });
    }
    if (began) {
      const going = after.fight.turn.holders;
      expect(going.filter((id) => memory.gone.includes(id))).toEqual([]);
      memory.gone.push(...going);
    }
    memory.owed = memory.owed?.filter(
      (id) => after.fight.round > 0 && able(after).includes(id) && !memory.gone.includes(id),
    );
  });
});
