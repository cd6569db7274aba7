import type { Rolling } from '../../../dice/rolling';
import { refuse, report } from '../../../dice/rolling';
import { span } from '../../../parts';
import { listed } from '../../../wording';
import { giftText } from '../../kinds/marks';
import type { CreatureChanges, CreatureId } from '../../model/creature';
import type { Impact, MarkOf } from '../../model/impact';
import { carriedBy, takeAway } from '../../scene/carrying';
import type { Scene } from '../../scene/scene';
import { heroOf, nameOf, queueImpact } from '../../scene/scene';
import { changePurse } from '../basic/belongings';
import { award } from '../basic/experience';
import { takeBack } from '../impacts/last-spell';

// Taking back, on this phone, something that another phone sent and has undone.

export function* reverse(scene: Scene, id: CreatureId, name: string, changes: CreatureChanges): Rolling<Scene> {
  yield* report({ what: `Take back ${name}`, headline: `${name} is taken back` });
  return yield* takeBack(scene, id, changes);
}

function* giveUp(start: Scene, id: CreatureId, { gold = 0, exp = 0, items = [] }: MarkOf<'gift'>): Rolling<Scene> {
  let scene = yield* award(yield* changePurse(start, id, -gold), id, -exp);
  for (const { item, name, count } of items) {
    if ((carriedBy(heroOf(scene, id), item)?.count ?? 0) < count)
      yield* refuse(`${nameOf(scene, id)} no longer has the ${name}.`);
    for (const _ of span(1, count)) scene = takeAway(scene, id, item);
  }
  return scene;
}

/** A gift goes back to its giver; loot just goes. One that has `landed` comes out of the purse and pack. */
export function* giveBack(start: Scene, id: CreatureId, { marks, by }: Impact, landed: boolean): Rolling<Scene> {
  const gifts = marks.filter((mark) => mark.do === 'gift');
  const what = listed(gifts.map(giftText));
  yield* report({ what: `Give back ${what}`, headline: `${what} given back` });
  let scene = start;
  for (const gift of landed ? gifts : []) scene = yield* giveUp(scene, id, gift);
  return by
    ? queueImpact(scene, { to: by, impact: { name: 'A gift returned', origin: 'table', by: id, marks: gifts } })
    : scene;
}
