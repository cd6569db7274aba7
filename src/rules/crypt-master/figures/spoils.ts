import type { Dice } from '../../dice/notation';
import { diceOf, rangeOf } from '../../dice/notation';
import { sum } from '../../parts';
import type { Reward } from '../model/commands';
import type { FoeKind } from '../model/content';
import type { Scene } from '../scene/scene';
import { foeAt, foeIds, guestAt, heroOf, isEnemy } from '../scene/scene';
import { isDead, living } from './stats';
import { fightersOf } from './turn-order';

/** Gold that is rolled together, which is one total to enter with real dice. */
export interface Hoard {
  from: string;
  notation: string;
  dice: Dice;
}

/** All that End fight would pay, before any gold is rolled. */
export interface Spoils {
  slain: FoeKind[];
  hoards: Hoard[];
  exp: number;
  items: NonNullable<Reward['items']>;
  /** Everyone who fought, dead or alive, except mercenaries: they have had their fee. */
  sharers: string[];
}

function hoardOf(from: string, notation: string, many = 1): Hoard {
  const { terms, bonus } = diceOf(notation);
  const dice = { terms: terms.map((term) => ({ ...term, count: term.count * many })), bonus: bonus * many };
  return { from: many > 1 ? `${from} ×${many}` : from, notation, dice };
}

function hoardsOf(slain: readonly FoeKind[]): Hoard[] {
  const like =
    (a: FoeKind) =>
    (b: FoeKind): boolean =>
      a.name === b.name && a.gold === b.gold;
  return slain
    .filter((kind, at) => slain.findIndex(like(kind)) === at)
    .map((kind) => hoardOf(kind.name, kind.gold, slain.filter(like(kind)).length));
}

export function spoilsOf(scene: Scene, reward: Reward = {}): Spoils {
  const treasure = reward.leaveTreasure ? undefined : scene.fight.treasure;
  const dead = foeIds(scene).flatMap((id) => (isDead(scene, id) ? (foeAt(scene, id) ?? []) : []));
  const slain = [...scene.fight.fallen, ...dead.filter(({ summoned }) => !summoned).map(({ kind }) => kind)];
  const sharers = fightersOf(scene).filter((id) => guestAt(scene, id) || !heroOf(scene, id).hiredBy);
  const items: Spoils['items'] = reward.items ?? treasure?.items ?? [];
  return {
    slain,
    hoards: [
      ...hoardsOf(slain),
      ...(treasure ? [hoardOf('the treasure', treasure.gold)] : []),
      ...(reward.gold ? [{ from: 'the GM', notation: '', dice: { terms: [], bonus: reward.gold } }] : []),
    ],
    exp: sum(slain.map(({ exp }) => exp)) + (treasure?.exp ?? 0) + (reward.exp ?? 0),
    items: items.map((item, at) => ({ ...item, to: item.to ?? sharers[at % sharers.length] })),
    sharers,
  };
}

export const enemiesStanding = (scene: Scene): number =>
  living(scene, foeIds(scene)).filter((id) => isEnemy(scene, id)).length;

/** Equal shares. What does not divide goes one each from the top of the order, so nothing is lost. */
export const shareOf = (total: number, sharers: number, place: number): number =>
  Math.floor(total / sharers) + Number(place < total % sharers);

/** The least and the most gold that the dice can give. */
export function goldRange({ hoards }: Spoils): [number, number] {
  const end = (which: 0 | 1): number => sum(hoards.map(({ dice }) => Math.max(0, rangeOf(dice)[which])));
  return [end(0), end(1)];
}
