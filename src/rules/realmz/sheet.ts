// Making a hero, and editing one by hand.

import { checkRange, grouped, listed, readName } from '../basics';
import { insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { attackRate } from './data/castes';
import { raceFigure } from './data/races';
import { checkChance, nextLevelCost, pointsLeft, turningLevel } from './figures';
import type { Caste, Figure, Race, RealmzHero } from './hero';
import { ADJUSTMENT, CHANCE, RANGES, summaryOfRealmz } from './hero';
import { ATTRIBUTES, AWARD, BORROWED, type Check, LABELS } from './vocabulary';

export function progressText(hero: RealmzHero): string {
  const cost = nextLevelCost(hero);
  return cost ? `${grouped(hero.victory)} of ${grouped(cost)} toward level ${hero.level + 1}` : 'The highest level';
}

function advanced(hero: RealmzHero): RealmzHero {
  const cost = nextLevelCost(hero);
  if (!cost) return { ...hero, victory: Math.min(hero.victory, RANGES.victory[1]) };
  return hero.victory < cost ? hero : advanced({ ...hero, level: hero.level + 1, victory: hero.victory - cost });
}

function gainsBetween(before: RealmzHero, after: RealmzHero): string[] {
  const rate = attackRate(after.caste, after.level);
  const points = pointsLeft(after) - pointsLeft(before);
  return [
    rate !== attackRate(before.caste, before.level) && `${rate} attacks a round`,
    points > 0 && `${grouped(points)} selection points`,
    !turningLevel(before) && turningLevel(after) > 0 && 'turning',
  ].filter((gain) => gain !== false);
}

/** Spends the hero's Victory Points on as many levels as they buy. The headline is `otherwise` if they buy none. */
export function* advance(hero: RealmzHero, otherwise: string): Rolling<RealmzHero> {
  const after = advanced(hero);
  const rose = after.level > hero.level;
  yield* headline(rose ? `Level ${after.level}` : otherwise, rose ? 'good' : 'plain');
  yield* say(`${progressText(after)}.`);
  const gains = gainsBetween(hero, after);
  if (gains.length) yield* say(`Gains ${listed(gains)}.`);
  if (rose) yield* report({ moment: 'level' });
  if (rose) yield* say('Add any new stamina on the full sheet.');
  return after;
}

export function* award(hero: RealmzHero, amount: number): Rolling<RealmzHero> {
  const what = `${grouped(amount)} Victory ${amount === 1 ? 'Point' : 'Points'}`;
  yield* report({ what: `Award ${what}`, topic: 'realmz/victory-points' });
  yield* insist(checkRange('Victory Points', amount, AWARD));
  const after = yield* advance({ ...hero, victory: hero.victory + amount }, what);
  yield* report({ tone: 'good' });
  return after;
}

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
