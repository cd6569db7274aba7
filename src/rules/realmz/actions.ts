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
  if (hero.spells.some((spell) => spell.name.toLowerCase() === name.toLowerCase())) {
    return `${hero.name} already knows ${name}.`;
  }
  if (hero.spells.length >= MOST_SPELLS) return `A hero can know ${MOST_SPELLS} spells. Forget one first.`;
  const cost = costOfSpell(level);
  const left = pointsLeft(hero);
  return cost > left
    ? `A level ${level} spell costs ${counted(cost, 'selection point')}, and ${hero.name} has ${figure(left)}.`
    : undefined;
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

function* setModifier(): Rolling<number> {
  return yield* insist(checkRange('The modifier', yield* handModifier(), ADJUSTMENT));
}

function* ruleFor(hero: RealmzHero, action: Action): Rolling<RealmzHero> {
  switch (action.type) {
    case 'hurt':
      return yield* hurt(hero, action.amount);
    case 'heal':
      return yield* heal(hero, action.amount);
    case 'award':
      return yield* award(hero, action.amount);
    case 'special':
      return yield* specialAction(hero, action.check, yield* setModifier());
    case 'save':
      return yield* save(hero, action.check, action.harm, yield* setModifier());
    case 'set-foe-armor':
      return yield* faceArmor(hero, action.amount);
    case 'step-foe-armor':
      return yield* faceArmor(hero, (hero.foeArmor ?? 0) + action.amount);
    case 'attack':
      return yield* attack(hero, yield* setModifier());
    case 'turn':
      return yield* turn(hero, action.groups, yield* setModifier());
    case 'next-round':
      return yield* startRound(hero, hero.round + 1);
    case 'new-battle':
      return yield* newBattle(hero);
    case 'wear':
      return yield* wear(hero, action.item, action.worn);
    case 'wield':
      return yield* wield(hero, action.item);
    case 'stow':
      return yield* stow(hero, action.things);
    case 'set-count':
      return yield* setCount(hero, action.name, action.count);
    case 'use-up':
      return yield* useUp(hero, action.name);
    case 'learn':
      return yield* learn(hero, action.name, action.level);
    case 'forget':
      return yield* forget(hero, action.name);
    case 'edit':
      return yield* editFigures(hero, action.figures);
    case 'edit-check':
      return yield* editCheck(hero, action.check, action.base, action.racial);
    case 'edit-origin':
      return yield* editOrigin(hero, action.caste, action.race);
  }
}

export function* perform(hero: RealmzHero | undefined, action: RealmzCommand): Rolling<RealmzHero> {
  if (hero) yield* report({ who: hero.name });
  if (action.type === 'create') return yield* hero ? refuse('That hero already exists.') : create(action.plan);
  if (!hero) return yield* refuse('That hero is no longer on this phone.');

  return yield* ruleFor(hero, action);
}
