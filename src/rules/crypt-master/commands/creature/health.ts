import { forbid, headline, insist, type Rolling, refuse, report, reportDeath, say } from '../../../dice/rolling';
import { checkRange } from '../../../typed-input';
import { capitalized } from '../../../wording';
import type { Check } from '../../model/content';
import type { CreatureId } from '../../model/creature';
import { type Activity, AFFLICTED, AILMENTS, type Ailment, RANGES } from '../../model/vocabulary';
import { checkName } from '../../queries/check-odds';
import { hitPointsLeft, isDead, statOf } from '../../queries/stats';
import { change, conditionsOn, creatureOf, foeAt, nameOf, type Scene } from '../../scene/scene';
import { asSetByHand, check, openCheck } from './checks';
import { aside } from './lines';

export function* wound(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  if (amount <= 0 || isDead(scene, id)) return scene;
  const { damage, name, effects } = creatureOf(scene, id);
  const taken = Math.min(statOf(scene, id, 'HP'), damage + amount);
  const after = change(scene, id, { damage: taken, overkill: damage + amount - taken || undefined });
  if (!isDead(after, id)) return after;
  yield* reportDeath(name);
  // The dead take no turns, so their auras would never run out.
  return effects.length > 0 ? change(after, id, { effects: effects.filter(({ aura }) => !aura) }) : after;
}

export const slay = (scene: Scene, id: CreatureId): Rolling<Scene> => wound(scene, id, hitPointsLeft(scene, id));

export const heal = (scene: Scene, id: CreatureId, amount: number): Scene =>
  change(scene, id, { damage: Math.max(0, creatureOf(scene, id).damage - amount), overkill: undefined });

export const healthText = (scene: Scene, id: CreatureId): string =>
  `${hitPointsLeft(scene, id)} of ${statOf(scene, id, 'HP')} hit points`;

export const suffers = (scene: Scene, id: CreatureId, ailment: Ailment): boolean =>
  creatureOf(scene, id).ailments.includes(ailment);

export const setAilment = (scene: Scene, id: CreatureId, ailment: Ailment, on: boolean): Scene =>
  change(scene, id, { ailments: AILMENTS.filter((each) => (each === ailment ? on : suffers(scene, id, each))) });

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
  const after = yield* wound(scene, id, amount);
  yield* headline(`${amount} damage`, 'bad');
  yield* say(`${nameOf(after, id)} has ${healthText(after, id)} left.`);
  return after;
}

/** This is a correction, so it also works on the dead. */
export function* healByHand(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  yield* report({ what: `Heal ${amount}`, topic: 'rule/death' });
  yield* insist(checkRange('Healing', amount, RANGES.amount));
  const { damage, name } = creatureOf(scene, id);
  if (damage === 0) yield* refuse(`${name} is unhurt.`);
  const after = heal(scene, id, amount);
  yield* headline(`Healed ${Math.min(amount, damage)}`, 'good');
  yield* say(`${name} ${isDead(scene, id) ? 'is back, with' : 'has'} ${healthText(after, id)}.`);
  return after;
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

export const avoidance = (ailment: Ailment, modifier: number): Check => ({
  attribute: 'CON',
  modifier,
  against: ailment,
});

/** The check after a wound from a foe kept elsewhere. */
export function* resistAilment(scene: Scene, id: CreatureId, ailment: Ailment, modifier = 0): Rolling<Scene> {
  const test = yield* asSetByHand(avoidance(ailment, modifier));
  yield* report({ what: `Resist ${ailment}, ${checkName(test)}`, topic: `rule/${ailment}` });
  const { passed } = yield* openCheck(scene, id, test, `against ${ailment}`);
  yield* say(passed ? `The ${ailment} does not take hold.` : `${nameOf(scene, id)} is ${AFFLICTED[ailment]}.`);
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
