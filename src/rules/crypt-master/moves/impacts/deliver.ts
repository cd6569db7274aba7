import type { Rolling } from '../../../dice/rolling';
import { headline, report, sayFirst, send } from '../../../dice/rolling';
import { listed } from '../../../wording';
import type { CreatureId } from '../../model/creature';
import type { Impact, Posted } from '../../model/impact';
import type { Scene } from '../../scene/scene';
import { foeAt, isEnemy, isHere, nameOf, post } from '../../scene/scene';
import { impactText, impactWords } from '../../wording/impact-text';
import { packed } from '../basic/lines';
import type { Landed } from './land';
import { joined, land } from './land';
import { withTraces } from './spell-traces';

// The three ways for an impact to reach its target: in this action, over the link, or by word of mouth.

/** Lands whatever is posted to creatures on this phone, and whatever that posts in turn. */
function* landPosted(start: Scene): Rolling<Landed> {
  let landed: Landed = { scene: start };
  for (;;) {
    const { scene } = landed;
    const next = scene.outbox.find(({ to }) => isHere(scene, to));
    if (!next) return landed;
    const rest = { ...scene, outbox: scene.outbox.filter((each) => each !== next) };
    landed = joined(landed, yield* land(rest, next.to, next.impact));
  }
}

/** Lands an impact now if this phone keeps its target. Otherwise it waits for `sendOff`. */
export const deliver = (scene: Scene, posted: Posted): Rolling<Landed> => landPosted(post(scene, posted));

/** What really got through to creatures on this phone is the result's total. */
export function* tally({ dealt, healed }: Landed): Rolling<void> {
  if (dealt !== undefined) yield* report({ total: `${dealt} damage` });
  else if (healed !== undefined) yield* report({ total: `heals ${healed}` });
}

/** The marks of one cause for one target travel together, so that the target checks against them once. */
function bundled(outbox: readonly Posted[]): Posted[] {
  const bundles = new Map<string, Posted>();
  for (const posted of outbox) {
    const { marks, ...cause } = posted.impact;
    const key = JSON.stringify([posted.to, cause]);
    bundles.set(key, { ...posted, impact: { ...cause, marks: [...(bundles.get(key)?.impact.marks ?? []), ...marks] } });
  }
  return [...bundles.values()];
}

/** Ends every action: each impact that is left goes to its linked phone, or is read out. */
export function* sendOff(start: Scene): Rolling<Scene> {
  if (start.outbox.length === 0) return start;
  const { scene } = yield* landPosted(start);
  const listeners = new Map<string, { impact: Impact; names: string[] }>();
  for (const { to, impact, listener = 'them' } of bundled(scene.outbox)) {
    const text = impactText(scene.book, impact);
    const name = nameOf(scene, to) || listener;
    if (!scene.remote.has(to)) {
      listeners.set(text, { impact, names: [...(listeners.get(text)?.names ?? []), name] });
      continue;
    }
    const words = `Tell ${foeAt(scene, to) ? `the GM, for ${name}` : name}: ${text}`;
    yield* send({ to, command: { on: 'creature', actor: to, type: 'land', impact }, words });
  }
  const lines = [...listeners.values()].flatMap(({ impact, names }) => {
    const [needed, more] = impactWords(scene.book, impact);
    return packed([`Tell ${listed(names)}: ${needed}`, more]);
  });
  for (const line of lines.reverse()) yield* sayFirst(line);
  return { ...scene, outbox: [] };
}

/** An impact from another phone, as an action of its own. */
export function* arrive(scene: Scene, id: CreatureId, impact: Impact): Rolling<Scene> {
  const { name, origin, topic, casting, marks } = impact;
  const from = impact.by === id ? '' : nameOf(scene, impact.by ?? '');
  const turn = marks.some((mark) => mark.do === 'turn');
  yield* report({
    what: from ? `${name} from ${from}` : name,
    headline: turn ? `${nameOf(scene, id)}’s turn` : name,
    topic,
  });
  const landed = yield* land(scene, id, impact, true);
  const { dealt, healed } = landed;
  if (origin === 'attack' && dealt !== undefined) yield* headline(dealt ? `${dealt} damage` : 'Blocked');
  else yield* tally(landed);
  if (!impact.gates && (dealt ?? healed) !== undefined)
    yield* report({ tone: dealt && !isEnemy(scene, id) ? 'bad' : 'good' });
  return casting ? withTraces(scene, landed.scene, casting, name) : landed.scene;
}
