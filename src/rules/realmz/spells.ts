import { checkRange, counted, figure, readName } from '../basics';
import { insist, type Rolling, refuse } from '../dice/rolling';
import { headline, report, say } from '../results/telling';
import { costOfSpell } from './data/castes';
import { pointsLeft } from './figures';
import { MOST_SPELLS, type RealmzHero, SPELL_LEVEL } from './hero';

function* tellPoints(hero: RealmzHero): Rolling<RealmzHero> {
  yield* say(`Selection points left: ${figure(pointsLeft(hero))}.`);
  return hero;
}

/** Why this spell cannot be learned, if it cannot. */
export function obstacleTo(hero: RealmzHero, name: string, level: number): string | undefined {
  if (hero.spells.some((spell) => spell.name.toLowerCase() === name.toLowerCase())) {
    return `${hero.name} already knows ${name}.`;
  }
  if (hero.spells.length >= MOST_SPELLS) return `A hero can know ${MOST_SPELLS} spells. Forget one first.`;
  const cost = costOfSpell(level);
  const left = pointsLeft(hero);
  return cost > left
    ? `A level ${level} spell costs ${counted(cost, 'selection point')}, and ${hero.name} has ${figure(left)}.`
    : undefined;
}

export function* learn(hero: RealmzHero, typed: string, level: number): Rolling<RealmzHero> {
  yield* report({ what: 'Learn a spell', topic: 'realmz/spell-points' });
  const name = yield* insist(readName(typed));
  yield* insist(checkRange('Spell level', level, SPELL_LEVEL));
  const obstacle = obstacleTo(hero, name, level);
  if (obstacle) yield* refuse(obstacle);
  yield* report({ what: `Learn ${name}` });
  yield* headline(`${name} learned`, 'good');
  return yield* tellPoints({ ...hero, spells: [...hero.spells, { name, level }] });
}

export function* forget(hero: RealmzHero, name: string): Rolling<RealmzHero> {
  yield* report({ what: `Forget ${name}`, headline: `${name} forgotten`, topic: 'realmz/spell-points' });
  const spells = hero.spells.filter((spell) => spell.name !== name);
  if (spells.length === hero.spells.length) yield* refuse(`${hero.name} does not know ${name}.`);
  return yield* tellPoints({ ...hero, spells });
}
