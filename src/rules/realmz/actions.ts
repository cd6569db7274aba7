import { insist, type Rolling, refuse, report } from '../dice/rolling';
import { checkRange } from '../typed-input';
import { award } from './advancement';
import { save, specialAction } from './checks';
import { attack, startRound } from './combat';
import { wear, wield } from './gear';
import { heal, hurt } from './health';
import { ADJUSTMENT, type Caste, type Race, type RealmzHero } from './hero';
import { create, editCheck, editFigures, editOrigin, type Figures, type Plan } from './sheet';
import { forget, learn } from './spells';
import { type Group, turn } from './turning';
import type { Check, Save, SpecialAction } from './vocabulary';

/** Something that a hero who exists can do. */
export type Deed =
  | { type: 'hurt' | 'heal' | 'award'; amount: number }
  | { type: 'special'; check: SpecialAction; modifier?: number }
  | { type: 'save'; check: Save; harm: number; modifier?: number }
  | { type: 'attack'; foeArmor: number; modifier?: number }
  | { type: 'turn'; groups: Group[]; modifier?: number }
  | { type: 'next-round' | 'new-battle' }
  | { type: 'wear'; item: string; on: boolean }
  | { type: 'wield'; item?: string }
  | { type: 'learn'; name: string; level: number }
  | { type: 'forget'; name: string }
  | { type: 'edit'; figures: Figures }
  | { type: 'edit-check'; check: Check; base: number; racial: number }
  | { type: 'edit-origin'; caste: Caste; race: Race };

export type Action = (Deed | { type: 'create'; plan: Plan }) & { actor: string };

function ruleFor(hero: RealmzHero, deed: Deed): Rolling<RealmzHero> {
  switch (deed.type) {
    case 'hurt':
      return hurt(hero, deed.amount);
    case 'heal':
      return heal(hero, deed.amount);
    case 'award':
      return award(hero, deed.amount);
    case 'special':
      return specialAction(hero, deed.check, deed.modifier);
    case 'save':
      return save(hero, deed.check, deed.harm, deed.modifier);
    case 'attack':
      return attack(hero, deed.foeArmor, deed.modifier);
    case 'turn':
      return turn(hero, deed.groups, deed.modifier);
    case 'next-round':
      return startRound(hero, hero.round + 1);
    case 'new-battle':
      return startRound(hero, 1);
    case 'wear':
      return wear(hero, deed.item, deed.on);
    case 'wield':
      return wield(hero, deed.item);
    case 'learn':
      return learn(hero, deed.name, deed.level);
    case 'forget':
      return forget(hero, deed.name);
    case 'edit':
      return editFigures(hero, deed.figures);
    case 'edit-check':
      return editCheck(hero, deed.check, deed.base, deed.racial);
    case 'edit-origin':
      return editOrigin(hero, deed.caste, deed.race);
  }
}

export function* perform(hero: RealmzHero | undefined, action: Action): Rolling<RealmzHero> {
  if (hero) yield* report({ who: hero.name });
  if (action.type === 'create') return yield* hero ? refuse('That hero already exists.') : create(action.plan);
  if (!hero) return yield* refuse('That hero is no longer on this phone.');
  if ('modifier' in action) yield* insist(checkRange('The modifier', action.modifier ?? 0, ADJUSTMENT));
  return yield* ruleFor(hero, action);
}
