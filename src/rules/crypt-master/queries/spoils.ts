import { listed, lotText, sum } from '../../basics';
import { type Dice, diceOf, rangeOf, writeDice } from '../../dice/notation';
import { type CreatureId, type Foe, type FoeKind, type Reward, type Share, STATS, type Treasure } from '../model';
import { has, openPlaces, treasureId } from '../scene/runs';
import { foeAt, foeIds, guestAt, heroIds, heroOf, isHere, type Scene } from '../scene/scene';
import { fightersOf } from '../turn/order';
import { enemiesUnbeaten, hasFallen, isRouted } from './fight-state';
import { kindAsCalled } from './names';
import { diedEarlier, isStandIn, leaderOf } from './quests';
import { isDead } from './stats';
import { dealtOut } from './takers';
import { poolersOf } from './town';

/** Splits a cost evenly between purses; the richer make up what the poorer lack. The shares may fall short of it. */
function evenShares(scene: Scene, party: readonly CreatureId[], cost: number): Required<Share>[] {
  const purse = (each: CreatureId): number => heroOf(scene, each).gold;
  const shares: Required<Share>[] = [];
  let left = cost;
  for (const payer of party.toSorted((a, b) => purse(a) - purse(b))) {
    const gold = Math.min(purse(payer), Math.floor(left / (party.length - shares.length)));
    shares.push({ payer, gold });
    left -= gold;
  }
  return shares.filter(({ gold }) => gold > 0);
}

export const totalOfShares = (shares: readonly Share[]): number => sum(shares.map(({ gold }) => gold));

/** Between the other heroes. Guests, whose purses this phone cannot see, are told to pay what is left. */
export function partyShares(scene: Scene, id: CreatureId, cost: number): Share[] {
  const party = heroIds(scene).filter((each) => each !== id && !heroOf(scene, each).hiredBy);
  const shares = evenShares(scene, party, cost);
  const left = cost - totalOfShares(shares);
  return left > 0 && scene.fight.seats.some((each) => guestAt(scene, each)) ? [...shares, { gold: left }] : shares;
}

/** What a buyer lacks of a price. This phone's heroes pay all that they can before a linked phone is `asked`. */
export function pooling(scene: Scene, id: CreatureId, price: number): Record<'paid' | 'asked', Required<Share>[]> {
  const others = poolersOf(scene).filter((each) => each !== id);
  const short = Math.max(0, price - heroOf(scene, id).gold);
  const near = others.filter((each) => isHere(scene, each));
  const paid = evenShares(scene, near, short);
  const linked = others.filter((each) => !isHere(scene, each));
  const asked = evenShares(scene, linked, short - totalOfShares(paid));
  return { paid, asked };
}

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

  sharers: string[];
}

export function hoardOf(from: string, notation: string, many = 1): Hoard {
  const { terms, bonus } = diceOf(notation);
  const dice = { terms: terms.map((term) => ({ ...term, count: term.count * many })), bonus: bonus * many };
  return { from, notation, dice };
}

/** Foes of one kind are rolled for together, whatever each is called. */
function hoardsOf(slain: readonly FoeKind[]): Hoard[] {
  const like =
    (a: FoeKind) =>
    (b: FoeKind): boolean =>
      a.gold === b.gold && (a.name === b.name || STATS.every((stat) => a.stats[stat] === b.stats[stat]));
  const groups: FoeKind[][] = [];
  for (const kind of slain) {
    const group = groups.find((each) => each.some(like(kind)));
    if (group) group.push(kind);
    else groups.push([kind]);
  }
  return groups.map((group) => {
    const names = group.map(({ name }) => name);
    const lots = [...new Set(names)].map((name) => lotText(name, names.filter((each) => each === name).length));
    return hoardOf(listed(lots), group[0]?.gold ?? '0', group.length);
  });
}

function pooled(a: Treasure | undefined, b: Treasure): Treasure {
  if (!a) return b;
  const [first, second] = [diceOf(a.gold), diceOf(b.gold)];
  const gold = writeDice({ terms: [...first.terms, ...second.terms], bonus: first.bonus + second.bonus });
  return { gold, exp: a.exp + b.exp, items: [...a.items, ...b.items] };
}

/** What lies in the open in the rooms of a fight that has been won. */
export function treasureWon(scene: Scene): Treasure | undefined {
  if (hasFallen(scene)) return undefined;
  const { treasure, fallen } = scene.fight;
  if (treasure || enemiesUnbeaten(scene) > 0 || foeIds(scene).length + fallen.length === 0) return treasure;
  return openPlaces(scene)
    .flatMap(({ adventure, room }) => (has(adventure, 'done', treasureId(room)) ? [] : (room.treasure ?? [])))
    .reduce<Treasure | undefined>(pooled, undefined);
}

/** A mercenary has had a fee. A stand-in shares only in place of a hero who no longer does (ruling 63). */
function takesShare(scene: Scene, id: string): boolean {
  if (guestAt(scene, id)) return true;
  const hero = heroOf(scene, id);
  return (
    !diedEarlier(scene, id) &&
    (!hero.hiredBy || (isStandIn(scene.book, hero) && diedEarlier(scene, leaderOf(scene, id))))
  );
}

export const sharersOf = (scene: Scene): string[] => fightersOf(scene).filter((id) => takesShare(scene, id));

/** What a foe that flees or yields is worth (ruling 54). */
export const withoutGold = (foe: Foe): FoeKind => ({ ...kindAsCalled(foe), gold: '0' });

/** A party that has fallen wins nothing. */
export function spoilsOf(scene: Scene, reward: Reward = {}): Spoils {
  const treasure = reward.leaveTreasure ? undefined : treasureWon(scene);
  const beaten = foeIds(scene).flatMap((id) => {
    const foe = foeAt(scene, id);
    if (!foe || foe.summoned) return [];
    return isDead(scene, id) ? kindAsCalled(foe) : isRouted(scene, id) ? withoutGold(foe) : [];
  });
  const defeated = [...scene.fight.fallen, ...beaten];
  const slain = hasFallen(scene) ? [] : defeated;
  const sharers = sharersOf(scene);
  const items: Spoils['items'] = reward.items ?? treasure?.items ?? [];
  return {
    slain,
    hoards: [
      ...hoardsOf(slain),
      ...(treasure ? [hoardOf('the treasure', treasure.gold)] : []),
      ...(reward.gold ? [{ from: 'the GM', notation: '', dice: { terms: [], bonus: reward.gold } }] : []),
    ],
    exp: sum(slain.map(({ exp }) => exp)) + (treasure?.exp ?? 0) + (reward.exp ?? 0),
    items: dealtOut(scene, items, sharers),
    sharers,
  };
}

/** Equal shares. What does not divide goes one each from the top of the order, so nothing is lost. */
export const shareOf = (total: number, sharers: number, place: number): number =>
  Math.floor(total / sharers) + Number(place < total % sharers);

/** The least and the most gold that the dice can give. */
export function goldRange({ hoards }: Spoils): [number, number] {
  const end = (which: 0 | 1): number => sum(hoards.map(({ dice }) => Math.max(0, rangeOf(dice)[which])));
  return [end(0), end(1)];
}
