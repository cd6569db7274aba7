import { attempt, finish } from '../dice/given-dice.fixture';
import { allFoes } from './book/all-foes';
import { bookOf } from './book/rulebook';
import { perform } from './commands/perform';
import { FRESH, isFoe } from './model/creature';
import { NO_FIGHT } from './model/fight';
import { STATS } from './model/vocabulary';
import { newHero } from './queries/new-hero';
import { isDead, statOf } from './queries/stats';
import { withAcquired } from './scene/carrying';
import { UNLINKED } from './scene/scene';

export const BOOK = bookOf();

/** A hero named for its class. `carries` adds items, `changes` lasting changes, and the rest overrides fields. */
export function hero(classId, { race = 'human', carries = [], changes = undefined, ...fields } = {}) {
  const plan = { name: BOOK.classes.get(classId).name, class: classId, race, level: 1, gold: 0 };
  const laden = carries.reduce(
    (sofar, item) => withAcquired(BOOK, sofar, { item, name: BOOK.items.get(item).name, count: 1 }),
    newHero(BOOK, plan),
  );
  return { ...laden, adjustments: changes ? [{ id: 'edited', label: 'Edited', changes }] : [], ...fields };
}

/** A caster with 50 mana more than its class prints, at level 7 unless told. */
export function archmage(classId, fields = {}) {
  const caster = hero(classId, { level: 7, changes: { Mana: 50 }, ...fields });
  return { ...caster, mana: caster.mana + 50 };
}

export function foe(kindId, { number = 1, ...fields } = {}) {
  const kind = allFoes(BOOK).get(kindId);
  const name = `${kind.name} ${number}`;
  return { ...FRESH, name, level: kind.level, mana: kind.stats.Mana, kindId, number, kind, ...fields };
}

/** Takes creatures by id. With a foe among them, all are seated in the fight. */
export function sceneOf(creatures, house = {}) {
  const seats = Object.values(creatures).some(isFoe) ? Object.keys(creatures) : [];
  return {
    ...UNLINKED,
    creatures: new Map(Object.entries(creatures)),
    fight: { ...NO_FIGHT, seats },
    book: bookOf(house),
  };
}

export const alone = (classId, fields = {}, house = {}) => sceneOf({ me: hero(classId, fields) }, house);

/** An attack's answers stand for the app's dice, since real ones are not asked for against a foe on paper. */
const termsOf = ({ type, hand }) => ({ modifier: hand, appDice: type === 'attack' || type === 'ability' });

const ruleOf = (scene, action) => perform(scene, { on: 'creature', actor: 'me', ...action });

/** Plays an action to its end with the given answers. The actor is `me` unless the action names another; `hand` is the modifier. */
export const play = (scene, action, given = [], overruled = false) =>
  finish(ruleOf(scene, action), given, { overruled, ...termsOf(action) });

/** The same, but it may end refused or still asking. */
export const tryTo = (scene, action, given = []) => attempt(ruleOf(scene, action), given, termsOf(action));

/** The scene after several moves, each an action or `[action, ...answers]`. */
export const after = (start, ...moves) =>
  moves.reduce((scene, move) => {
    const [action, ...given] = [move].flat();
    return play(scene, action, given).state;
  }, start);

export const NEXT = { type: 'next-turn' };
export const ATTACK = { type: 'attack' };
export const casting = (spell) => ({ type: 'cast', spell });
export const using = (item) => ({ type: 'use', item });
export const ability = (id) => ({ type: 'ability', ability: id });
export const receiving = (spell) => ({ type: 'receive', topic: `spell/${spell}` });

/** A creature as its sheet shows it: its fields, every current stat, and the turns left of each effect. */
export function sheet(scene, id = 'me') {
  const creature = scene.creatures.get(id);
  return {
    ...creature,
    ...Object.fromEntries(STATS.map((stat) => [stat, statOf(scene, id, stat)])),
    dead: isDead(scene, id),
    turns: creature.effects.map((effect) => effect.turns),
    items: creature.gear?.flatMap(({ item, count }) => Array(count).fill(item)),
  };
}
