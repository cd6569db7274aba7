import { checkRange } from '../basics';
import { forbid, insist, type Rolling, refuse, roll } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { type Chance, chanceText, checkChance, staminaLeft, turningChance, turningLevel } from './figures';
import type { RealmzHero } from './hero';
import { AMOUNT, GROUP_SIZE, GROUPS, HARM, PERCENTILE, type Save, type SpecialAction, TOUGHNESS } from './vocabulary';

const staminaText = (hero: RealmzHero): string => `${staminaLeft(hero)} of ${hero.stamina} stamina`;

/** The tables do not say what becomes of a hero with no stamina, so the app says only "down". */
export function* wound(hero: RealmzHero, amount: number): Rolling<RealmzHero> {
  const after = { ...hero, damage: Math.min(hero.stamina, hero.damage + amount) };
  yield* say(`${staminaText(after)} left.${staminaLeft(after) ? '' : ` ${hero.name} is down.`}`);
  return after;
}

export function* requireStanding(hero: RealmzHero): Rolling<void> {
  if (!staminaLeft(hero)) yield* forbid(`${hero.name} is down, with no stamina left.`);
}

export function* hurt(hero: RealmzHero, amount: number): Rolling<RealmzHero> {
  yield* report({ what: `Hurt ${amount}` });
  yield* insist(checkRange('Damage', amount, AMOUNT));
  if (!staminaLeft(hero)) yield* refuse(`${hero.name} has no stamina left to lose.`);
  yield* headline(`${amount} damage`, 'bad');
  return yield* wound(hero, amount);
}

export function* heal(hero: RealmzHero, amount: number): Rolling<RealmzHero> {
  yield* report({ what: `Heal ${amount}` });
  yield* insist(checkRange('Healing', amount, AMOUNT));
  const damage = hero.stamina - staminaLeft(hero);
  if (!damage) yield* refuse(`${hero.name} is unhurt.`);
  const after = { ...hero, damage: Math.max(0, damage - amount) };
  yield* headline(`Healed ${damage - after.damage}`, 'good');
  yield* say(`${staminaText(after)}.`);
  return after;
}

export const verdict = (passed: boolean): Rolling<void> =>
  passed ? headline('Success', 'good') : headline('Failed', 'bad');

export function* rollAgainst(chance: Chance, count: number, purpose: string): Rolling<readonly number[]> {
  return (yield* roll('percentile', count, PERCENTILE, purpose, { hint: chanceText(chance), eachFace: true })).faces;
}

function* openCheck(chance: Chance, purpose: string): Rolling<boolean> {
  const [face = PERCENTILE] = yield* rollAgainst(chance, 1, purpose);
  const passed = face <= chance.needs;
  yield* verdict(passed);
  yield* report({ working: chance.working });
  yield* say(`Rolled ${face}, needed ${chance.needs} or less.`);
  return passed;
}

export function* specialAction(hero: RealmzHero, check: SpecialAction, modifier = 0): Rolling<RealmzHero> {
  yield* report({ what: check, topic: 'realmz/special-actions' });
  yield* requireStanding(hero);
  yield* openCheck(checkChance(hero, check, modifier), `${hero.name}: ${check}`);
  return hero;
}

/** With no `harm`, the save is against an effect, and success cancels it. */
export function* save(hero: RealmzHero, check: Save, harm: number, modifier = 0): Rolling<RealmzHero> {
  yield* report({ what: `${check} save${harm ? ` against ${harm}` : ''}`, topic: 'realmz/saves' });
  yield* insist(checkRange('Damage', harm, HARM));
  const passed = yield* openCheck(checkChance(hero, check, modifier), `${hero.name}: ${check} save`);
  if (!harm) {
    yield* say(passed ? 'The effect is cancelled.' : 'The effect takes hold.');
    return hero;
  }
  const taken = passed ? Math.floor(harm / 2) : harm;
  yield* report({ total: `${taken} damage` });
  return yield* wound(hero, taken);
}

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
