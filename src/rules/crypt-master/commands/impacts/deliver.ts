import { listed, sum } from '../../../basics';
import { type Rolling, refuse } from '../../../dice/rolling';
import { defenceHeading, packed, toneHeading, totalHeading } from '../../../results/event-words';
import { asPart, headWith, report, say, sayFirst, send } from '../../../results/telling';
import { fieldOf, iceAimedAt, iceKey, iceLeft } from '../../board/field';
import { allSpells } from '../../book';
import { isAmong, squareName } from '../../map/squares';
import type { AddressedImpact, CreatureId, Impact, Square } from '../../model';
import { headlineName, isDead } from '../../queries';
import { changeFight, foeAt, isHere, landsAtOnce, nameOf, queueImpact, type Scene } from '../../scene';
import { giftText } from '../../traits/marks';
import { keepWaiting, needsPlayer } from '../../turn/waiting';
import { impactText, impactWords } from '../../wording/impact-text';
import { land } from './land';
import { withLastSpell } from './last-spell';
import { withId } from './received';

// Ruling 61: a Wall of Ice is rock until it is broken.

export function* chop(scene: Scene, at: Square, damage: number): Rolling<Scene> {
  const { board } = scene.fight;
  const wall = fieldOf(scene)?.zones.find(({ kind, squares }) => kind === 'ice' && isAmong(squares, at));
  if (!board || !wall) return scene;
  const left = iceLeft(board, wall.key, at) - damage;
  yield* say(`The ice at ${squareName(at)} ${left > 0 ? `takes ${damage} (${left} HP left)` : 'breaks'}.`);
  const words = `Tell the host: ${damage} damage to the ice.`;
  if (scene.host && damage > 0) yield* send({ command: { on: 'fight', type: 'chopped', at, damage }, words });
  const key = iceKey(wall.key, at);
  const chopped = { ...board.chopped, [key]: (board.chopped?.[key] ?? 0) + damage };
  return changeFight(scene, { board: { ...board, chopped } });
}

/** It has no defence. Fire magic harms it twice as much, and other magic not at all. */
function strikeIce(scene: Scene, at: Square, { origin, topic = '', marks }: Impact): Rolling<Scene> {
  const times = origin !== 'spell' ? 1 : allSpells(scene.book).get(topic.slice('spell/'.length))?.fiery ? 2 : 0;
  return chop(scene, at, times * sum(marks.map((mark) => (mark.do === 'blow' ? mark.damage : 0))));
}

// The ways for an impact to reach its target: in this action, when its player answers, as a message, or said aloud.

/** Lands every queued impact that can land in this action, and any that those queue in turn. */
function* landLocal(start: Scene): Rolling<Scene> {
  for (let scene = start; ; ) {
    const next = scene.undelivered.find(({ to }) => landsAtOnce(scene, to));
    if (!next) return scene;
    const rest = { ...scene, undelivered: scene.undelivered.filter((each) => each !== next) };
    scene = yield* land(rest, next.to, next.impact);
  }
}

/** Lands an impact now if it can. Otherwise it is left for `sendUndelivered`. */
export function* deliver(scene: Scene, addressed: AddressedImpact): Rolling<Scene> {
  const { to, impact } = addressed;
  const ice = iceAimedAt(to);
  if (ice) return yield* strikeIce(scene, ice, impact);
  const isNow = scene.undelivered.length === 0 && landsAtOnce(scene, to);
  const after = isNow ? yield* land(scene, to, impact) : queueImpact(scene, addressed);
  return after.undelivered.length > 0 ? yield* landLocal(after) : after;
}

export function* deliverToEach(start: Scene, ids: readonly string[], impact: Impact): Rolling<Scene> {
  let scene = start;
  for (const to of ids) scene = yield* deliver(scene, { to, impact });
  return scene;
}

/** The marks of one cause for one target travel together, so that the target rolls against them once. */
function bundled(undelivered: readonly AddressedImpact[]): AddressedImpact[] {
  const bundles = new Map<string, AddressedImpact>();
  for (const addressed of undelivered) {
    const { marks, ...cause } = addressed.impact;
    const key = JSON.stringify([addressed.to, cause]);
    const earlier = bundles.get(key)?.impact.marks ?? [];
    bundles.set(key, { ...addressed, impact: { ...cause, marks: [...earlier, ...marks] } });
  }
  return [...bundles.values()];
}

/** What was held back from this phone's heroes waits if it needs their player, and otherwise lands now. */
function* settleOwn(start: Scene): Rolling<Scene> {
  if (!start.heroesAnswer) return start;
  const undelivered = start.undelivered.filter(({ to }) => !isHere(start, to));
  let scene: Scene = { ...start, heroesAnswer: undefined, undelivered };
  for (const { to, impact } of bundled(start.undelivered.filter((each) => !undelivered.includes(each))))
    scene = yield* needsPlayer(impact) ? keepWaiting(scene, to, impact) : asPart(arrive(scene, to, impact));
  return yield* landLocal(scene);
}

/** Ends every action: each impact that is left waits for its player, goes to its linked phone, or is read out. */
export function* sendUndelivered(start: Scene): Rolling<Scene> {
  if (start.undelivered.length === 0 && !start.heroesAnswer) return start;
  const scene = yield* settleOwn(yield* landLocal(start));
  const listeners = new Map<string, { impact: Impact; names: string[] }>();
  for (const { to, impact, listener = 'them' } of bundled(scene.undelivered)) {
    const text = impactText(scene.book, impact);
    const name = nameOf(scene, to) || listener;
    if (!scene.remote.has(to)) {
      listeners.set(text, { impact, names: [...(listeners.get(text)?.names ?? []), name] });
      continue;
    }
    const words = `Tell ${foeAt(scene, to) ? `the host, for ${name}` : name}: ${text}`;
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

/** An impact that has waited, or come from another phone, as an action of its own. */
export function* arrive(scene: Scene, id: CreatureId, impact: Impact): Rolling<Scene> {
  const { name, origin, topic, casting, marks } = impact;
  const from = impact.by === id ? '' : nameOf(scene, impact.by ?? '');
  const turn = marks.some((mark) => mark.do === 'turn');
  const what = from ? `${name} from ${from}` : name;
  yield* report({ what, headline: turn ? `${headlineName(scene, id)}’s turn` : name, topic });
  const gift = marks.find((mark) => mark.do === 'gift');
  // A story takes the one sentence that a result shows.
  if (gift && marks.some((mark) => mark.do === 'story')) yield* report({ total: giftText(gift) });
  const landed = yield* land(scene, id, impact, true);
  yield* headWith(origin === 'attack' ? defenceHeading : totalHeading);
  if (!impact.gates) yield* headWith(toneHeading);
  return casting ? withLastSpell(scene, landed, casting, name) : landed;
}

/** Lands or dismisses what waits in the fight. What waits in the inbox is a message, which the live table settles. */
export function* answer(start: Scene, waitingId: string, dismiss = false): Rolling<Scene> {
  const { waiting: all = [] } = start.fight;
  const { to, impact } = all.find(({ id }) => id === waitingId) ?? (yield* refuse('That has already been answered.'));
  if (dismiss) yield* report({ what: `${impact.name} dismissed`, headline: `${impact.name} dismissed` });
  const scene = dismiss ? start : yield* arrive(start, to, impact);
  const waiting = all.filter((each) => each.id !== waitingId && !isDead(scene, each.to));
  return changeFight(scene, { waiting: waiting.length > 0 ? waiting : undefined });
}
