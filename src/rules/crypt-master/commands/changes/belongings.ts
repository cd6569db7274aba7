// The small changes to a purse and a pack that larger rules are made of.

import { checkRange, figure, grouped } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { headline, say } from '../../../results/telling';
import { type Carried, type CreatureId, MODIFIABLE, MOST_GEAR, RANGES } from '../../model';
import { raisingPrice, shortfallText, statOf } from '../../queries';
import type { Scene } from '../../scene';
import { carriedBy, change, equippedOn, heroOf, place, weaponOf, withAcquired, withCarried } from '../../scene';
import { noteLife } from './health';

/** `DEF 1 → 4, Move 0 → −3` */
export const differenceText = (before: Scene, after: Scene, id: CreatureId): string =>
  MODIFIABLE.flatMap((stat) => {
    const [was, is] = [statOf(before, id, stat), statOf(after, id, stat)];
    return was === is ? [] : [`${stat} ${figure(was)} → ${figure(is)}`];
  }).join(', ');

/** The shield that has no hand free, and the weapon that takes both. */
function idleShield({ book, creatures }: Scene, id: CreatureId): string {
  const hero = creatures.get(id);
  const weapon = hero && weaponOf(book, hero)?.[1];
  const shield = hero && equippedOn(book, hero).find(([, item]) => item.slot === 'shield')?.[1];
  if (!shield || !weapon?.twoHanded) return '';
  return `The ${shield.name} gives nothing while the ${weapon.name} takes both hands.`;
}

export function* sayDifference(before: Scene, after: Scene, id: CreatureId, cause = ''): Rolling<Scene> {
  const difference = differenceText(before, after, id);
  const idle = idleShield(after, id);
  if (idle && idle !== idleShield(before, id)) yield* say(idle);
  if (cause || difference) yield* say(`${[cause, difference].filter(Boolean).join(': ')}.`);
  return after;
}

export function* acquire(scene: Scene, id: CreatureId, carried: Carried): Rolling<Scene> {
  const before = heroOf(scene, id);
  const item = scene.book.items.get(carried.item);
  const tooWeak = item && shortfallText(scene.book, before, item);
  const hero = tooWeak ? withCarried(before, carried) : withAcquired(scene.book, before, carried);
  if (hero.gear.length > MOST_GEAR) yield* refuse(`${hero.name} already carries ${MOST_GEAR} kinds of thing.`);
  yield* insist(checkRange(`The number of ${carried.name}`, carriedBy(hero, carried.item)?.count ?? 0, RANGES.amount));
  if (carriedBy(before, carried.item)?.equipped)
    yield* say(`A spare ${carried.name}: ${hero.name} already uses one, and two of a kind do not add up.`);
  return place(scene, id, hero);
}

export function* changePurse(scene: Scene, id: CreatureId, by: number): Rolling<Scene> {
  const { gold, name } = heroOf(scene, id);
  if (gold + by < 0) yield* refuse(`That takes ${grouped(-by)} GP, and ${name} has ${grouped(gold)}.`);
  return change(scene, id, { gold: yield* insist(checkRange('A purse', gold + by, RANGES.purse)) });
}

/** The Shrine raises a hero, for gold from its own purse. */
export function* revive(scene: Scene, id: CreatureId): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const paid = yield* changePurse(scene, id, -raisingPrice(scene.book, hero));
  yield* headline(`${hero.name} lives again`, 'good');
  const whole = { damage: 0, overkill: undefined, mana: statOf(scene, id, 'Mana'), ailments: [] };
  return yield* noteLife(paid, change(paid, id, whole), id);
}
