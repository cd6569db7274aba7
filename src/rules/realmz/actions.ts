import { handModifier, insist, type Rolling, refuse, report } from '../dice/rolling';
import { checkRange } from '../typed-input';
import { award } from './advancement';
import { save, specialAction } from './checks';
import { attack, faceArmor, newBattle, startRound } from './combat';
import type { Deed, RealmzCommand } from './commands';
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

function* ruleFor(hero: RealmzHero, deed: Deed): Rolling<RealmzHero> {
  switch (deed.type) {
    case 'hurt':
      return yield* hurt(hero, deed.amount);
    case 'heal':
      return yield* heal(hero, deed.amount);
    case 'award':
      return yield* award(hero, deed.amount);
    case 'special':
      return yield* specialAction(hero, deed.check, yield* setModifier());
    case 'save':
      return yield* save(hero, deed.check, deed.harm, yield* setModifier());
    case 'set-foe-armor':
      return yield* faceArmor(hero, deed.amount);
    case 'step-foe-armor':
      return yield* faceArmor(hero, (hero.foeArmor ?? 0) + deed.amount);
    case 'attack':
      return yield* attack(hero, yield* setModifier());
    case 'turn':
      return yield* turn(hero, deed.groups, yield* setModifier());
    case 'next-round':
      return yield* startRound(hero, hero.round + 1);
    case 'new-battle':
      return yield* newBattle(hero);
    case 'wear':
      return yield* wear(hero, deed.item, deed.worn);
    case 'wield':
      return yield* wield(hero, deed.item);
    case 'stow':
      return yield* stow(hero, deed.things);
    case 'set-count':
      return yield* setCount(hero, deed.name, deed.count);
    case 'use-up':
      return yield* useUp(hero, deed.name);
    case 'learn':
      return yield* learn(hero, deed.name, deed.level);
    case 'forget':
      return yield* forget(hero, deed.name);
    case 'edit':
      return yield* editFigures(hero, deed.figures);
    case 'edit-check':
      return yield* editCheck(hero, deed.check, deed.base, deed.racial);
    case 'edit-origin':
      return yield* editOrigin(hero, deed.caste, deed.race);
  }
}

export function* perform(hero: RealmzHero | undefined, action: RealmzCommand): Rolling<RealmzHero> {
  if (hero) yield* report({ who: hero.name });
  if (action.type === 'create') return yield* hero ? refuse('That hero already exists.') : create(action.plan);
  if (!hero) return yield* refuse('That hero is no longer on this phone.');

  return yield* ruleFor(hero, action);
}
