import { checkRange, grouped, listed } from '../basics';
import { insist, type Rolling } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { turningLevel } from './chances';
import { attackRate } from './data/castes';
import { nextLevelCost, pointsLeft } from './figures';
import { RANGES, type RealmzHero } from './hero';
import { AWARD } from './vocabulary';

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
