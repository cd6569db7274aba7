import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { textOf } from '../../dice/given-dice.fixture';
import { resolve } from '../../dice/resolve';
import { runs } from '../../runs.fixture';
import { actionFields, anyAction, randomAnswerer } from '../any-action.fixture';
import { allSpells } from '../book/all-spells';
import { creatureCommandSchema } from '../model/commands';
import { HOUSE_SWITCHES } from '../model/content';
import { heroSchema, isFoe, isHero } from '../model/creature';
import { fightSchema } from '../model/fight';
import { STATS } from '../model/vocabulary';
import { isDead, ownStat, statOf } from '../queries/stats';
import { change } from '../scene/scene';
import { archmage, BOOK, foe, sceneOf } from '../scene.fixture';
import { powerText } from '../wording/power-text';
import { perform } from './perform';

const IDS = ['me', 'ally', 'it', 'mage', 'new'];
const TYPES = Object.keys(actionFields(IDS));
const KIT = [...BOOK.items].flatMap(([id, item]) => (item.use ? [id] : []));

const MIDFIGHT = {
  effects: [{ key: 'custom/Ale', name: 'Ale', origin: 'custom', modifiers: { STR: 1 }, turns: 3 }],
  unconfirmedHit: { blade: true },
};

const anyHero = fc
  .record({ classId: fc.constantFrom(...BOOK.classes.keys()), race: fc.constantFrom(...BOOK.races.keys()) })
  .map(({ classId, race }) => archmage(classId, { race, gold: 3000, carries: KIT, ...MIDFIGHT }));
const anyScene = fc
  .tuple(
    anyHero,
    anyHero,
    fc.constantFrom(undefined, 'zombie', 'giant-scorpion', 'kobold'),
    fc.subarray([...HOUSE_SWITCHES]),
    fc.constantFrom(false, false, false, true),
  )
  .map(([me, ally, kindId, switches, isAllyDead]) => {
    const scene = sceneOf(
      { me, ally, ...(kindId && { it: foe(kindId), mage: foe('enchanter') }) },
      Object.fromEntries(switches.map((name) => [name, true])),
    );
    return isAllyDead ? change(scene, 'ally', { damage: statOf(scene, 'ally', 'HP') }) : scene;
  });
const anyMoves = fc.array(fc.tuple(anyAction(IDS), fc.integer(), fc.boolean()), { maxLength: 60, size: 'max' });

function frozen(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) frozen(part);
  if (value instanceof Map) Object.assign(value, { set: undefined, delete: undefined, clear: undefined });
  return Object.freeze(value);
}

/** Plays seeded games on frozen scenes, so that a rule that mutates throws, and inspects each action that is done. */
function inEveryGame(seed, numRuns, inspect) {
  const game = (start, moves) => {
    let before = start;
    for (const [action, dice, overruled] of moves) {
      const outcome = resolve(perform(frozen(before), action), randomAnswerer(dice), {
        overruled,
        modifier: (dice % 3) - 1,
        seed: String(dice),
      });
      if (outcome.status !== 'done') expect(outcome.reason).toMatch(/\.$/);
      else {
        inspect({ before, action, ...outcome });
        before = outcome.state;
      }
    }
  };
  fc.assert(fc.property(anyScene, anyMoves, game), { seed, numRuns });
}

test('the arbitrary knows every type of action', () => {
  const types = creatureCommandSchema.options.flatMap(({ entries }) => entries.type.options);
  expect(types.toSorted()).toEqual(TYPES.toSorted());
});

test('every action leaves damage and mana in range, and records that can be saved', () => {
  const done = new Set();
  // Always in full: fewer games would not reach every type of action.
  inEveryGame(11, 400, ({ before, action, state }) => {
    done.add(action.type);
    for (const [id, creature] of state.creatures) {
      if (creature === before.creatures.get(id)) continue;
      expect(creature.damage).toBeLessThanOrEqual(statOf(state, id, 'HP'));
      expect(creature.mana).toBeLessThanOrEqual(statOf(state, id, 'Mana'));
      const saved = isHero(creature)
        ? v.safeParse(heroSchema, creature)
        : v.safeParse(fightSchema, { ...state.fight, foes: [{ id, foe: creature }] });
      expect(saved.issues).toBeUndefined();
    }
  });
  // These need an open room, a board or the app's foes, which the tests of dungeons and the board have.
  expect(TYPES.filter((type) => !done.has(type))).toEqual(['try', 'walk', 'answer']);
});

test('only an edit, a level or Desoul changes a creature’s own figures', () => {
  const own = (creature) => STATS.map((stat) => ownStat(BOOK, creature, stat));
  inEveryGame(2, runs(150), ({ before, action, state }) => {
    if (
      ['edit-stats', 'edit-origin', 'level-up'].includes(action.type) ||
      action.spell === 'desoul' ||
      action.item === 'dispel-scroll'
    )
      return;
    for (const [id, creature] of before.creatures)
      expect(own(state.creatures.get(id) ?? creature)).toEqual(own(creature));
  });
});

test('a result has one verdict at most, a check or cast exactly one, and every death is told', () => {
  inEveryGame(3, runs(300), ({ before, action, state, report }) => {
    const text = [report.what, textOf(report), report.working].join(' | ');
    const skipped = action.type === 'cast' && !report.rolls.some(({ sides }) => sides === 20);
    const owed = ['check', 'task', 'resist', 'cast'].includes(action.type) && !skipped;
    const verdict = /^(Success|Failed|Missed|Critical success|Critical failure)$/.test(report.headline);
    expect(verdict || !owed).toBe(true);
    expect(verdict ? text.replace(report.headline, '') : text).not.toMatch(/succe|fail|critical|undefined|NaN|\.\./i);
    const slain = [...state.creatures].filter(([id]) => isDead(state, id) && !isDead(before, id));
    expect(report.deaths.toSorted()).toEqual(slain.map(([, { name }]) => name).sort());
  });
});

test('only the Shrine, Heal or a Dispel Scroll raises the dead, and only a summoning adds a foe', () => {
  const foes = (scene) => [...scene.creatures.values()].filter((each) => isFoe(each) && !each.summoned).length;
  inEveryGame(4, runs(150), ({ before, action, state }) => {
    const risen = [...state.creatures.keys()].some((id) => isDead(before, id) && !isDead(state, id));
    expect(risen && !['heal', 'raise'].includes(action.type) && action.item !== 'dispel-scroll').toBe(false);
    expect(foes(state)).toBeLessThanOrEqual(foes(before));
  });
});

test.each([...allSpells(BOOK)])('the card of %s is whole sentences', (_, spell) => {
  expect(powerText(BOOK, spell)).toMatch(/^[A-Z\d](?!.*(undefined| {2}|\(\)|\.\.| ,)).*\.$/);
});
