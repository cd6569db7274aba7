// Using a power: a miss, a contest, the targets' preconditions, then its steps.

import { checkRange, listed, signed } from '../../../basics';
import { forbid, insist, type Rolling, refuse, roll, skippable } from '../../../dice/rolling';
import { totalHeading } from '../../../results/event-words';
import { aside, happened, headWith, report, say } from '../../../results/telling';
import { allSpells, type Book, type Listed, onOffer } from '../../book';
import { contestBonus } from '../../forecasts/power-odds';
import { type CreatureId, ELSEWHERE, type Ids, type Power, RANGES, type Spell } from '../../model';
import { change, creatureOf, foeAt, landsAtOnce, nameOf, queueImpact, type Scene, subjectOf } from '../../scene';
import { requireAlive } from '../changes/health';
import { land, meetsPreconditions } from '../impacts/land';
import { newCasting, withLastSpell } from '../impacts/last-spell';
import { impactOf, type PowerInUse, type Source } from './power-in-use';
import { runSteps } from './steps';

function* misses({ missDie }: Power, { name, told }: PowerInUse): Rolling<boolean> {
  if (!missDie || told) return false;
  const hint = `It misses on ${missDie}`;
  const { total } = yield* roll('aim', 1, missDie, `${name}’s aim`, { hint, good: [1, missDie - 1] });
  if (total !== missDie) return false;
  yield* report({ headline: 'Missed', tone: 'plain' });
  yield* say(`It is cast, but misses: the d${missDie} came up ${total}.`);
  return true;
}

function* losesContest(scene: Scene, { contest }: Power, use: PowerInUse): Rolling<boolean> {
  if (!contest || !use.by) return false;
  const against = scene.creatures.get(use.targets[0] ?? '')?.level ?? use.level ?? 1;
  const bonus = contestBonus(contest, creatureOf(scene, use.by).level, against);
  const least = Math.max(1, contest.needs - bonus);
  const hint = `${least} or more works`;
  const { total } = yield* roll('contest', 1, contest.sides, use.name, { hint, good: [least, contest.sides] });
  const levels = bonus ? `, ${signed(bonus)} for levels` : '';
  yield* aside(`The d${contest.sides} came up ${total}${levels}, and needed ${contest.needs} or more.`);
  if (total >= least) return false;
  yield* say('It stands its ground.');
  for (const id of use.targets) yield* happened({ type: 'resisted', who: subjectOf(scene, id) });
  return true;
}

/** Targets on this phone meet the preconditions first, so that nobody rolls the dice of a spell that they all resist. */
function* carry(scene: Scene, power: Power, use: PowerInUse, open: boolean): Rolling<Scene> {
  if ((yield* misses(power, use)) || (yield* losesContest(scene, power, use))) return scene;
  const targets: string[] = [];
  for (const id of use.targets)
    if (!landsAtOnce(scene, id) || (yield* meetsPreconditions(scene, id, impactOf(use, []), open))) targets.push(id);
  if (targets.length === 0) return scene;
  // A bare check has no marks, and must still reach those who are to roll it.
  const away = targets.filter((id) => !landsAtOnce(scene, id) && power.steps.length === 0);
  let asked = scene;
  for (const to of away) asked = queueImpact(asked, { to, impact: impactOf(use, []), listener: use.listener });
  const landed = yield* runSteps(asked, power.steps, targets.length < use.targets.length ? { ...use, targets } : use);
  yield* headWith(totalHeading);
  return landed;
}

/**
 * Carries a power to its targets. When all must be told aloud, the player may leave its dice to the table. With `open`,
 * a target's check is the headline.
 */
export function* usePower(scene: Scene, power: Power, use: PowerInUse, open = false): Rolling<Scene> {
  const rule = carry(scene, power, use, open);
  const after = use.targets.some((id) => scene.creatures.has(id)) ? yield* rule : yield* skippable(rule);
  if (!after) yield* say('The rest is rolled at the table.');
  return after ?? scene;
}

