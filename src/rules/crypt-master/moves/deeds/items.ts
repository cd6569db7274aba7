import { forbid, headline, insist, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { checkRange, readName } from '../../../typed-input';
import { grouped } from '../../../wording';
import { forecast } from '../../figures/power-odds';
import type { Power } from '../../model/content';
import type { Carried, CreatureId } from '../../model/creature';
import type { Mark } from '../../model/impact';
import { ELSEWHERE, RANGES } from '../../model/vocabulary';
import { aboveGradeText, carriedBy, lootId, mayUse, takeAway, withEquipped } from '../../scene/carrying';
import { atHand, guestAt, heroOf, isHeroAt, nameOf, place, type Scene } from '../../scene/scene';
import { acquire, changePurse, sayDifference } from '../basic/belongings';
import { attemptTask, openCheck } from '../basic/checks';
import { requireAble, requireAlive } from '../basic/health';
import { deliver } from '../impacts/deliver';
import { requireNeed, takeAim } from '../powers/aim';
import type { Source } from '../powers/power-in-use';
import { aimedBy, unleash } from '../powers/unleash';
import { breakPeace } from './combat';

function* requireCarried(scene: Scene, id: CreatureId, itemId: string): Rolling<Carried> {
  return carriedBy(heroOf(scene, id), itemId) ?? (yield* refuse(`${nameOf(scene, id)} does not carry that.`));
}

export function* requireAtHand(scene: Scene, id: CreatureId, itemId: string): Rolling<Carried> {
  const carried = yield* requireCarried(scene, id, itemId);
  return atHand(carried) > 0 ? carried : yield* refuse(`The ${carried.name} is on the floor until the fight ends.`);
}

/** Takes an id in the book or any name; a name that the book knows becomes that item. */
export function* addLoot(scene: Scene, id: CreatureId, found: { item: string } | { name: string }): Rolling<Scene> {
  const typed = 'name' in found ? yield* insist(readName(found.name)) : '';
  const known = [...scene.book.items].find(([key, { name, hidden }]) =>
    'item' in found ? key === found.item : !hidden && name.toLowerCase() === typed.toLowerCase(),
  );
  const name = known?.[1].name ?? (typed || (yield* refuse('That item is not in the book.')));
  yield* report({ what: `Find ${name}`, headline: `${name} added`, tone: 'good', topic: known && `item/${known[0]}` });
  return yield* sayDifference(
    scene,
    yield* acquire(scene, id, { item: known?.[0] ?? lootId(name), name, count: 1 }),
    id,
  );
}

export function* discard(scene: Scene, id: CreatureId, itemId: string): Rolling<Scene> {
  const { name } = yield* requireCarried(scene, id, itemId);
  yield* report({ what: `Drop ${name}`, headline: `${name} dropped` });
  return yield* sayDifference(scene, takeAway(scene, id, itemId), id);
}

export function* equip(scene: Scene, id: CreatureId, itemId: string, on: boolean): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const { name } = yield* (on ? requireAtHand : requireCarried)(scene, id, itemId);
  yield* report({ what: `${on ? 'Equip' : 'Remove'} ${name}`, topic: `item/${itemId}` });
  const item = scene.book.items.get(itemId);
  if (on && !item?.slot) yield* refuse(`${name} is not something to wear or wield.`);
  if (on && item && !mayUse(scene.book, hero, item)) yield* forbid(aboveGradeText(scene.book, hero, item));
  yield* headline(`${name} ${on ? 'equipped' : 'put away'}`);
  return yield* sayDifference(scene, place(scene, id, withEquipped(scene.book, hero, itemId, on)), id);
}

export function* changeGold(scene: Scene, id: CreatureId, by: number): Rolling<Scene> {
  const what = `${by < 0 ? 'Spend' : 'Find'} ${grouped(Math.abs(by))} GP`;
  yield* report({ what });
  const after = yield* changePurse(scene, id, by);
  yield* headline(`${by < 0 ? 'Spent' : 'Found'} ${grouped(Math.abs(by))} gold`, by < 0 ? 'plain' : 'good');
  yield* say(`The purse holds ${grouped(heroOf(after, id).gold)}.`);
  return after;
}

export function* give(
  scene: Scene,
  id: CreatureId,
  to: CreatureId,
  gift: { item: string } | { gold: number },
): Rolling<Scene> {
  if (to === id || !(isHeroAt(scene, to) || guestAt(scene, to) || to === ELSEWHERE))
    yield* refuse('Choose another hero.');
  const carried = 'item' in gift ? yield* requireAtHand(scene, id, gift.item) : undefined;
  const gold = 'gold' in gift ? yield* insist(checkRange('Gold', gift.gold, [1, RANGES.purse[1]])) : 0;
  const name = carried?.name ?? `${grouped(gold)} gold`;
  yield* report({ what: `Give ${name}`, headline: `${name} to ${nameOf(scene, to) || 'someone else'}` });
  const given = carried ? takeAway(scene, id, carried.item) : yield* changePurse(scene, id, -gold);
  const mark: Mark = { do: 'gift', ...(carried ? { items: [{ item: carried.item, name, count: 1 }] } : { gold }) };
  return (yield* deliver(given, { to, impact: { name: 'A gift', origin: 'table', by: id, marks: [mark] } })).scene;
}

/** Sets off an item's or ability's power. Its check falls to the target if that is an ally, and otherwise to the user. */
export function* exert(scene: Scene, id: CreatureId, power: Power, source: Source): Rolling<Scene> {
  const odds = (target: CreatureId): string => (power.target === 'ally' ? '' : forecast(scene, id, power, target, 1));
  const targets = yield* takeAim(scene, id, power, source.name, odds);
  yield* requireNeed(scene, power, targets);
  yield* headline(source.name, 'good');
  if (
    power.check &&
    power.target !== 'ally' &&
    !(yield* openCheck(scene, id, power.check, `for ${source.name}`)).passed
  ) {
    yield* say('Nothing comes of it.');
    return scene;
  }
  return yield* unleash(scene, power, aimedBy(scene, id, power, source, targets), power.target === 'ally');
}

/** An item for an ally goes to its owner, unless `share` asks who gets it. */
export function* useItem(scene: Scene, id: CreatureId, itemId: string, share = false): Rolling<Scene> {
  const { name } = yield* requireAtHand(scene, id, itemId);
  const topic = `item/${itemId}`;
  yield* report({ what: `Use ${name}`, topic });
  const item = scene.book.items.get(itemId);
  if (!item?.use) return yield* refuse(`The GM says what ${name} does.`);
  const hostile = item.use.target === 'foe' || item.use.target === 'foes';
  yield* hostile ? requireAble(scene, id, 'attack') : requireAlive(scene, id);
  // The task knows what a critical does to a trap.
  if (item.disarms && item.kept) return yield* attemptTask(scene, id, 'trap');
  const power: Power = item.use.target === 'ally' && !share ? { ...item.use, target: 'self' } : item.use;
  const after = yield* exert(item.kept ? scene : takeAway(scene, id, itemId), id, power, {
    name,
    origin: 'item',
    topic,
  });
  if (!item.kept) yield* say(`Used up: ${carriedBy(heroOf(after, id), itemId)?.count ?? 'none'} left.`);
  return hostile ? yield* breakPeace(after, id) : after;
}
