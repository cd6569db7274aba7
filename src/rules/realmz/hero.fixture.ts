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

export const play = (hero, action, dice = [], overruled = false) =>
  finish(perform(hero, { ...action, actor: 'a' }), dice, { overruled, modifier: action.hand });

export const tryTo = (hero, action, dice = []) =>
  attempt(perform(hero, { ...action, actor: 'a' }), dice, { modifier: action.hand });
