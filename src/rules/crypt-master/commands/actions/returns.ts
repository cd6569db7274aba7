// Taking back, on this phone, something that another phone sent and has undone.

import { listed } from '../../../basics';
import type { Rolling } from '../../../dice/rolling';
import { report, say } from '../../../results/telling';
import { type CreatureId, giftsIn, type Impact, returnOf, type Trace } from '../../model';
import { queueImpact, type Scene } from '../../scene';
import { giftText } from '../../traits/marks';
import { giveUp } from '../impacts/gifts';
import { land } from '../impacts/land';
import { takeBackTrace } from '../impacts/last-spell';
import { withoutReceived, withReceived } from '../impacts/received';

export const TOO_LATE = 'It is too late for Undo, so put it right by hand.';

export function* reverse(scene: Scene, id: CreatureId, name: string, trace?: Trace, impactId?: string): Rolling<Scene> {
  yield* report({ what: `Take back ${name}`, headline: `Taken back: ${name}` });
  if (!trace) yield* say(TOO_LATE);
  return yield* takeBackTrace(withoutReceived(scene, id, impactId), id, trace ?? {});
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
    return yield* land(scene, id, back);
  }
  yield* report({ what: `Settle ${what} by hand`, headline: 'Say it aloud' });
  yield* say(words);
  return withReceived(scene, id, back.id);
}

/** The hero keeps the id of the gift's return, so that its copy on another phone does not take the gift too. */
export function* decline(scene: Scene, id: CreatureId, impact: Impact): Rolling<Scene> {
  const what = `Sent back: ${listed(giftsIn(impact).map(giftText))}`;
  yield* report({ what, headline: what });
  return withReceived(scene, id, returnOf(impact, id).id);
}
