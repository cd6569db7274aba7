import type { Share } from '../model/commands';
import type { CreatureId } from '../model/creature';
import { guestAt, heroIds, heroOf, type Scene } from '../scene/scene';

/**
 * Splits a cost evenly between the other heroes' purses; the richer make up what the poorer lack. Guests, whose purses
 * this phone cannot see, are told to pay what is left. With none of those, the shares may fall short of the cost.
 */
export function partyShares(scene: Scene, id: CreatureId, cost: number): Share[] {
  const purse = (each: CreatureId): number => heroOf(scene, each).gold;
  const party = heroIds(scene).filter((each) => each !== id && !heroOf(scene, each).hiredBy);
  const shares: Share[] = [];
  let left = cost;
  for (const payer of party.toSorted((a, b) => purse(a) - purse(b))) {
    const gold = Math.min(purse(payer), Math.floor(left / (party.length - shares.length)));
    shares.push({ payer, gold });
    left -= gold;
  }
  if (scene.fight.seats.some((each) => guestAt(scene, each))) shares.push({ gold: left });
  return shares.filter(({ gold }) => gold > 0);
}
