import { checkRange, counted, figure, readName } from '../basics';
import { handModifier, insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { heal, hurt, save, specialAction, turn } from './checks';
import { attack, faceArmor, newBattle, startRound } from './combat';
import type { Action, RealmzCommand } from './commands';
import { costOfSpell } from './data/castes';
import { pointsLeft } from './figures';
import { setCount, stow, useUp, wear, wield } from './gear';
import { ADJUSTMENT, MOST_SPELLS, type RealmzHero, SPELL_LEVEL } from './hero';
import { award, create, editCheck, editFigures, editOrigin } from './sheet';

function* tellPoints(hero: RealmzHero): Rolling<RealmzHero> {
  yield* say(`Selection points left: ${figure(pointsLeft(hero))}.`);
  return hero;
}

/** Why this spell cannot be learned, if it cannot. */
export function obstacleTo(hero: RealmzHero, name: string, level: number): string | undefined {
  const isKnown = hero.spells.some((spell) => spell.name.toLowerCase() === name.toLowerCase());
  if (isKnown) return `${hero.name} already knows ${name}.`;
  if (hero.spells.length >= MOST_SPELLS) return `A hero can know ${MOST_SPELLS} spells. Forget one first.`;
  const cost = costOfSpell(level);
  const left = pointsLeft(hero);
  if (cost <= left) return undefined;
  return `A level ${level} spell costs ${counted(cost, 'selection point')}, and ${hero.name} has ${figure(left)}.`;
}

export function* learn(hero: RealmzHero, typed: string, level: number): Rolling<RealmzHero> {
  yield* report({ what: 'Learn a spell', topic: 'realmz/spell-points' });
  const name = yield* insist(readName(typed));
  yield* insist(checkRange('Spell level', level, SPELL_LEVEL));
  const obstacle = obstacleTo(hero, name, level);
  if (obstacle) yield* refuse(obstacle);
  yield* report({ what: `Learn ${name}` });
  yield* headline(`${name} learned`, 'good');
  return yield* tellPoints({ ...hero, spells: [...hero.spells, { name, level }] });
}

export function* forget(hero: RealmzHero, name: string): Rolling<RealmzHero> {
  yield* report({ what: `Forget ${name}`, headline: `${name} forgotten`, topic: 'realmz/spell-points' });
  const spells = hero.spells.filter((spell) => spell.name !== name);
  if (spells.length === hero.spells.length) yield* refuse(`${hero.name} does not know ${name}.`);
  return yield* tellPoints({ ...hero, spells });
}

/** Runs a rule with the modifier that the player set by hand. */
function* modified(rule: (modifier: number) => Rolling<RealmzHero>): Rolling<RealmzHero> {
  return yield* rule(yield* insist(checkRange('The modifier', yield* handModifier(), ADJUSTMENT)));
}

type Rule<Shape> = (hero: RealmzHero, action: Shape) => Rolling<RealmzHero>;

const RULES: { [Type in Action['type']]: Rule<Action & { type: Type }> } = {
  hurt: (hero, { amount }) => hurt(hero, amount),
  heal: (hero, { amount }) => heal(hero, amount),
  award: (hero, { amount }) => award(hero, amount),
  special: (hero, { check }) => modified((by) => specialAction(hero, check, by)),
  save: (hero, { check, harm }) => modified((by) => save(hero, check, harm, by)),
  'set-foe-armor': (hero, { amount }) => faceArmor(hero, amount),
  'step-foe-armor': (hero, { amount }) => faceArmor(hero, (hero.foeArmor ?? 0) + amount),
  attack: (hero) => modified((by) => attack(hero, by)),
  turn: (hero, { groups }) => modified((by) => turn(hero, groups, by)),
  'next-round': (hero) => startRound(hero, hero.round + 1),
  'new-battle': newBattle,
  wear: (hero, { item, worn }) => wear(hero, item, worn),
  wield: (hero, { item }) => wield(hero, item),
  stow: (hero, { things }) => stow(hero, things),
  'set-count': (hero, { name, count }) => setCount(hero, name, count),
  'use-up': (hero, { name }) => useUp(hero, name),
  learn: (hero, { name, level }) => learn(hero, name, level),
  forget: (hero, { name }) => forget(hero, name),
  edit: (hero, { figures }) => editFigures(hero, figures),
  'edit-check': (hero, { check, base, racial }) => editCheck(hero, check, base, racial),
  'edit-origin': (hero, { caste, race }) => editOrigin(hero, caste, race),
};

export function* perform(hero: RealmzHero | undefined, action: RealmzCommand): Rolling<RealmzHero> {
  if (hero) yield* report({ who: hero.name });
  if (action.type === 'create') return yield* hero ? refuse('That hero already exists.') : create(action.plan);
  if (!hero) return yield* refuse('That hero is no longer on this phone.');

  return yield* (RULES[action.type] as Rule<Action>)(hero, action);
}
