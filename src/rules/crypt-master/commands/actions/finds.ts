// Loot that a player types in.

import { checkRange, grouped, listed, lotText, readName } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { happened, report, say, sayFirst } from '../../../results/telling';
import { type Carried, type CreatureId, type Find, RANGES } from '../../model';
import { carriedBy, heroOf, isPlainLoot, lootId, type Scene, subjectOf } from '../../scene';
import { giftText } from '../../traits/marks';
import { acquire, changePurse, sayDifference } from '../changes/belongings';
import { changeGold } from './items';

type Found = { item: string } | { name: string };

/** Takes an id in the book or any name; a name that the book knows becomes that item. */
function* lotOf({ book }: Scene, found: Found, count: number): Rolling<Carried> {
  yield* insist(checkRange('The count', count, RANGES.amount));
  const typed = 'name' in found ? yield* insist(readName(found.name)) : '';
  const known = [...book.items].find(([key, { name, hidden }]) =>
    'item' in found ? key === found.item : !hidden && name.toLowerCase() === typed.toLowerCase(),
  );
  const name = known?.[1].name ?? (typed || (yield* refuse('That item is not in the book.')));
  return { item: known?.[0] ?? lootId(name), name, count };
}

export function* addLoot(scene: Scene, id: CreatureId, found: Found, count = 1): Rolling<Scene> {
  const carried = yield* lotOf(scene, found, count);
  const [lot, isText] = [lotText(carried.name, count), isPlainLoot(carried)];
  const topic = isText ? undefined : `item/${carried.item}`;
  yield* report({ what: `Find ${lot}`, headline: `${lot} added`, tone: 'good', topic });
  yield* happened({ type: 'gained', who: subjectOf(scene, id), items: [carried] });
  const after = yield* acquire(scene, id, carried);
  const had = carriedBy(heroOf(scene, id), carried.item)?.count;
  if (had) yield* say(`That makes ${had + count}.`);
  else if (isText) yield* say('It is only text: the GM says what it does.');
  return yield* sayDifference(scene, after, id);
}

/** Adds a list of things and gold as one action: all of it, or none. */
export function* addFinds(scene: Scene, id: CreatureId, finds: readonly Find[]): Rolling<Scene> {
  const [first = yield* refuse('Type what you found first.'), second] = finds;
  if (!second)
    return yield* 'gold' in first ? changeGold(scene, id, first.gold) : addLoot(scene, id, first, first.count);
  const names: string[] = [];
  let after = scene;
  for (const find of finds) {
    const gain = 'gold' in find ? find : { items: [yield* lotOf(scene, find, find.count)] };
    yield* happened({ type: 'gained', who: subjectOf(scene, id), ...gain });
    names.push(giftText(gain));
    if ('gold' in gain) after = yield* changePurse(after, id, gain.gold);
    else for (const carried of gain.items) after = yield* acquire(after, id, carried);
  }
  yield* report({ what: `Find ${listed(names)}`, headline: 'Loot added', tone: 'good' });
  yield* sayFirst(`${listed(names)}.`);
  if (finds.some((find) => 'gold' in find)) yield* say(`The purse holds ${grouped(heroOf(after, id).gold)}.`);
  return yield* sayDifference(scene, after, id);
}
