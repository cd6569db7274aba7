import { checkRange, grouped, lotText } from '../../../basics';
import { forbid, insist, type Rolling, refuse } from '../../../dice/rolling';
import { aside, happened, headline, report, say } from '../../../results/telling';
import { powerReach } from '../../board/reach';
import { forecast } from '../../forecasts/power-odds';
import type { Carried, CreatureId, Gift, Impact, Item, Mark, Power } from '../../model';
import { ELSEWHERE, RANGES } from '../../model';
import { questOf, shortfallText, unfitText } from '../../queries';
import { atHand, carriedBy, isPlainLoot, takeAway, withEquipped } from '../../scene';
import type { Scene } from '../../scene/scene';
import { change, guestAt, heroOf, isHeroAt, isWithoutGm, nameOf, place, subjectOf } from '../../scene/scene';
import { changePurse, sayDifference } from '../changes/belongings';
import { openCheck } from '../changes/checks';
import { requireAble, requireAlive } from '../changes/health';
import { stoppedShort, unchanged } from '../changes/in-vain';
import { requireOwned } from '../changes/quest';
import { castOnDungeon, requireSomeUse } from '../dungeon/senses';
import { deliver } from '../impacts/deliver';
import { isNeededByAlly, requireNeed } from '../powers/aim';
import type { Source } from '../powers/power-in-use';
import { aimedBy, usePower } from '../powers/use-power';
import { doTask } from './attempting';
import { closeIn } from './closing-in';
import { breakPeace } from './combat';

// Ruling 62: a Lamp is sold full, and each later quest uses one Lamp Oil.

/** Before using something that burns fuel, or that is fuel: fills the one from the other, if it is dry. */
function* withFuel(scene: Scene, id: CreatureId, used: string): Rolling<Scene> {
  const { items } = scene.book;
  const hero = heroOf(scene, id);
  const fuel = items.get(used)?.fuel;
  if (!fuel && ![...items.values()].some((each) => each.fuel === used)) return scene;
  const quest = questOf(hero).number;
  const isDry = ({ filledFor = quest }: Carried): boolean => filledFor !== quest;
  const lamp = hero.gear.find((each) =>
    fuel ? each.item === used : items.get(each.item)?.fuel === used && isDry(each),
  );
  if (!lamp) yield* forbid(`${hero.name} carries nothing that needs filling.`);
  const filled = change(scene, id, {
    gear: hero.gear.map((each) => (each === lamp ? { ...each, filledFor: quest } : each)),
  });
  if (!lamp || !fuel || !isDry(lamp)) return filled;
  const name = items.get(fuel)?.name;
  if (!hero.gear.some(({ item }) => item === fuel)) {
    yield* forbid(`The ${lamp.name} is dry, and needs ${name}.`);
    return filled;
  }
  yield* aside(`It takes one ${name}.`);
  return takeAway(filled, id, fuel);
}

function* requireCarried(scene: Scene, id: CreatureId, itemId: string): Rolling<Carried> {
  return carriedBy(heroOf(scene, id), itemId) ?? (yield* refuse(`${nameOf(scene, id)} does not carry that.`));
}

export function* requireAtHand(scene: Scene, id: CreatureId, itemId: string): Rolling<Carried> {
  const carried = yield* requireCarried(scene, id, itemId);
  return atHand(carried) > 0 ? carried : yield* refuse(`The ${carried.name} is on the floor until the fight ends.`);
}

/** Sets how many are carried. None drops the row. */
export function* recount(scene: Scene, id: CreatureId, itemId: string, count: number): Rolling<Scene> {
  const { name, count: had } = yield* requireCarried(scene, id, itemId);
  yield* report({ what: `Count ${name}`, headline: `${name}: ${had} → ${count}` });
  yield* insist(checkRange('The count', count, RANGES.pool));
  return yield* sayDifference(scene, takeAway(scene, id, itemId, had - count), id);
}

export function* discard(scene: Scene, id: CreatureId, itemId: string): Rolling<Scene> {
  const { name } = yield* requireCarried(scene, id, itemId);
  yield* report({ what: `Drop ${name}`, headline: `${name} dropped` });
  return yield* sayDifference(scene, takeAway(scene, id, itemId), id);
}

export function* equip(scene: Scene, id: CreatureId, itemId: string, on: boolean): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const { name } = yield* (on ? requireAtHand : requireCarried)(scene, id, itemId);
  yield* report({ what: `${on ? 'Equip' : 'Put away'} ${name}`, topic: `item/${itemId}` });
  const item = scene.book.items.get(itemId);
  if (on && !item?.slot) yield* refuse(`${name} is not something to wear or wield.`);
  const unfit = on && item && unfitText(scene.book, hero, item);
  if (unfit) yield* forbid(unfit);
  yield* headline(`${name} ${on ? 'equipped' : 'put away'}`);
  return yield* sayDifference(scene, place(scene, id, withEquipped(scene.book, hero, itemId, on)), id);
}

