import { checkRange } from '../basics';
import { insist, type Rolling, refuse } from '../dice/rolling';
import { report, say } from '../results/telling';
import { turningChance, turningLevel } from './chances';
import { rollAgainst, verdict } from './checks';
import { requireStanding } from './health';
import type { RealmzHero } from './hero';
import { GROUP_SIZE, GROUPS, TOUGHNESS } from './vocabulary';

/** Creatures of one toughness. */
export interface Group {
  toughness: number;
  count: number;
}

export function* turn(hero: RealmzHero, groups: readonly Group[], modifier = 0): Rolling<RealmzHero> {
  yield* report({ what: 'Turning', topic: 'realmz/turning' });
  if (!turningLevel(hero)) yield* refuse('Only a Priest, or a Crusader of level 4 or more, can turn.');
  yield* insist(checkRange('The number of groups', groups.length, GROUPS));
  for (const { toughness, count } of groups) {
    yield* insist(checkRange('Toughness', toughness, TOUGHNESS));
    yield* insist(checkRange('Creatures', count, GROUP_SIZE));
  }
  yield* requireStanding(hero);
  const tally = { turned: 0, destroyed: 0, unmoved: 0 };
  for (const { toughness, count } of groups) {
    const chance = turningChance(hero, toughness, modifier);
    const faces = yield* rollAgainst(chance, count, `${hero.name}: turn toughness ${toughness}`);
    const fates = faces.map((face) => {
      const fate = face <= chance.turns ? 'turned' : face <= chance.needs ? 'destroyed' : 'unmoved';
      tally[fate]++;
      return `${face} ${fate}`;
    });
    yield* say(`Toughness ${toughness}, needed ${chance.needs} or less. Rolled ${fates.join(', ')}.`);
    if (groups.length === 1) yield* report({ working: chance.working });
  }
  yield* verdict(tally.turned + tally.destroyed > 0);
  const total = Object.entries(tally).flatMap(([fate, count]) => (count ? `${count} ${fate}` : []));
  yield* report({ total: total.join(', ') });
  return hero;
}
