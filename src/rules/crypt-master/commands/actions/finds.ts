import { type Rolling, refuse, report, say } from '../../../dice/rolling';
import { grouped, listed, lotText } from '../../../wording';
import type { Find } from '../../model/commands';
import type { CreatureId } from '../../model/creature';
import { heroOf, type Scene } from '../../scene/scene';
import { sayDifference } from '../creature/belongings';
import { addLoot, changeGold } from './items';

/** Runs a rule without its lines, which would not say which thing of a list they were about. */
function* withoutLines<T>(rule: Rolling<T>): Rolling<T> {
  let next = rule.next();
  while (!next.done) next = rule.next(next.value.kind === 'line' ? undefined : yield next.value);
  return next.value;
}

const addFind = (scene: Scene, id: CreatureId, find: Find): Rolling<Scene> =>
  'gold' in find ? changeGold(scene, id, find.gold) : addLoot(scene, id, find, find.count);

function findText({ book }: Scene, find: Find): string {
  if ('gold' in find) return `${grouped(find.gold)} GP`;
  return lotText('item' in find ? (book.items.get(find.item)?.name ?? find.item) : find.name, find.count);
}

/** Adds a list of things and gold as one action: all of it, or none. */
export function* addFinds(scene: Scene, id: CreatureId, finds: readonly Find[]): Rolling<Scene> {
  const [first = yield* refuse('Type what you found first.'), second] = finds;
  if (!second) return yield* addFind(scene, id, first);
  let after = scene;
  for (const find of finds) after = yield* withoutLines(addFind(after, id, find));
  const all = listed(finds.map((find) => findText(scene, find)));
  yield* report({ what: `Find ${all}`, headline: 'Loot added', tone: 'good', topic: undefined });
  yield* say(`${all}.`);
  if (finds.some((find) => 'gold' in find)) yield* say(`The purse holds ${grouped(heroOf(after, id).gold)}.`);
  return yield* sayDifference(scene, after, id);
}
