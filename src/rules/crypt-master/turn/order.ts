import type { CreatureId } from '../model';
import { isDead, statOf } from '../queries/stats';
import { cached, foeAt, guestAt, heroIds, isEnemy, isHeldStill, isInFight, type Scene } from '../scene';
import { holdersOf } from './state';

const DECIDERS = ['AGI', 'Move', 'DEX'] as const;

/** What decides a combatant's place in the order. Foes of one kind share a group, and so a roll-off. */
interface Standing {
  id: string;
  figures: number[];
  group: string;
  number: number;
}

export const decidersOf = (scene: Scene, id: string): number[] =>
  DECIDERS.map((stat) => guestAt(scene, id)?.[stat] ?? statOf(scene, id, stat));

function standingOf(scene: Scene, id: string): Standing {
  const foe = foeAt(scene, id);
  return { id, group: foe?.kindId ?? id, figures: decidersOf(scene, id), number: foe?.number ?? 0 };
}

/** Higher first, as far as both lists go. */
function compare(a: readonly number[], b: readonly number[]): number {
  const at = a.findIndex((value, index) => (b[index] ?? value) !== value);
  return at < 0 ? 0 : (b[at] ?? 0) - (a[at] ?? 0);
}

/** Those with equal figures, best first. In each tier, groups go in the order that they arrived, and foes by number. */
function tiersOf(scene: Scene): Standing[][] {
  const standings = combatants(scene).map((id) => standingOf(scene, id));
  const groups = [...new Set(standings.map(({ group }) => group))];
  standings.sort(
    (a, b) => compare(a.figures, b.figures) || groups.indexOf(a.group) - groups.indexOf(b.group) || a.number - b.number,
  );
  const tiers: Standing[][] = [];
  for (const standing of standings) {
    const last = tiers.at(-1);
    if (last?.[0] && !compare(last[0].figures, standing.figures)) last.push(standing);
    else tiers.push([standing]);
  }
  return tiers;
}

const rollsOf = ({ fight }: Scene, { group }: Standing): readonly number[] =>
  fight.rollOffs.find((each) => each.group === group)?.rolls ?? [];

const isTie = (tier: readonly Standing[]): boolean => tier[0]?.group !== tier.at(-1)?.group;

export function byTheBook(scene: Scene): string[] {
  const byRolls = (a: Standing, b: Standing): number => compare([...rollsOf(scene, a), 0], [...rollsOf(scene, b), 0]);
  const order: string[] = [];
  for (const tier of cached(scene, tiersOf))
    for (const { id } of isTie(tier) ? tier.toSorted(byRolls) : tier) order.push(id);
  return order;
}

/** Worked out from current figures, unless the GM has ordered it by hand. */
export const turnOrder = (scene: Scene): string[] =>
  scene.fight.byHand ? combatants(scene) : cached(scene, byTheBook, scene.fight.rollOffs);

/** Whether this round is past the combatant's place. The one acting may since have moved, as when its Haste ends. */
export function hasGoneBy(scene: Scene, id: string): boolean {
  const { turn, byHand } = scene.fight;
  if (!turn) return false;
  const order = turnOrder(scene);
  const lead = turn.reached && !byHand ? compare(decidersOf(scene, id), turn.reached) : 0;
  return (lead || order.indexOf(id) - order.findIndex((each) => turn.holders.includes(each))) < 0;
}

/** The groups that owe a roll-off die, each with one of its members, in the order of their seats. */
export function tiedGroups(scene: Scene): Map<string, CreatureId> {
  const { byHand, seats } = scene.fight;
  const owes = (a: readonly number[], b: readonly number[]): boolean => a.length <= b.length && !compare(a, b);
  const owing: Standing[] = [];
  for (const tier of byHand ? [] : cached(scene, tiersOf).filter(isTie)) {
    const alive = tier.filter(({ id }) => !isDead(scene, id));
    const rivals = alive.filter(({ group }, at) => group !== alive[at - 1]?.group);
    owing.push(...rivals.filter((a) => rivals.some((b) => a !== b && owes(rollsOf(scene, a), rollsOf(scene, b)))));
  }
  owing.sort((a, b) => seats.indexOf(a.id) - seats.indexOf(b.id));
  return new Map(owing.map(({ group, id }) => [group, id]));
}

/** Whose turn is next, and whether it opens a round. `undefined` when nobody can take one. */
export function nextUp(scene: Scene): { id: string; newRound: boolean } | undefined {
  const { round, acted } = scene.fight;
  const order = turnOrder(scene);
  const isAble = (id: string): boolean => !isDead(scene, id) && !isHeldStill(scene, id);
  // Turns are mostly taken in order, so one walk along both lists passes over nearly all who have acted.
  let passed = 0;
  for (const id of round > 0 ? order : []) {
    if (id === acted[passed]) passed++;
    else if (isAble(id) && !acted.includes(id)) return { id, newRound: false };
  }
  const id = order.find(isAble);
  return id === undefined ? undefined : { id, newRound: true };
}

/** Everyone in the fight who is still on this phone: a deleted hero stays listed only in case of Undo. */
export const combatants = (scene: Scene): string[] =>
  scene.fight.seats.filter((id) => (scene.creatures.has(id) ? isInFight(scene, id) : guestAt(scene, id)));

/** Those who fight the foes. Until someone is added to the fight, that is every hero on this phone. */
export function fightersOf(scene: Scene): string[] {
  const allies = turnOrder(scene).filter((id) => !foeAt(scene, id));
  return allies.length > 0 || scene.fight.mustered ? allies : heroIds(scene);
}

/** `first`, and the foes of its kind who follow it and so share its turn (ruling 55). `acted` are passed over. */
export function groupLedBy(scene: Scene, first: string, acted: readonly string[]): string[] {
  const kindId = foeAt(scene, first)?.kindId;
  if (!kindId) return [first];
  const order = turnOrder(scene);
  const waiting = order
    .slice(order.indexOf(first) + 1)
    .filter((id) => !acted.includes(id) && !isDead(scene, id) && !isHeldStill(scene, id));
  const end = waiting.findIndex(
    (id) => foeAt(scene, id)?.kindId !== kindId || isEnemy(scene, id) !== isEnemy(scene, first),
  );
  return [first, ...(end < 0 ? waiting : waiting.slice(0, end))];
}

/** The order, starting with whoever has the turn. */
export function fromTheTurn(scene: Scene): string[] {
  const order = turnOrder(scene);
  const first = Math.max(0, order.indexOf(holdersOf(scene)[0] ?? ''));
  return [...order.slice(first), ...order.slice(0, first)];
}
