// What each d100 needs. The buttons show these, and the rules roll against them.
import { clamp, explain, type Part, totalOf } from '../basics';
import { TURNS_FROM } from './data/castes';
import { raceFigure } from './data/races';
import { extra, toHitParts } from './figures';
import type { RealmzHero } from './hero';
import { type Check, isSave, PERCENTILE, SAVE_BASE } from './vocabulary';

export interface Chance {
  /** The highest roll that succeeds, which is also the chance in percent. */
  needs: number;
  working: string;
}

function chanceOf(parts: Part[], modifier: number, least = 0): Chance {
  const all = [...parts, ...extra('Modifier', modifier)];
  const needs = clamp(totalOf(all), least, PERCENTILE);
  return { needs, working: explain(all) + (needs === totalOf(all) ? '' : `, held to ${needs}`) };
}

export const chanceText = ({ needs }: Chance): string => `${needs} or less · ${needs}%`;

/** A special action has no base until the player enters one. */
export function termsOf(hero: RealmzHero, check: Check): { base?: number; racial: number } {
  const entered = hero.checks.find((each) => each.check === check);
  return {
    base: entered?.base ?? (isSave(check) ? SAVE_BASE : undefined),
    racial: entered?.racial ?? raceFigure(hero.race, check),
  };
}

export function checkChance(hero: RealmzHero, check: Check, modifier = 0): Chance {
  const { base = 0, racial } = termsOf(hero, check);
  const label = racial === raceFigure(hero.race, check) ? hero.race : `${hero.race} (edited)`;
  return chanceOf(
    [
      { label: 'Base', amount: base },
      { label, amount: racial },
    ],
    modifier,
  );
}

export const hitChance = (hero: RealmzHero, foeArmor: number, modifier = 0): Chance =>
  chanceOf(
    [{ label: 'Base', amount: hero.hitBase }, ...toHitParts(hero), ...extra('Armor', -foeArmor)],
    modifier,
    hero.hitFloor,
  );

type Turner = Pick<RealmzHero, 'caste' | 'level' | 'turnMargin'>;

/** The level of Priest that this hero turns as; 0 for one who cannot turn. */
export const turningLevel = ({ caste, level }: Turner): number =>
  Math.max(0, level + 1 - (TURNS_FROM[caste] ?? Number.POSITIVE_INFINITY));

/** A roll of `turns` or less wins the creature over; any other success destroys it. */
export function turningChance(hero: Turner, toughness: number, modifier = 0): Chance & { turns: number } {
  const parts = [
    { label: 'Base', amount: 10 },
    { label: 'Level bonus', amount: 10 * turningLevel(hero) },
    ...extra('Toughness penalty', -5 * toughness),
  ];
  const chance = chanceOf(parts, modifier);
  return { ...chance, turns: Math.max(0, chance.needs - hero.turnMargin) };
}
