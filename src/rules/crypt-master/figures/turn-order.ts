import type { CreatureId } from '../model/creature';
import { foeAt, foeIds, guestAt, heroIds, isHeldStill, isInFight, type Scene } from '../scene/scene';
import { isDead, statOf } from './stats';

const DECIDERS = ['AGI', 'Move', 'DEX'] as const;

/** What decides a combatant's place in the order. Foes of one kind share a group, and so a roll-off. */
interface Standing {
  id: string;
  figures: number[];
  group: string;
  rolls: readonly number[];
  number: number;
}

export const decidersOf = (scene: Scene, id: string): number[] =>
  DECIDERS.map((stat) => guestAt(scene, id)?.[stat] ?? statOf(scene, id, stat));

function standingOf(scene: Scene, id: string): Standing {
  const foe = foeAt(scene, id);
  const group = foe?.kindId ?? id;
  return {
    id,
    group,
    figures: decidersOf(scene, id),
    rolls: scene.fight.rollOffs.find((each) => each.group === group)?.rolls ?? [],
    number: foe?.number ?? 0,
  };
}

/** Higher first, as far as both lists go. */
const compare = (a: readonly number[], b: readonly number[]): number =>
  a.map((value, index) => (b[index] ?? value) - value).find((difference) => difference !== 0) ?? 0;

/** Everyone in the fight who is still on this phone: a deleted hero stays listed only in case of Undo. */
export const combatants = (scene: Scene): string[] =>
  scene.fight.seats.filter((id) => (scene.creatures.has(id) ? isInFight(scene, id) : guestAt(scene, id)));

export function byTheBook(scene: Scene): string[] {
  const standings = combatants(scene).map((id) => standingOf(scene, id));
  const arrival = (standing: Standing): number => standings.findIndex(({ group }) => group === standing.group);
  return standings
    .toSorted(
      (a, b) =>
        compare(a.figures, b.figures) ||
        compare([...a.rolls, 0], [...b.rolls, 0]) ||
        arrival(a) - arrival(b) ||
        a.number - b.number,
    )
    .map(({ id }) => id);
}

/** Worked out afresh from current figures, unless the GM has ordered it by hand. */
export const turnOrder = (scene: Scene): string[] => (scene.fight.byHand ? combatants(scene) : byTheBook(scene));

/** Whether this round is past the combatant's place. The one acting may since have moved, as when its Haste ends. */
export function hasGoneBy(scene: Scene, id: string): boolean {
  const { current, reached, byHand } = scene.fight;
  if (!current) return false;
  const order = turnOrder(scene);
  const lead = reached && !byHand ? compare(decidersOf(scene, id), reached) : 0;
  return (lead || order.indexOf(id) - order.indexOf(current)) < 0;
}

/** The groups that owe a roll-off die, each with one of its members. */
export function tiedGroups(scene: Scene): Map<string, CreatureId> {
  if (scene.fight.byHand) return new Map();
  const standings = combatants(scene)
    .filter((id) => !isDead(scene, id))
    .map((id) => standingOf(scene, id));
  const owes = (a: Standing, b: Standing): boolean =>
    a.group !== b.group &&
    a.rolls.length <= b.rolls.length &&
    !compare(a.figures, b.figures) &&
    !compare(a.rolls, b.rolls);
  return new Map(standings.filter((a) => standings.some((b) => owes(a, b))).map(({ group, id }) => [group, id]));
}

/** Whose turn is next, and whether it opens a round. `undefined` when nobody can take one. */
export function nextUp(scene: Scene): { id: string; newRound: boolean } | undefined {
  const able = turnOrder(scene).filter((id) => !isDead(scene, id) && !isHeldStill(scene, id));
  const waiting = scene.fight.round > 0 ? able.find((id) => !scene.fight.acted.includes(id)) : undefined;
  const id = waiting ?? able[0];
  return id === undefined ? undefined : { id, newRound: waiting === undefined };
}

/** Names the turn in hand. No other turn, in any fight on this phone, has the same name. */
export const turnId = ({ fight }: Scene): string => [fight.serial, fight.round, fight.current].join('/');

/** The party stays in the order between fights, so being in it does not mean that a fight is on. */
const isFighting = (scene: Scene): boolean => scene.fight.round > 0 || foeIds(scene).length > 0;

/** In a fight a hero's turns are the fight's, so that none counts twice. With the host out of reach, the player passes them. */
export const hasOwnClock = (scene: Scene, id: CreatureId): boolean =>
  !isInFight(scene, id) || !isFighting(scene) || scene.host?.inReach === false;

/** Those who fight the foes. Until someone is added to the fight, that is every hero on this phone. */
export function fightersOf(scene: Scene): string[] {
  const allies = turnOrder(scene).filter((id) => !foeAt(scene, id));
  return allies.length > 0 || scene.fight.mustered ? allies : heroIds(scene);
}

/** Whether End fight, for this hero, ends the Table's fight and pays its loot. */
export function endsTableFight(scene: Scene, id: CreatureId): boolean {
  const { fallen, treasure } = scene.fight;
  return !scene.host && (isFighting(scene) || fallen.length > 0 || !!treasure) && fightersOf(scene).includes(id);
}
