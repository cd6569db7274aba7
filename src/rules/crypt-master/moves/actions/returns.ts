import type { Rolling } from '../../../dice/rolling';
import { refuse, report, say } from '../../../dice/rolling';
import { span } from '../../../parts';
import { listed } from '../../../wording';
import { giftText } from '../../kinds/marks';
import type { CreatureChanges, CreatureId } from '../../model/creature';
import type { Impact, MarkOf } from '../../model/impact';
import { giftsIn, returnOf } from '../../model/impact';
import { carriedBy, takeAway } from '../../scene/carrying';
import type { Scene } from '../../scene/scene';
import { heroOf, nameOf, queueImpact } from '../../scene/scene';
import { changePurse } from '../basic/belongings';
import { award } from '../basic/experience';
import { land } from '../impacts/land';
import { takeBack } from '../impacts/last-spell';
import { withoutReceived, withReceived } from '../impacts/received';

// Taking back, on this phone, something that another phone sent and has undone.

export function* reverse(
  scene: Scene,
  id: CreatureId,
  name: string,
  changes: CreatureChanges,
  impactId?: string,
): Rolling<Scene> {
  yield* report({ what: `Take back ${name}`, headline: `Taken back: ${name}` });
  return yield* takeBack(withoutReceived(scene, id, impactId), id, changes);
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

/** A gift comes out of the purse and pack, and goes back to its giver. Loot just goes. */
export function* giveBack(start: Scene, id: CreatureId, impact: Impact): Rolling<Scene> {
  const what = listed(giftsIn(impact).map(giftText));
  yield* report({ what: `Give back ${what}`, headline: `${what} given back` });
  let scene = withoutReceived(start, id, impact.id);
  for (const gift of giftsIn(impact)) scene = yield* giveUp(scene, id, gift);
  return impact.by ? queueImpact(scene, { to: impact.by, impact: returnOf(impact, id) }) : scene;
}

/** Either way the giver notes the gift as returned, in case the other phone has sent it back meanwhile. */
export function* reclaim(scene: Scene, id: CreatureId, impact: Impact, words?: string): Rolling<Scene> {
  const what = listed(giftsIn(impact).map(giftText));
  const back = returnOf(impact, id);
  if (!words) {
    yield* report({ what: `Take back ${what}`, headline: `${what} taken back` });
    return (yield* land(scene, id, back)).scene;
  }
  yield* report({ what: `Settle ${what} by hand`, headline: 'Say it aloud' });
  yield* say(words);
  return withReceived(scene, id, back.id);
}
