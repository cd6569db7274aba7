import { listed, sum, tallied } from '../../basics';
import { type Dice, diceOf, rangeOf, writeDice } from '../../dice/notation';
import { type CreatureId, type Foe, type FoeKind, type Reward, type Share, STATS, type Treasure } from '../model';
import { carriedBy, has, openPlaces, treasureId } from '../scene';
import { foeAt, foeIds, guestAt, heroIds, heroOf, isHere, isHeroAt, isInFight, type Scene } from '../scene/scene';
import { fightersOf } from '../turn/order';
import { enemiesUnbeaten, hasFallen, isRouted } from './fight-state';
import { kindAsCalled } from './names';
import { diedEarlier, hirelingsOf, isStandIn, leaderOf } from './quests';
import { isDead, living } from './stats';
import { poolersOf } from './town';
import { unfitText, worthTo } from './wares';

// Who takes a found item when the GM does not say.

/** Everyone whom the GM can give something: heroes here and on linked phones, and players who are not linked. */
export const granteesOf = (scene: Scene): string[] => [...heroIds(scene), ...scene.fight.guests.map(({ id }) => id)];

/** Those of them who have not been removed from the order. */
export const presentGrantees = (scene: Scene): string[] =>
  granteesOf(scene).filter((id) => (guestAt(scene, id) ? isInFight(scene, id) : !scene.fight.removed?.includes(id)));

type Items = NonNullable<Reward['items']>;

/** The living stand-in of a hero. */
export const standInFor = (scene: Scene, id: CreatureId): CreatureId | undefined =>
  living(scene, hirelingsOf(scene, id)).find((each) => isStandIn(scene.book, heroOf(scene, each)));

/** Ruling 56: a dead hero's items go to their stand-in, who can use them. */
export const carrierFor = (scene: Scene, id: string): string => (isDead(scene, id) && standInFor(scene, id)) || id;

/** From the best taker to the worst. */
const FITS = ['fine', 'unknown', 'has one', 'cannot use it', 'dead'] as const;
type Fit = (typeof FITS)[number];

export function fitOf(scene: Scene, sharer: string, itemId: string): Fit {
  const id = carrierFor(scene, sharer);
  const item = scene.book.items.get(itemId);
  if (isDead(scene, id)) return 'dead';
  if (!item?.slot) return 'fine';
  if (!isHeroAt(scene, id)) return 'unknown';
  const hero = heroOf(scene, id);
  return unfitText(scene.book, hero, item) ? 'cannot use it' : carriedBy(hero, itemId) ? 'has one' : 'fine';
}

/** Each item with no taker goes to one whom it suits best: among those, to its `finder` or whoever has been given least. */
export function dealtOut(scene: Scene, items: Items, sharers: readonly string[], finder?: string): Items {
  const dealt = [...items];
  const given = (id: string): number => (id === finder ? -1 : dealt.filter(({ to }) => to === id).length);
  // A stand-in would only hand it back.
  const turn = (id: string): number => (carrierFor(scene, id) === id ? given(id) : items.length);
  for (const [at, item] of items.entries()) {
    const rank = (id: string): number => FITS.indexOf(fitOf(scene, id, item.item));
    const worth = (sharer: string): number => {
      const id = carrierFor(scene, sharer);
      const hasOne = dealt.slice(0, at).some((each) => each.to === sharer && each.item === item.item);
      return isHeroAt(scene, id) && !hasOne ? worthTo(scene.book, heroOf(scene, id), item.item) : 0;
    };
    const [best] = sharers.toSorted((a, b) => rank(a) - rank(b) || worth(b) - worth(a) || turn(a) - turn(b));
    dealt[at] = { ...item, to: item.to ?? best };
  }
  return dealt;
}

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
  return { paid, asked: evenShares(scene, linked, short - totalOfShares(paid)) };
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
  items: Items;
  sharers: string[];
}

export function hoardOf(from: string, notation: string, many = 1): Hoard {
  const { terms, bonus } = diceOf(notation);
  const dice = { terms: terms.map((term) => ({ ...term, count: term.count * many })), bonus: bonus * many };
  return { from, notation, dice };
}

/** Foes of one kind are rolled for together, whatever each is called. */
function hoardsOf(slain: readonly FoeKind[]): Hoard[] {
  const isLike = (a: FoeKind, b: FoeKind): boolean =>
    a.gold === b.gold && (a.name === b.name || STATS.every((stat) => a.stats[stat] === b.stats[stat]));
  const groups: FoeKind[][] = [];
  for (const kind of slain) {
    const group = groups.find((each) => each.some((other) => isLike(kind, other)));
    if (group) group.push(kind);
    else groups.push([kind]);
  }
  return groups.map((group) => {
    const lots = tallied(group.map(({ name }) => name));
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
  if (diedEarlier(scene, id)) return false;
  return !hero.hiredBy || (isStandIn(scene.book, hero) && diedEarlier(scene, leaderOf(scene, id)));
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
  const slain = hasFallen(scene) ? [] : [...scene.fight.fallen, ...beaten];
  const sharers = sharersOf(scene);
  return {
    slain,
    hoards: [
      ...hoardsOf(slain),
      ...(treasure ? [hoardOf('the treasure', treasure.gold)] : []),
      ...(reward.gold ? [{ from: 'the GM', notation: '', dice: { terms: [], bonus: reward.gold } }] : []),
    ],
    exp: sum(slain.map(({ exp }) => exp)) + (treasure?.exp ?? 0) + (reward.exp ?? 0),
    items: dealtOut(scene, reward.items ?? treasure?.items ?? [], sharers),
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
