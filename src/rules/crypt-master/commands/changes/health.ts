import { capitalized, checkRange } from '../../../basics';
import { forbid, insist, type Rolling, refuse } from '../../../dice/rolling';
import { hitPointsText } from '../../../results/event-words';
import { type EventOf, eventsOfType } from '../../../results/events';
import { aside, eventsSoFar, happened, headline, offer, report, say } from '../../../results/telling';
import type { ActionOf, Activity, Ailment, Check, CreatureId } from '../../model';
import { AFFLICTED, AILMENTS, isHero, RANGES } from '../../model';
import { checkName, hitPointsLeft, isDead, stageEnds, stagesOver, statOf } from '../../queries';
import type { Scene } from '../../scene';
import { change, changeFight, conditionsOn, creatureOf, foeAt, isVeiled, nameOf, subjectOf } from '../../scene';
import { asSetByHand, check, openCheck } from './checks';
import { lift } from './effects';

/** Reports a death or a return to life between two scenes. `by` names what killed outright. */
export function* noteLife(before: Scene, after: Scene, id: CreatureId, by?: string): Rolling<Scene> {
  if (isDead(before, id) === isDead(after, id)) return after;
  const who = subjectOf(after, id);
  yield* happened(isDead(after, id) ? { type: 'died', who, by } : { type: 'revived', who });
  if (!isDead(after, id)) return after;
  const creature = creatureOf(after, id);
  // The dead take no turns, so their auras and timed zones would never run out.
  const effects = creature.effects.length > 0 && {
    effects: creature.effects.filter(({ aura, stands, turns }) => !aura && !(stands && turns !== undefined)),
  };
  const waiting = after.fight.waiting?.filter(({ to }) => to !== id);
  const scene = waiting ? changeFight(after, { waiting }) : after;
  return change(scene, id, { ...effects, ...(isHero(creature) && { diedOn: creature.quest?.number }) });
}

const healthOf = (scene: Scene, id: CreatureId): EventOf<'healed'>['health'] =>
  isVeiled(scene, id) ? undefined : { left: hitPointsLeft(scene, id), most: statOf(scene, id, 'HP') };

/** Those who have lost a stage in this action, and so can take no more from it. Their ailments still tick. */
export function* stageLosers(): Rolling<string[]> {
  return eventsOfType(yield* eventsSoFar(), 'stage-ended').map(({ who }) => who.id);
}

type Harm = Pick<EventOf<'damaged'>, 'by' | 'defence'>;

/** An amount of 0 is reported too, as a blow that was blocked. What goes past the end of a boss's stage is lost. */
export function* wound(scene: Scene, id: CreatureId, amount: number, { by, defence }: Harm): Rolling<Scene> {
  const harm = creatureOf(scene, id).damage + amount;
  const stages = foeAt(scene, id)?.kind.stages;
  const [stage, ends] = stages ? [stagesOver(scene, id), stageEnds(scene, id)] : [0, []];
  const stageEnd = stage < ends.length - 1 ? ends[stage] : undefined;
  if (stage > 0 && by !== 'ticker' && (yield* stageLosers()).includes(id)) return scene;
  const damage = Math.min(stageEnd ?? statOf(scene, id, 'HP'), harm);
  const [lost, overkill] = stageEnd ? [harm - damage, undefined] : [0, harm - damage || undefined];
  let after = amount > 0 && !isDead(scene, id) ? change(scene, id, { damage, overkill }) : scene;
  const who = subjectOf(scene, id);
  if (amount > 0 && damage === stageEnd) {
    yield* happened({ type: 'stage-ended', who, text: stages?.[stage] ?? '', lost: isVeiled(scene, id) ? 0 : lost });
    for (const { name, condition } of creatureOf(after, id).effects)
      if (condition) yield* say(`It shakes off ${name}.`);
    after = lift(after, id, ({ condition }) => condition !== undefined);
  }
  yield* happened({ type: 'damaged', who, amount: amount - lost, by, defence, health: healthOf(after, id) });
  return yield* noteLife(scene, after, id);
}

export const slay = (scene: Scene, id: CreatureId, by: string): Rolling<Scene> =>
  noteLife(scene, change(scene, id, { damage: statOf(scene, id, 'HP'), overkill: undefined }), id, by);

export const heal = (scene: Scene, id: CreatureId, amount: number): Scene =>
  change(scene, id, { damage: Math.max(0, creatureOf(scene, id).damage - amount), overkill: undefined });

/** Heals as much of `most` as is needed. */
export function* takeHealing(start: Scene, id: CreatureId, most = Infinity): Rolling<Scene> {
  const amount = Math.min(most, creatureOf(start, id).damage);
  const scene = heal(start, id, amount);
  yield* happened({ type: 'healed', who: subjectOf(scene, id), amount, health: healthOf(scene, id) });
  return yield* noteLife(start, scene, id);
}

export const healthText = (scene: Scene, id: CreatureId): string =>
  hitPointsText({ left: hitPointsLeft(scene, id), most: statOf(scene, id, 'HP') });

export const suffers = (scene: Scene, id: CreatureId, ailment: Ailment): boolean =>
  creatureOf(scene, id).ailments.includes(ailment);

export function setAilment(scene: Scene, id: CreatureId, ailment: Ailment, on: boolean): Scene {
  const { turn, ailingSince } = creatureOf(scene, id);
  return change(scene, id, {
    ailments: AILMENTS.filter((each) => (each === ailment ? on : suffers(scene, id, each))),
    ailingSince: on && !suffers(scene, id, ailment) ? { ...ailingSince, [ailment]: turn } : ailingSince,
  });
}

