import { sum } from '../../basics';
import type { CreatureId, Share } from '../model';
import { guestAt, heroIds, heroOf, isHere, type Scene } from '../scene/scene';
import { poolersOf } from './town';

/** Splits a cost evenly between purses; the richer make up what the poorer lack. The shares may fall short of it. */
export function evenShares(scene: Scene, party: readonly CreatureId[], cost: number): Required<Share>[] {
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
  const paid = evenShares(
    scene,
    others.filter((each) => isHere(scene, each)),
    short,
  );
  const asked = evenShares(
    scene,
    others.filter((each) => !isHere(scene, each)),
    short - totalOfShares(paid),
  );
  return { paid, asked };
}
