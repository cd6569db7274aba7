import type { Hero, HeroPlan } from '../model';

const CLASSES = ['knight', 'ranger', 'cleric', 'wizard'];

/** The new heroes who bring a party up to four, of classes that it lacks. They take `names` in turn. */
export const readyParty = (veterans: readonly Hero[], names: readonly string[]): HeroPlan[] =>
  CLASSES.filter((each) => !veterans.some((hero) => hero.class === each))
    .slice(0, Math.max(0, CLASSES.length - veterans.length))
    .map((each, at) => ({ name: names[at] ?? `Hero ${at + 1}`, class: each, race: 'human', level: 1, gold: 0 }));