/** Death, sleep and the like stop an activity, unless the table overrules. */
export function* requireAble(scene: Scene, id: CreatureId, activity: Activity): Rolling<void> {
  if (foeAt(scene, id)?.lurking) yield* refuse(`${nameOf(scene, id)} is hidden. Reveal it first.`);
  const state = isDead(scene, id)
    ? 'dead'
    : conditionsOn(scene, id).find(({ bars }) => bars?.includes(activity))?.adjective;
  if (state) yield* forbid(`${nameOf(scene, id)} is ${state} and cannot ${activity}.`);
  else if (creatureOf(scene, id).missesTurn)
    yield* forbid(`${nameOf(scene, id)} misses this turn, and cannot ${activity}.`);
}

export function* requireAlive(scene: Scene, id: CreatureId): Rolling<void> {
  if (isDead(scene, id)) yield* refuse(`${nameOf(scene, id)} is dead. The Shrine, Undo or Heal can change that.`);
}

export function* hurtByHand(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  yield* report({ what: `Hurt ${amount}`, topic: 'rule/death' });
  yield* insist(checkRange('Damage', amount, RANGES.amount));
  yield* requireAlive(scene, id);
  yield* headline(`${amount} damage`, subjectOf(scene, id).side === 'enemy' ? 'good' : 'bad');
  return yield* wound(scene, id, amount, { by: 'hand' });
}

/** This is a correction, so it also works on the dead. */
export function* healByHand(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  yield* report({ what: `Heal ${amount}`, topic: 'rule/death' });
  yield* insist(checkRange('Healing', amount, RANGES.amount));
  const { damage, name } = creatureOf(scene, id);
  if (damage === 0) yield* refuse(`${name} is unhurt.`);
  yield* headline(`Healed ${Math.min(amount, damage)}`, 'good');
  if (isDead(scene, id)) yield* report({ total: 'alive again' });
  return yield* takeHealing(scene, id, amount);
}

export const restoreMana = (scene: Scene, id: CreatureId, amount: number): Scene =>
  change(scene, id, { mana: Math.min(statOf(scene, id, 'Mana'), creatureOf(scene, id).mana + amount) });

export function* spendMana(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  const { mana, name } = creatureOf(scene, id);
  if (mana < amount) yield* refuse(`That takes ${amount} mana, and ${name} has ${mana}.`);
  return change(scene, id, { mana: mana - amount });
}

export function* changeMana(scene: Scene, id: CreatureId, by: number): Rolling<Scene> {
  const amount = Math.abs(by);
  yield* report({ what: `${by < 0 ? 'Spend' : 'Restore'} ${amount} mana`, topic: 'rule/casting' });
  yield* insist(checkRange('Mana', amount, RANGES.amount));
  const before = creatureOf(scene, id).mana;
  const after = by < 0 ? yield* spendMana(scene, id, amount) : restoreMana(scene, id, amount);
  const { mana, name } = creatureOf(after, id);
  if (mana === before) yield* refuse(mana ? `${name}’s mana is full.` : `${name} has no mana to restore.`);
  yield* headline(`${Math.abs(mana - before)} mana ${by < 0 ? 'spent' : 'restored'}`);
  yield* say(`${mana} of ${statOf(after, id, 'Mana')} mana.`);
  return after;
}

export function* toggleAilment(scene: Scene, id: CreatureId, ailment: Ailment): Rolling<Scene> {
  const on = !suffers(scene, id, ailment);
  const state = on ? capitalized(AFFLICTED[ailment]) : `Cured of ${ailment}`;
  yield* report({ what: state, headline: state, tone: on ? 'bad' : 'good', topic: `rule/${ailment}` });
  if (on) yield* say(`Next turn rolls ${checkName(scene.book.ailments[ailment].recover)} to end it.`);
  return setAilment(scene, id, ailment, on);
}

const avoidance = (against: Ailment, modifier: number): Check => ({ attribute: 'CON', modifier, against });

/** Quiet, because few foes carry either ailment. Taking it leaves the `other` on offer. */
export const offerToResist = (actor: CreatureId, ailment: Ailment, other?: Ailment): Rolling<void> =>
  offer(`Resist ${ailment}`, { on: 'creature', type: 'resist', actor, ailment, other }, { quiet: true });

/** The check after a wound from a foe kept elsewhere. */
export function* resistAilment(scene: Scene, id: CreatureId, action: ActionOf<'resist'>): Rolling<Scene> {
  const { ailment, modifier = 0, other } = action;
  const test = yield* asSetByHand(avoidance(ailment, modifier));
  yield* report({ what: `Resist ${ailment}, ${checkName(test)}`, topic: `rule/${ailment}` });
  const { passed } = yield* openCheck(scene, id, test, `against ${ailment}`);
  yield* say(passed ? `The ${ailment} does not take hold.` : `${nameOf(scene, id)} is ${AFFLICTED[ailment]}.`);
  if (other) yield* offerToResist(id, other);
  return passed ? scene : setAilment(scene, id, ailment, true);
}

/** The same check, as part of a blow that carries the ailment. */
export function* expose(scene: Scene, id: CreatureId, ailment: Ailment, modifier: number): Rolling<Scene> {
  if (isDead(scene, id) || suffers(scene, id, ailment)) return scene;
  const { passed, account } = yield* check(scene, id, avoidance(ailment, modifier), `against ${ailment}`);
  const name = nameOf(scene, id);
  yield* passed
    ? aside(`${name} avoids the ${ailment} (${account}).`)
    : say(`${name} is ${AFFLICTED[ailment]} (${account}).`);
  return passed ? scene : setAilment(scene, id, ailment, true);
}