export function* changeGold(scene: Scene, id: CreatureId, by: number): Rolling<Scene> {
  const what = `${by < 0 ? 'Spend' : 'Find'} ${grouped(Math.abs(by))} GP`;
  yield* report({ what });
  const after = yield* changePurse(scene, id, by);
  if (by > 0) yield* happened({ type: 'gained', who: subjectOf(scene, id), gold: by });
  yield* headline(`${by < 0 ? 'Spent' : 'Found'} ${grouped(Math.abs(by))} gold`, by < 0 ? 'plain' : 'good');
  yield* say(`The purse holds ${grouped(heroOf(after, id).gold)}.`);
  return after;
}

/** Takes a gift out of the giver's purse or pack. */
function* partWith(scene: Scene, id: CreatureId, gift: Gift): Rolling<{ rest: Scene; name: string; mark: Mark }> {
  if ('gold' in gift) {
    const gold = yield* insist(checkRange('Gold', gift.gold, [1, RANGES.purse[1]]));
    return { rest: yield* changePurse(scene, id, -gold), name: `${grouped(gold)} gold`, mark: { do: 'gift', gold } };
  }
  const carried = yield* requireAtHand(scene, id, gift.item);
  const { item, name } = carried;
  const count = yield* insist(checkRange('The count', gift.count ?? 1, [1, atHand(carried)]));
  yield* requireOwned(scene, id, carried, count);
  const rest = takeAway(scene, id, item, count);
  return { rest, name: lotText(name, count), mark: { do: 'gift', items: [{ item, name, count }] } };
}

export function* give(scene: Scene, id: CreatureId, to: CreatureId, gift: Gift): Rolling<Scene> {
  if (to === id || !(isHeroAt(scene, to) || guestAt(scene, to) || to === ELSEWHERE))
    yield* refuse('Choose another hero.');
  const { rest, name, mark } = yield* partWith(scene, id, gift);
  yield* report({ what: `Give ${name}`, headline: `${name} to ${nameOf(scene, to) || 'someone else'}` });
  const impact: Impact = { name: 'A gift', origin: 'table', by: id, marks: [mark] };
  return yield* sayDifference(scene, yield* deliver(rest, { to, impact }), id);
}

/** Sets off an item's or ability's power. Its check falls to the target if that is an ally, and otherwise to the user. */
export function* exert(start: Scene, id: CreatureId, power: Power, source: Source, named?: string): Rolling<Scene> {
  const odds = (target: CreatureId): string => (power.target === 'ally' ? '' : forecast(start, id, power, target, 1));
  const reach = powerReach(power, false);
  const [scene, targets] = yield* closeIn(start, id, { aim: power, reach, what: source.name, odds, named });
  if (targets.length === 0) return yield* stoppedShort(scene);
  yield* requireNeed(scene, power, targets);
  yield* headline(source.name, 'good');
  const check = power.target === 'ally' ? undefined : power.check;
  if (check && !(yield* openCheck(scene, id, check, `for ${source.name}`)).passed)
    return yield* unchanged(scene, 'Nothing comes of it.');
  return yield* usePower(scene, power, aimedBy(scene, id, power, source, targets), power.target === 'ally');
}

/** Ruling 50. A homebrew ward may have a use that only describes it. */
const isOnlyWard = ({ wards, use }: Item): boolean =>
  wards === true && (use?.steps ?? []).every((step) => step.do === 'tell');

/** An item for an ally goes to its owner. It asks who gets it if an ally needs it, or with `share`. */
export function* useItem(scene: Scene, id: CreatureId, itemId: string, share = false, target?: string): Rolling<Scene> {
  const carried = yield* requireAtHand(scene, id, itemId);
  const { name } = carried;
  const item = scene.book.items.get(itemId);
  const topic = `item/${itemId}`;
  yield* report({ what: `Use ${name}`, topic: item && topic });
  const usedUp = `Used up: ${carried.count - 1 || 'none'} left.`;
  if (isPlainLoot(carried)) {
    yield* headline(name);
    yield* say(usedUp);
    return takeAway(scene, id, itemId);
  }
  if (item && isOnlyWard(item))
    yield* refuse(`Keep the ${name}: it is offered when a Fire, Water or Earth attack arrives.`);
  const unknown = isWithoutGm(scene) ? `${name} has no use that the app knows of.` : `The GM says what ${name} does.`;
  if (!item?.use) return yield* refuse(unknown);
  const hostile = item.use.target === 'foe' || item.use.target === 'foes';
  yield* hostile ? requireAble(scene, id, 'attack') : requireAlive(scene, id);
  // Whatever is already in use has met its minimum, or been allowed.
  const shortfall = !carried.equipped && shortfallText(scene.book, heroOf(scene, id), item);
  if (shortfall) yield* forbid(shortfall);
  // The task knows what a critical does to a trap.
  if (item.disarms && item.kept) return yield* doTask(scene, id, 'trap');
  const isForOwner = item.use.target === 'ally' && !share && !target && !isNeededByAlly(scene, id, item.use);
  const power: Power = isForOwner ? { ...item.use, target: 'self' } : item.use;
  yield* requireSomeUse(scene, topic, item.use);
  const fuelled = yield* withFuel(scene, id, itemId);
  const paid = item.kept ? fuelled : takeAway(fuelled, id, itemId);
  const used = yield* exert(paid, id, power, { name, origin: 'item', topic }, target);
  const after = (yield* castOnDungeon(used, id, topic)) ?? used;
  if (!item.kept) yield* aside(usedUp);
  return hostile ? yield* breakPeace(after, id, scene) : after;
}