/** How a power is used by one creature on targets that it has chosen. */
export function aimedBy(scene: Scene, by: CreatureId, power: Power, source: Source, targets: Ids): PowerInUse {
  const { target, verdict, resist } = power;
  // The kind of a target that can be seen was settled when it was chosen.
  const only =
    targets.some((id) => !scene.creatures.has(id)) && !power.contest && targets.length === 1 ? power.only : undefined;
  const check = target === 'ally' ? power.check : undefined;
  const gates = only || verdict || resist || check ? { only, verdict, resist, check } : undefined;
  const listener = target === 'party' ? 'the party' : target === 'ally' || foeAt(scene, by) ? 'them' : 'the GM';
  const { name, origin, topic } = source;
  return { name, origin, topic, by, targets, gates, listener, several: target === 'foes' };
}

// Powers that are told aloud, from a phone where they were paid for and rolled.

export interface Receivable extends Source {
  power: Power;
  friendly: boolean;
  homebrew?: boolean;
}

function fromSpell(spell: Spell): Power | undefined {
  // What is stolen must have a thief to go to.
  if (spell.steps.some((step) => step.do === 'theft')) return undefined;
  if (spell.contact) return { ...spell.contact, target: 'foe' };
  // The caster keeps the aura, and those under it get its condition.
  const steps = spell.steps.flatMap((step) =>
    step.do === 'effect' && step.aura ? [{ ...step, aura: undefined, condition: step.aura }] : [],
  );
  return steps.length > 0 ? { target: 'foes', steps } : spell;
}

/** Every spell, item and ability that one creature can use on another. */
export function receivables(book: Book): Receivable[] {
  const of = (origin: Source['origin'], id: string, entry: Listed<{ name: string }>, power?: Power): Receivable[] => {
    if (!power || power.target === 'self') return [];
    const friendly = power.target === 'ally' || power.target === 'party';
    return [{ name: entry.name, origin, topic: `${origin}/${id}`, power, friendly, homebrew: entry.homebrew }];
  };
  return [
    ...onOffer(allSpells(book)).flatMap(([id, spell]) => of('spell', id, spell, fromSpell(spell))),
    ...onOffer(book.items).flatMap(([id, item]) => of('item', id, item, item.use)),
    ...[...book.abilities].flatMap(([id, ability]) => of('ability', id, ability, ability.use)),
  ];
}

/** With `resisting`, the creature first rolls the check that the spell allows. Otherwise it has already failed it. */
export function* receive(scene: Scene, id: CreatureId, topic: string, resisting = false): Rolling<Scene> {
  const { power, name, origin, friendly } =
    receivables(scene.book).find((each) => each.topic === topic) ?? (yield* refuse('That is not in the book.'));
  const resist = resisting ? power.resist : undefined;
  const what = `${resist ? 'Resist' : 'Receive'} ${name}`;
  yield* report({ what, headline: name, tone: friendly ? 'good' : 'bad', topic });
  yield* requireAlive(scene, id);
  if (power.only && !power.only.some((type) => type === foeAt(scene, id)?.kind.type))
    yield* forbid(`${nameOf(scene, id)} is not ${listed(power.only, 'or')}, so ${name} has no effect.`);
  const gates = { verdict: power.verdict, resist, check: power.target === 'ally' ? power.check : undefined };
  const casting = origin === 'spell' ? yield* newCasting(scene) : undefined;
  const after = yield* usePower(scene, power, { name, origin, topic, casting, told: true, targets: [id], gates }, true);
  if (after === scene && resist) yield* say(`${name} has no effect.`);
  if (!casting || after === scene) return after;
  const noted = withLastSpell(scene, after, casting, name);
  const { lastSpell } = creatureOf(noted, id);
  return change(noted, id, { lastSpell: lastSpell && { ...lastSpell, reached: [ELSEWHERE] } });
}

export function* receiveHealing(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  yield* report({ what: `Healed for ${amount}`, headline: 'Healing', tone: 'good', topic: 'rule/death' });
  yield* insist(checkRange('Healing', amount, RANGES.amount));
  yield* requireAlive(scene, id);
  const landed = yield* land(scene, id, { name: 'Healing', origin: 'table', marks: [{ do: 'heal', amount }] });
  yield* headWith(totalHeading);
  return landed;
}
