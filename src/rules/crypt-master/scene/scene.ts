import type { Part, Whole } from '../../basics';
import type { Subject } from '../../results/events';
import type { Book } from '../book';
import type { AddressedImpact, Adventure, DungeonView, Fight, Stat, Waiting } from '../model';
import { ELSEWHERE, isFoe, isHero } from '../model';
import type { Creature, CreatureId, Foe, Hero, Traits } from '../model/creature';

export type KnownStats = Map<Stat, { book: Book; parts: readonly Part[]; total: number }>;

/** Creatures by id: a plain Map, except in a simulated fight, which adds these (`simulator/caching-creatures.ts`). */
export interface Creatures extends ReadonlyMap<CreatureId, Creature> {
  changed?(id: CreatureId, fields: Partial<Hero> | Partial<Foe>): Creatures | undefined;
  /** Where a creature's stats are kept once worked out, for as long as its figures stay the same. */
  statsOf?(id: CreatureId): KnownStats | undefined;
  cached?<T>(scene: Scene, work: (scene: Scene) => T, also: unknown): T;
}

/** All that a rule can see and change. */
export interface Scene {
  creatures: Creatures;
  /** A linked host's fight also has the players' view of its adventure. */
  fight: Fight & { dungeon?: DungeonView };
  book: Book;
  /** Creatures that a linked phone keeps. They are reached only by an impact, and those in view can be read. */
  remote: ReadonlySet<CreatureId>;
  /** Set when the fight is a linked host's, and so can only be read. `ended` is the turn that this phone has asked it to end. */
  host?: { inReach: boolean; ended?: string };
  /** Other phones' impacts that wait for a player on this one. */
  inbox?: readonly Waiting[];
  /** Set while the app plays the foes, if heroes are to answer their own blows. */
  heroesAnswer?: boolean;
  /** At a live table, the id of the GM's fight record. It outlasts the table. */
  fightId?: string;
  /** The adventures on this phone, by id. A rule changes only their runs. */
  adventures?: ReadonlyMap<string, Adventure>;
  /** Impacts that this action has made and not yet landed. */
  undelivered: readonly AddressedImpact[];
}

export const UNLINKED: Pick<Scene, 'remote' | 'undelivered'> = { remote: new Set(), undelivered: [] };

const worked = new WeakMap<Scene, Map<unknown, unknown>>();

function onceFor<T>(scene: Scene, work: (scene: Scene) => T): T {
  const known = worked.get(scene) ?? new Map();
  if (!known.has(work)) worked.set(scene, known.set(work, work(scene)));
  return known.get(work);
}

/**
 * `work(scene)`, worked out once for a scene, and once for the whole of a simulated fight. It may read the book, the
 * seats, the guests, `also` and creatures' figures, and never their wounds, mana, ailments or turns.
 */
export const cached = <T>(scene: Scene, work: (scene: Scene) => T, also?: unknown): T =>
  scene.creatures.cached?.(scene, work, also) ?? onceFor(scene, work);

/** Whether this phone keeps the creature, and so may change it. */
export const isHere = (scene: Scene, id: string): boolean => scene.creatures.has(id) && !scene.remote.has(id);

export const landsAtOnce = (scene: Scene, id: string): boolean =>
  isHere(scene, id) && !(scene.heroesAnswer && isHeroAt(scene, id));

export const queueImpact = (scene: Scene, addressed: AddressedImpact): Scene => ({
  ...scene,
  undelivered: [...scene.undelivered, addressed],
});

export const isEnemy = (scene: Scene, id: string): boolean => {
  const foe = foeAt(scene, id);
  return foe !== undefined && !foe.summoned?.forHeroes;
};

/** A creature or guest, as an event names it. */
export function subjectOf(scene: Scene, id: string): Subject {
  const side = isEnemy(scene, id) ? 'enemy' : foeAt(scene, id) ? 'ally' : 'hero';
  return { id, name: nameOf(scene, id), side };
}

export const targetOf = (scene: Scene, id = ELSEWHERE): Subject | undefined =>
  nameOf(scene, id) ? subjectOf(scene, id) : undefined;

/** What is known of a target: the foe itself or, failing that, what the player has said. */
export function traitsOf(scene: Scene, id: CreatureId, target = ELSEWHERE): Traits | undefined {
  const creature = creatureOf(scene, id);
  return target === ELSEWHERE && isHero(creature) ? creature.facing : foeAt(scene, target)?.kind;
}

/** Whatever was showing the creature closes. */
export class CreatureGone extends Error {}

export function creatureOf(scene: Scene, id: CreatureId): Creature {
  const creature = scene.creatures.get(id);
  if (!creature) throw new CreatureGone('That creature is no longer on this phone.');
  return creature;
}

