// Making a hero, and editing one by hand.

import { checkRange, grouped, listed, readName } from '../basics';
import { insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { advance } from './advancement';
import { checkChance } from './chances';
import { raceFigure } from './data/races';
import type { Caste, Figure, Race, RealmzHero } from './hero';
import { ADJUSTMENT, CHANCE, RANGES, summaryOfRealmz } from './hero';
import { ATTRIBUTES, BORROWED, type Check, LABELS } from './vocabulary';

export const PLANNED = ['level', 'stamina', ...ATTRIBUTES] as const;
export type Plan = Pick<RealmzHero, 'name' | 'caste' | 'race' | (typeof PLANNED)[number]>;

export type Figures = Partial<Record<Figure, number>>;

export const newHero = (plan: Plan): RealmzHero => ({
  ...plan,
  ...BORROWED,
  notes: '',
  victory: 0,
  damage: 0,
  round: 1,
  hitBonus: 0,
  damageBonus: 0,
  armorBonus: 0,
  pointsBonus: 0,
  checks: [],
  worn: [],
  spells: [],
});

export function* create(plan: Plan): Rolling<RealmzHero> {
  yield* report({ what: 'Create hero' });
  const hero = newHero({ ...plan, name: yield* insist(readName(plan.name)) });
  for (const key of PLANNED) yield* insist(checkRange(LABELS[key], hero[key], RANGES[key]));
  yield* report({ who: hero.name, headline: 'Ready to play', tone: 'good' });
  yield* say(`${summaryOfRealmz(hero)}. Choose a weapon and armor under Gear.`);
  return hero;
}

export function* editFigures(hero: RealmzHero, figures: Figures): Rolling<RealmzHero> {
  const after = { ...hero, ...figures };
  const changed = (Object.keys(RANGES) as Figure[]).filter((key) => after[key] !== hero[key]);
  yield* report({ what: `Edit ${listed(changed.map((key) => LABELS[key]))}`.trim() });
  for (const key of changed) {
    yield* insist(checkRange(LABELS[key], after[key], key === 'damage' ? [0, after.stamina] : RANGES[key]));
  }
  const summary = changed.map((key) => `${LABELS[key]} ${grouped(after[key])}`).join(', ') || 'No change';
  const edited = { ...after, damage: Math.min(after.damage, after.stamina) };
  if ('victory' in figures) return yield* advance(edited, summary);
  yield* headline(summary);
  return edited;
}

export function* editCheck(hero: RealmzHero, check: Check, base: number, racial: number): Rolling<RealmzHero> {
  yield* report({ what: `Edit ${check}` });
  yield* insist(checkRange('Base chance', base, CHANCE));
  yield* insist(checkRange('Race adjustment', racial, ADJUSTMENT));
  const entered = racial === raceFigure(hero.race, check) ? { check, base } : { check, base, racial };
  const after = { ...hero, checks: [...hero.checks.filter((each) => each.check !== check), entered] };
  const { needs, working } = checkChance(after, check);
  yield* report({ headline: `${check} ${needs}%`, working });
  return after;
}

export function* editOrigin(hero: RealmzHero, caste: Caste, race: Race): Rolling<RealmzHero> {
  yield* report({ what: 'Edit caste and race', headline: `Now ${race} ${caste}` });
  if (caste === hero.caste && race === hero.race) yield* refuse('Choose another caste or race first.');
  // An edited adjustment corrected the old race's column, and says nothing of the new one.
  const checks = race === hero.race ? hero.checks : hero.checks.map(({ check, base }) => ({ check, base }));
  return { ...hero, caste, race, checks };
}
