import { attempt, finish } from '../dice/given-dice.fixture';
import { perform } from './actions';
import { newHero } from './sheet';

export const PLAN = {
  name: 'Bryn',
  caste: 'Fighter',
  race: 'Human',
  level: 1,
  stamina: 20,
  brawn: 12,
  knowledge: 12,
  judgement: 12,
  agility: 12,
  vitality: 12,
  luck: 12,
};

export const heroWith = (fields = {}) => ({ ...newHero(PLAN), ...fields });

export const play = (hero, deed, dice = [], overruled = false) =>
  finish(perform(hero, { ...deed, actor: 'a' }), dice, { overruled, modifier: deed.hand });

export const tryTo = (hero, deed, dice = []) =>
  attempt(perform(hero, { ...deed, actor: 'a' }), dice, { modifier: deed.hand });
