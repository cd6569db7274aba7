import type { Rolling } from '../../../dice/rolling';
import { headline, report, sayFirst, send } from '../../../dice/rolling';
import { listed } from '../../../wording';
import { giftText } from '../../kinds/marks';
import type { CreatureId } from '../../model/creature';
import type { AddressedImpact, Impact } from '../../model/impact';
import type { Scene } from '../../scene/scene';
import { foeAt, isEnemy, isHere, nameOf, queueImpact } from '../../scene/scene';
import { impactText, impactWords } from '../../wording/impact-text';
import { packed } from '../creature/lines';
import type { Landed } from './land';
import { joined, land } from './land';
import { withLastSpell } from './last-spell';
import { withId } from './received';

// The three ways for an impact to reach its target: in this action, as a message, or said aloud.

/** Lands every queued impact whose target is on this phone, and any that those queue in turn. */
function* landLocal(start: Scene): Rolling<Landed> {
  let landed: Landed = { scene: start };
  for (;;) {
    const { scene } = landed;
    const next = scene.undelivered.find(({ to }) => isHere(scene, to));
    if (!next) return landed;
    const rest = { ...scene, undelivered: scene.undelivered.filter((each) => each !== next) };
    landed = joined(landed, yield* land(rest, next.to, next.impact));
  }
}

/** Lands an impact now if this phone keeps its target. Otherwise it waits for `sendUndelivered`. */
export function* deliver(scene: Scene, addressed: AddressedImpact): Rolling<Landed> {
  const { to, impact } = addressed;
  if (scene.undelivered.length > 0 || !isHere(scene, to)) return yield* landLocal(queueImpact(scene, addressed));
  const landed = yield* land(scene, to, impact);
  return landed.scene.undelivered.length > 0 ? joined(landed, yield* landLocal(landed.scene)) : landed;
}

/** What really got through to creatures on this phone is the result's total. */
export function* reportTotal({ dealt, healed }: Landed): Rolling<void> {
  if (dealt !== undefined) yield* report({ total: `${dealt} damage` });
  else if (healed !== undefined) yield* report({ total: `heals ${healed}` });
}

/** The marks of one cause for one target travel together, so that the target rolls against them once. */
function bundled(undelivered: readonly AddressedImpact[]): AddressedImpact[] {
  const bundles = new Map<string, AddressedImpact>();
  for (const addressed of undelivered) {
    const { marks, ...cause } = addressed.impact;
    const key = JSON.stringify([addressed.to, cause]);
    bundles.set(key, {
      ...addressed,
      impact: { ...cause, marks: [...(bundles.get(key)?.impact.marks ?? []), ...marks] },
    });
  }
  return [...bundles.values()];
}

/** Ends every action: each impact that is left goes to its linked phone, or is read out. */
export function* sendUndelivered(start: Scene): Rolling<Scene> {
  const { scene } = yield* landLocal(start);
  const listeners = new Map<string, { impact: Impact; names: string[] }>();
  for (const { to, impact, listener = 'them' } of bundled(scene.undelivered)) {
    const text = impactText(scene.book, impact);
    const name = nameOf(scene, to) || listener;
    if (!scene.remote.has(to)) {
      listeners.set(text, { impact, names: [...(listeners.get(text)?.names ?? []), name] });
      continue;
    }
    const words = `Tell ${foeAt(scene, to) ? `the GM, for ${name}` : name}: ${text}`;
    const sent = foeAt(scene, to) ? impact : yield* withId(impact);
    yield* send({ to, command: { on: 'creature', actor: to, type: 'land', impact: sent }, words });
  }
  const lines = [...listeners.values()].flatMap(({ impact, names }) => {
    const [needed, more] = impactWords(scene.book, impact);
    return packed([`Tell ${listed(names)}: ${needed}`, more]);
  });
  for (const line of lines.reverse()) yield* sayFirst(line);
  return { ...scene, undelivered: [] };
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
  const gift = marks.find((mark) => mark.do === 'gift');
  // A story takes the one sentence that a result shows.
  if (gift && marks.some((mark) => mark.do === 'story')) yield* report({ total: giftText(gift) });
  const landed = yield* land(scene, id, impact, true);
  const { dealt, healed } = landed;
  if (origin === 'attack' && dealt !== undefined) yield* headline(dealt ? `${dealt} damage` : 'Blocked');
  else yield* reportTotal(landed);
  if (!impact.gates && (dealt ?? healed) !== undefined)
    yield* report({ tone: dealt && !isEnemy(scene, id) ? 'bad' : 'good' });
  return casting ? withLastSpell(scene, landed.scene, casting, name) : landed.scene;
}
