// Who serves in a quest. A hero's quests are numbered, and a hireling is hired for one of its employer's.

import type { Book } from '../book';
import { type Carried, type CreatureId, type Hero, isHero, type Quest } from '../model';
import { classOf, heroOf, isHeroAt, type Scene } from '../scene';
import { isDead } from './stats';

export const questOf = ({ quest }: Hero): Quest => quest ?? { number: 0 };

/** The hero whose quest this one is on: its employer, or else itself. */
export function leaderOf(scene: Scene, id: CreatureId): CreatureId {
  const { hiredBy = '' } = heroOf(scene, id);
  return scene.creatures.has(hiredBy) ? hiredBy : id;
}

export const hirelingsOf = (scene: Scene, id: CreatureId): CreatureId[] =>
  [...scene.creatures].flatMap(([each, other]) => (isHero(other) && other.hiredBy === id ? each : []));

export const isStandIn = (book: Book, hero: Hero): boolean => hero.hiredBy !== undefined && !classOf(book, hero)?.fee;

/** A hireling whose quest is still to begin. */
export const awaitsQuest = (scene: Scene, id: CreatureId): boolean =>
  questOf(heroOf(scene, id)).number > questOf(heroOf(scene, leaderOf(scene, id))).number;

/** A hireling who serves in the adventure that starts next, since his quest has had no fight. */
export const isSettingOut = (scene: Scene, id: CreatureId): boolean =>
  questOf(heroOf(scene, id)).stage === 'setting out';

/** Ruling 49: one who is hired for the next quest has no part in the adventure under way. */
export const staysInTown = (scene: Scene, id: CreatureId): boolean =>
  Boolean(scene.fight.quest && scene.fight.rooms) && isHeroAt(scene, id) && awaitsQuest(scene, id);

/** Ruling 63: the dead share only in the quest on which they died. */
export function diedEarlier(scene: Scene, id: CreatureId): boolean {
  const hero = heroOf(scene, id);
  return isDead(scene, id) && (hero.diedOn ?? 0) < questOf(hero).number;
}

/** How many of an item a hireling came with. Those are lent (ruling 63). */
export const lentCount = (book: Book, hero: Hero, itemId: string): number =>
  hero.hiredBy ? (classOf(book, hero)?.gear ?? []).filter((item) => item === itemId).length : 0;

/** What a hero carries, less what is lent. */
export const ownGear = (book: Book, hero: Hero): Carried[] =>
  hero.gear
    .map((carried) => ({ ...carried, count: carried.count - lentCount(book, hero, carried.item) }))
    .filter(({ count }) => count > 0);
