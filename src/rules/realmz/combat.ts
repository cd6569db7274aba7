import { checkRange, counted, figure, listed, signed, sum, totalOf } from '../basics';
import { insist, type Rolling, refuse, roll, skippable } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { requireStanding, rollAgainst, verdict } from './checks';
import { attackRate } from './data/castes';
import { attacksThisRound, damageParts, hitChance, weaponOf } from './figures';
import { FOE_ARMOR, RANGES, type RealmzHero } from './hero';

export const rollsToHit = (hero: RealmzHero): number => attacksThisRound(hero) * (weaponOf(hero)?.throws ?? 1);

function* dealDamage(hero: RealmzHero, hits: number): Rolling<void> {
  const weapon = weaponOf(hero);
  if (!weapon) return yield* say('The tables give bare hands no damage: ask the GM.');
  const bonus = totalOf(damageParts(hero));
  const dice = `d${weapon.sides}${bonus ? signed(bonus) : ''}`;
  // Each hit stops at 0 by itself, so with a penalty a total would not do.
  const rolled = yield* skippable(
    roll('damage', hits, weapon.sides, `${weapon.name} damage`, { eachFace: bonus < 0, bonus: hits * bonus }),
  );
  if (!rolled) return yield* say(`Each hit does ${dice}.`);
  const blows = rolled.faces.map((face) => Math.max(0, face + bonus));
  yield* report({ total: `${blows.length ? sum(blows) : rolled.total + hits * bonus} damage` });
  yield* say(`${dice} a hit${blows.length ? `: ${listed(blows.map(String))}` : ''}.`);
}

export function* faceArmor(hero: RealmzHero, foeArmor: number): Rolling<RealmzHero> {
  yield* report({ what: 'Set the foe’s armor', topic: 'realmz/to-hit' });
  yield* insist(checkRange('Armor rating', foeArmor, FOE_ARMOR));
  yield* headline(`Foe’s armor ${figure(foeArmor)}`);
  return { ...hero, foeArmor };
}

/** Rolls all of this round's attacks against one armor rating. */
export function* attack(hero: RealmzHero, modifier = 0): Rolling<RealmzHero> {
  const { foeArmor = 0 } = hero;
  const name = weaponOf(hero)?.name ?? 'Bare hands';
  yield* report({ what: `${name} against armor ${figure(foeArmor)}`, topic: 'realmz/to-hit' });
  yield* requireStanding(hero);
  const chance = hitChance(hero, foeArmor, modifier);
  const faces = yield* rollAgainst(chance, rollsToHit(hero), `${hero.name}: to hit`);
  const hits = faces.filter((face) => face <= chance.needs).length;
  yield* verdict(hits > 0);
  yield* report({ working: chance.working });
  yield* say(`${hits} of ${faces.length} hit. Rolled ${listed(faces.map(String))}, needed ${chance.needs} or less.`);
  if (hits) yield* dealDamage(hero, hits);
  return hero;
}

export const roundText = (hero: RealmzHero): string =>
  `${counted(attacksThisRound(hero), 'attack')} (${attackRate(hero.caste, hero.level)})`;

export function* startRound(hero: RealmzHero, round: number): Rolling<RealmzHero> {
  const what = round === 1 ? 'New battle' : 'Next round';
  yield* report({ what, headline: `Round ${round}`, topic: 'realmz/attacks' });
  if (round > RANGES.round[1]) yield* refuse(`Rounds run from 1 to ${RANGES.round[1]}. Start a new battle.`);
  const after = { ...hero, round };
  yield* say(`${roundText(after)} this round.`);
  return after;
}

export function* newBattle({ foeArmor, ...hero }: RealmzHero): Rolling<RealmzHero> {
  const after = yield* startRound(hero, 1);
  if (foeArmor) yield* say('The foe’s armor is back to 0.');
  return after;
}
