import { checkRange } from '../basics';
import { handModifier, insist, type Rolling, refuse } from '../dice/rolling';
import { report } from '../results/telling';
import { award } from './advancement';
import { save, specialAction } from './checks';
import { attack, faceArmor, newBattle, startRound } from './combat';
import type { Action, RealmzCommand } from './commands';
import { wear, wield } from './gear';
import { heal, hurt } from './health';
import { ADJUSTMENT, type RealmzHero } from './hero';
import { setCount, stow, useUp } from './pack';
import { create, editCheck, editFigures, editOrigin } from './sheet';
import { forget, learn } from './spells';
import { turn } from './turning';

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
