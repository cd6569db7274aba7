import { checkRange, grouped, listed, lotText } from '../../../basics';
import { concerning, insist, type Rolling, refuse } from '../../../dice/rolling';
import { aside, happened, headline, offer, report, say, sayFirst } from '../../../results/telling';
import { type ActionOf, type CreatureId, type Impact, type Item, type Mark, RANGES, type Share } from '../../model';
import { isDead, living, partyShares, pooling, totalOfShares } from '../../queries';
import { discountText, priceFor, raisingPrice, resaleOf, shortfallText, worthTo } from '../../queries/wares';
import { carriedBy, mayUse, takeAway, withCarried, withEquipped } from '../../scene';
import type { Scene } from '../../scene/scene';
import { change, heroOf, isHeroAt, nameOf, ownHeroIds, place, queueImpact, subjectOf } from '../../scene/scene';
import { acquire, changePurse, differenceText, revive, sayDifference } from '../changes/belongings';
import { requireOwned } from '../changes/quest';
import { forbidIfDead } from '../changes/the-dead';
import { grantTo } from '../fight/grant';
import { requireAtHand } from './items';

/** What wearing or wielding an item would do to this hero's numbers. */
export function fittingText(scene: Scene, id: CreatureId, itemId: string, item: Item): string {
  if (!item.slot) return '';
  const carrying = withCarried(heroOf(scene, id), { item: itemId, name: item.name, count: 1 });
  return differenceText(scene, place(scene, id, withEquipped(scene.book, carrying, itemId, true)), id) || 'No change';
}

/** A linked hero's gold moves only when its player agrees. It goes to the buyer's purse, and the buyer then buys. */
function* askToPool(start: Scene, id: CreatureId, item: Item, asked: readonly Required<Share>[]): Rolling<Scene> {
  let scene = start;
  for (const { payer, gold } of asked) {
    const marks: Mark[] = [{ do: 'plea', gold, item: item.name }];
    scene = queueImpact(scene, { to: payer, impact: { name: 'Pooled gold', origin: 'table', by: id, marks } });
  }
  yield* headline('The party is asked');
  yield* say(`Buy the ${item.name} once the gold has come.`);
  return scene;
}

export function* buy(start: Scene, id: CreatureId, action: ActionOf<'buy'>): Rolling<Scene> {
  const { item: itemId, pooled } = action;
  let scene = start;
  const hero = heroOf(scene, id);
  const item = scene.book.items.get(itemId);
  if (!item?.shop) return yield* refuse('No shop sells that.');
  yield* report({ what: `Buy ${item.name}`, topic: `item/${itemId}` });
  yield* forbidIfDead(scene, id, 'buy');
  const price = priceFor(scene.book, hero, item);
  if (pooled) {
    const { paid, asked } = pooling(scene, id, price);
    const found = hero.gold + totalOfShares([...paid, ...asked]);
    if (found < price) yield* refuse(`That takes ${grouped(price)} GP, and the party has ${grouped(found)}.`);
    if (asked.length > 0) return yield* askToPool(scene, id, item, asked);
    for (const { payer, gold } of paid) scene = yield* changePurse(yield* changePurse(scene, payer, -gold), id, gold);
    const parts = paid.map(({ payer, gold }) => `${grouped(gold)} from ${nameOf(scene, payer)}`);
    if (paid.length > 0) yield* aside(`Pooled: ${listed(parts)}.`);
  }
  let after = yield* acquire(yield* changePurse(scene, id, -price), id, { item: itemId, name: item.name, count: 1 });
  if (worthTo(scene.book, hero, itemId) > 0)
    after = place(after, id, withEquipped(scene.book, heroOf(after, id), itemId, true));
  yield* happened({ type: 'bought', who: subjectOf(scene, id), items: [{ name: item.name, count: 1 }] });
  yield* headline(`Bought for ${grouped(price)} gold`, 'good');
  if (price < item.price) yield* aside(`${discountText(scene.book, hero, item)}.`);
  if (carriedBy(hero, itemId)?.equipped) return after;
  const shortfall = shortfallText(scene.book, hero, item);
  const { equipped, count } = carriedBy(heroOf(after, id), itemId) ?? {};
  if (equipped) return yield* sayDifference(scene, after, id, 'Equipped');
  if (shortfall) yield* say(`Carried: ${shortfall}`);
  else if (!mayUse(scene.book, hero, item)) yield* say(`Carried: grade ${item.grade} is above this class.`);
  else if (item.slot) {
    yield* say('Carried, but not in use: its place is taken.');
    yield* offer('Equip it', { on: 'creature', type: 'equip', actor: id, item: itemId, worn: true });
  } else yield* say(`${hero.name} now carries ${lotText(item.name, count ?? 1)}.`);
  return after;
}

