import { checkRange } from '../basics';
import { insist, type Rolling, roll } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { type Chance, chanceText, checkChance } from './chances';
import { requireStanding, wound } from './health';
import type { RealmzHero } from './hero';
import { HARM, PERCENTILE, type Save, type SpecialAction } from './vocabulary';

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
