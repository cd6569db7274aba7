import { checkRange } from '../basics';
import { forbid, insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { staminaLeft } from './figures';
import type { RealmzHero } from './hero';
import { AMOUNT } from './vocabulary';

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