export function* sell(scene: Scene, id: CreatureId, itemId: string): Rolling<Scene> {
  const carried = yield* requireAtHand(scene, id, itemId);
  const { name } = carried;
  yield* report({ what: `Sell ${name}`, topic: 'town/armory' });
  const item = scene.book.items.get(itemId);
  if (!item) return yield* refuse(`${name} has no list price. Drop it, and add the gold that the GM offers.`);
  if (!item.shop) yield* refuse(`The ${name} cannot be sold.`);
  yield* requireOwned(scene, id, carried);
  yield* forbidIfDead(scene, id, 'sell');
  yield* aside(`The purse holds ${grouped(heroOf(scene, id).gold + resaleOf(item))}.`);
  yield* headline(`Sold for ${grouped(resaleOf(item))} gold`, 'good');
  return yield* sayDifference(scene, yield* changePurse(takeAway(scene, id, itemId), id, resaleOf(item)), id);
}

export function* visitShrine(scene: Scene, id: CreatureId, service: 'heal' | 'cure'): Rolling<Scene> {
  const { name, damage, ailments } = heroOf(scene, id);
  yield* report({ what: `Shrine: ${service}`, topic: 'town/shrine' });
  if (isDead(scene, id)) yield* refuse(`${name} is dead, and must be raised first.`);
  if (service === 'heal' ? damage === 0 : ailments.length === 0) yield* refuse(`${name} has nothing to ${service}.`);
  yield* headline(service === 'heal' ? `Healed ${damage}` : `Cured of ${ailments.join(' and ')}`, 'good');
  return change(scene, id, service === 'heal' ? { damage: 0 } : { ailments: [] });
}

/** Heals and cures every living hero on this phone who is on the quest. */
export function* mendEveryone(scene: Scene): Rolling<Scene> {
  const needy = living(scene, ownHeroIds(scene)).filter(
    (id) => heroOf(scene, id).damage + heroOf(scene, id).ailments.length > 0,
  );
  if (needy.length === 0) yield* refuse('Nobody living is hurt or ill.');
  const after = yield* grantTo(scene, needy, { type: 'shrine' });
  yield* report({ who: 'Everyone', what: 'Shrine: heal and cure' });
  yield* sayFirst(`${listed(needy.map((id) => nameOf(scene, id)))}.`);
  return after;
}

function* splitAmongParty(scene: Scene, id: CreatureId, cost: number): Rolling<Share[]> {
  const shares = partyShares(scene, id, yield* insist(checkRange('The party’s share', cost, RANGES.purse)));
  const found = totalOfShares(shares);
  if (found < cost) yield* refuse(`That takes ${grouped(cost)} GP, and the rest of the party has ${grouped(found)}.`);
  return shares;
}

/** The dead hero's own purse pays whatever the shares leave. Heroes on linked phones are asked for theirs. */
export function* raise(start: Scene, id: CreatureId, named: readonly Share[], party = 0): Rolling<Scene> {
  const hero = heroOf(start, id);
  yield* report({ what: 'Shrine: raise', topic: 'town/shrine' });
  if (!isDead(start, id)) yield* refuse(`${hero.name} is alive.`);
  const price = raisingPrice(start.book, hero);
  const shares = [...named, ...(yield* splitAmongParty(start, id, party))];
  const own = price - totalOfShares(shares);
  if (own < 0) yield* refuse(`The raising costs ${grouped(price)} GP, and the shares come to more.`);
  yield* concerning(id, changePurse(start, id, -own));
  const paid = own > 0 ? [`${hero.name} pays ${grouped(own)}`] : [];
  let scene = start;
  for (const { payer, gold } of shares.filter((share) => share.gold !== 0)) {
    yield* insist(checkRange('A share', gold, RANGES.purse));
    if (payer && !isHeroAt(scene, payer)) yield* refuse('Only a hero at the table can pay from its purse.');
    if (payer && scene.remote.has(payer)) {
      const marks: Impact['marks'] = [{ do: 'plea', gold }];
      const impact: Impact = { name: 'A raising', origin: 'table', topic: 'town/shrine', by: id, marks };
      scene = queueImpact(scene, { to: payer, impact });
      continue;
    }
    if (payer) scene = yield* concerning(payer, changePurse(scene, payer, -gold));
    if (payer) paid.push(`${nameOf(scene, payer)} pays ${grouped(gold)}`);
    else yield* sayFirst(`Tell the party: pay ${grouped(gold)} gold.`);
    scene = yield* changePurse(scene, id, gold);
  }
  if (paid.length > 0) yield* aside(`${listed(paid)} gold.`);
  if (scene.undelivered.length === 0) return yield* revive(scene, id);
  yield* headline('The party is asked');
  yield* say(`${hero.name} is raised as soon as the purse holds ${grouped(price)} GP.`);
  return scene;
}