export function heroOf(scene: Scene, id: CreatureId): Hero {
  const creature = creatureOf(scene, id);
  if (!isHero(creature)) throw new Error('Only a hero can do that.');
  return creature;
}

export function foeAt(scene: Scene, id: CreatureId): Foe | undefined {
  const creature = scene.creatures.get(id);
  return creature && isFoe(creature) ? creature : undefined;
}

export const isHeroAt = (scene: Scene, id: CreatureId): boolean => scene.creatures.has(id) && !foeAt(scene, id);

export const guestAt = (scene: Scene, id: string): Fight['guests'][number] | undefined =>
  scene.fight.guests.find((guest) => guest.id === id);

export const nameOf = (scene: Scene, id: string): string => (scene.creatures.get(id) ?? guestAt(scene, id))?.name ?? '';

/** Every field is named, which is many times faster than a spread. */
const sceneWith = (
  { book, remote, host, inbox, heroesAnswer, fightId, adventures, undelivered }: Scene,
  creatures: Creatures,
  fight: Fight,
): Whole<Scene> => ({ creatures, fight, book, remote, host, inbox, heroesAnswer, fightId, adventures, undelivered });

export const place = (scene: Scene, id: CreatureId, creature: Creature): Scene => ({
  ...scene,
  creatures: new Map(scene.creatures).set(id, creature),
});

export function change(scene: Scene, id: CreatureId, fields: Partial<Hero> | Partial<Foe>): Scene {
  const creatures = scene.creatures.changed?.(id, fields);
  return creatures
    ? sceneWith(scene, creatures, scene.fight)
    : place(scene, id, { ...creatureOf(scene, id), ...fields });
}

export const changeFight = (scene: Scene, fields: Partial<Fight>): Scene =>
  sceneWith(scene, scene.creatures, Object.assign({}, scene.fight, fields));

export const without = (scene: Scene, ids: readonly CreatureId[]): Scene => ({
  ...scene,
  creatures: new Map([...scene.creatures].filter(([id]) => !ids.includes(id))),
});

export const heroIds = (scene: Scene): CreatureId[] =>
  [...scene.creatures].flatMap(([id, creature]) => (isHero(creature) && !creature.benched ? [id] : []));

export const ownHeroIds = (scene: Scene): CreatureId[] => heroIds(scene).filter((id) => isHere(scene, id));

export const foeIds = (scene: Scene): CreatureId[] => scene.fight.seats.filter((id) => foeAt(scene, id));

export const lurkerIds = (scene: Scene): CreatureId[] =>
  [...scene.creatures.keys()].filter((id) => foeAt(scene, id)?.lurking);

/** A hero who sits out is in no fight, even if they are still listed in it. */
export function isInFight(scene: Scene, id: string): boolean {
  const creature = scene.creatures.get(id);
  return scene.fight.seats.includes(id) && !(creature && isHero(creature) && creature.benched);
}

/** The heroes in the fight when `member` is one of them; otherwise every hero on this phone who is on the quest. */
export function partyOf(scene: Scene, member: CreatureId): CreatureId[] {
  const party = heroIds(scene).filter((id) => id !== member && (!isInFight(scene, member) || isInFight(scene, id)));
  return [member, ...party];
}

/** The GM keeps this one's figures from the players. */
export const isVeiled = (scene: Scene, id: string): boolean => scene.fight.veiled === true && isEnemy(scene, id);

/** This phone has only stand-ins for its stats, wounds and mana, so nothing may be told or decided from them. */
export const isMasked = (scene: Scene, id: string): boolean => scene.remote.has(id) && isVeiled(scene, id);

const openRun = ({ fight, adventures }: Scene): Adventure['run'] =>
  adventures?.get(fight.rooms?.at(-1)?.adventure ?? '')?.run;

/** The open room's adventure is being played with no GM. */
export const isWithoutGm = (scene: Scene): boolean =>
  Boolean(scene.fight.dungeon?.withoutGm ?? openRun(scene)?.withoutGm);

/** With a GM, a table starts with miniatures. With none, each run keeps what it was begun with or changed to. */
export const isOnScreen = (scene: Scene): boolean =>
  scene.host ? scene.fight.board !== undefined : Boolean((isWithoutGm(scene) ? openRun(scene) : scene.fight)?.onScreen);

/** For the odds and the maker: the table plays on screen now, or has chosen to. */
export const prefersScreen = (scene: Scene): boolean => isOnScreen(scene) || scene.fight.onScreen === true;

/** Everyone who could be aimed at is known to the app, so nobody is to be told aloud. */
export const knowsEveryone = (scene: Scene): boolean => scene.fight.board !== undefined || isWithoutGm(scene);

export const appPlaysFoes = (scene: Scene): boolean => scene.fight.foesByApp === true || isWithoutGm(scene);
