import { counted, type Range, span } from '../../../basics';
import { diceOf, rangeOf } from '../../../dice/notation';
import { choose, type Rolling, rollAmount } from '../../../dice/rolling';
import type { CastingRef, CreatureId, Impact, Mark, Preconditions, Square } from '../../model';
import { landsAtOnce, type Scene } from '../../scene';
import { deliver } from '../impacts/deliver';

/** Where a power comes from: a spell, an item, an ability or the GM. */
export interface Source extends Pick<Impact, 'name' | 'origin'> {
  /** Its Lookup entry, which is also the key of the effects that it leaves. */
  topic: string;
}

/** A power on its way to its targets. */
export interface PowerInUse extends Source {
  by?: CreatureId;
  casting?: CastingRef;
  /** It was rolled on a phone that is not linked, so its amounts are asked for. */
  told?: boolean;
  targets: readonly string[];
  /** A target with no name may stand for several creatures. */
  several?: boolean;
  /** The preconditions. Targets on this phone have already met them; they go with the impact to the rest. */
  gates?: Preconditions;
  /** Who is told, for a target with no name. */
  listener?: string;
  /** Its area, on the screen's board. A burst's centre is the first. */
  squares?: readonly Square[];
  /** The mana paid for it. */
  paid?: number;
  /** The level of a target that this phone does not know, where the cost asked for it. */
  level?: number;
}

export function impactOf({ name, origin, topic, by, casting, gates }: PowerInUse, marks: Mark[]): Impact {
  return { name, origin, topic, by, casting, gates, marks };
}

/** Delivers one mark to each of the targets. */
export function* markEach(start: Scene, use: PowerInUse, mark: Mark, targets = use.targets): Rolling<Scene> {
  let scene = start;
  for (const to of targets) {
    const impact = impactOf(use.gates && landsAtOnce(start, to) ? { ...use, gates: undefined } : use, [mark]);
    scene = yield* deliver(scene, { to, impact, listener: use.listener });
  }
  return scene;
}

const ROLL_HERE = 'roll';

/** For a power that was told aloud, asks what was rolled for it. Gives `undefined` when it must be rolled here. */
export function* askRolled(
  { told }: PowerInUse,
  id: string,
  purpose: string,
  [least, most]: Range,
  unit: string,
): Rolling<number | undefined> {
  if (!told || least >= most) return undefined;
  const amounts = span(Math.max(0, least), most).map((each) => ({ id: String(each), label: counted(each, unit) }));
  const answer = yield* choose(`told/${id}`, purpose, [...amounts, { id: ROLL_HERE, label: 'Roll it here' }]);
  return answer && answer !== ROLL_HERE ? Number(answer) : undefined;
}

/** Rolls an amount or, for a power that was told aloud, asks what was rolled. */
export function* rollOrAsk(use: PowerInUse, id: string, dice: string, purpose: string, unit: string): Rolling<number> {
  const told = yield* askRolled(use, id, purpose, rangeOf(diceOf(dice)), unit);
  return told ?? Math.max(0, (yield* rollAmount(id, dice, purpose)).total);
}
