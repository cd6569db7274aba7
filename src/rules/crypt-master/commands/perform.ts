import { type Rolling, refuse, report } from '../../dice/rolling';
import { ACTION_KINDS } from '../kinds/commands';
import type { Action, CreatureCommand, FightCommand } from '../model/commands';
import type { CreatureId } from '../model/creature';
import { foeAt, nameOf, type Scene } from '../scene/scene';
import { useAbility } from './actions/abilities';
import { cast, togglePin } from './actions/casting';
import { attack, confirmWound, defend, face } from './actions/combat';
import { addFinds } from './actions/finds';
import { addLoot, changeGold, discard, equip, give, recount, useItem } from './actions/items';
import { move } from './actions/movement';
import { endFight, newQuest, startTurn, takeNextTurn } from './actions/quest';
import { giveBack, reclaim, reverse } from './actions/returns';
import { callStandIn } from './actions/stand-in';
import { steal } from './actions/steal';
import { buy, hire, mendEveryone, raise, sell, visitShrine } from './actions/town';
import { tapCheck } from './creature/checks';
import { addPresetEffect, endEffect, retimeEffect } from './creature/effects';
import { gainExp } from './creature/experience';
import { changeMana, healByHand, hurtByHand, resistAilment, toggleAilment } from './creature/health';
import { withServiceBegun, withServiceRecorded } from './creature/hirelings';
import { withAsidesLast } from './creature/lines';
import { bench, createHero, editCounter, editOrigin, editStats, levelUp, recolour } from './creature/sheet';
import { rollAilment, rollOut } from './creature/ticker';
import { doTask, tryFeature } from './dungeon/trying';
import { addNewHero } from './fight/combatants';
import { arrive, sendUndelivered } from './impacts/deliver';
import { manageFight } from './manage-fight';
import { receive, receiveHealing } from './powers/receive';

type Rule<Shape> = (scene: Scene, id: CreatureId, action: Shape) => Rolling<Scene>;

const RULES: { [Type in Action['type']]: Rule<Action & { type: Type }> } = {
  *create(scene, id, { plan, paper, joinsFight }) {
    const after = yield* createHero(scene, id, plan, paper);
    return joinsFight ? yield* addNewHero(after, id) : after;
  },
  check: (scene, id, { attribute }) => tapCheck(scene, id, { attribute }),
  task: (scene, id, { task }) => doTask(scene, id, task),
  try: (scene, id, { feature }) => tryFeature(scene, id, feature),
  steal,
  hurt: (scene, id, { amount }) => hurtByHand(scene, id, amount),
  heal: (scene, id, { amount }) => healByHand(scene, id, amount),
  healed: (scene, id, { amount }) => receiveHealing(scene, id, amount),
  mana: (scene, id, { by }) => changeMana(scene, id, by),
  ailment: (scene, id, { ailment }) => toggleAilment(scene, id, ailment),
  suffer: (scene, id, { ailment }) => rollAilment(scene, id, ailment),
  resist: (scene, id, { ailment, modifier }) => resistAilment(scene, id, ailment, modifier),
  attack: (scene, id, { throws, dice, target }) => attack(scene, id, { throws, dice }, target),
  defend: (scene, id, { skulls, dice }) => defend(scene, id, skulls, dice),
  face: (scene, id, { kindId }) => face(scene, id, kindId),
  'give-back': (scene, id, { impact }) => giveBack(scene, id, impact),
  reclaim: (scene, id, { impact, words }) => reclaim(scene, id, impact, words),
  'start-turn': (scene, id, { turn }) => startTurn(scene, id, turn),
  reverse: (scene, id, { name, trace, impactId }) => reverse(scene, id, name, trace, impactId),
  land: (scene, id, { impact }) => arrive(scene, id, impact),
  move,
  wounded: confirmWound,
  'next-turn': (scene, id, { ends }) => takeNextTurn(scene, id, ends),
  'roll-out': rollOut,
  'end-fight': (scene, id, action) => endFight(scene, id, action),
  'new-quest': (scene, id, { everyone }) => newQuest(scene, id, everyone),
  cast: (scene, id, { spell, again }) => cast(scene, id, spell, again),
  pin: (scene, id, { spell }) => togglePin(scene, id, spell),
  ability: (scene, id, { ability }) => useAbility(scene, id, ability),
  receive: (scene, id, { topic, resisting }) => receive(scene, id, topic, resisting),
  'add-effect': (scene, id, { effect, preset }) => addPresetEffect(scene, id, effect, preset),
  'end-effect': (scene, id, { key }) => endEffect(scene, id, key),
  'retime-effect': (scene, id, { key, left }) => retimeEffect(scene, id, key, left),
  loot: (scene, id, { found, count }) =>
    Array.isArray(found) ? addFinds(scene, id, found) : addLoot(scene, id, found, count),
  recount: (scene, id, { item, count }) => recount(scene, id, item, count),
  equip: (scene, id, { item, worn }) => equip(scene, id, item, worn),
  use: (scene, id, { item, share }) => useItem(scene, id, item, share),
  drop: (scene, id, { item }) => discard(scene, id, item),
  give: (scene, id, { to, gift }) => give(scene, id, to, gift),
  gold: (scene, id, { by }) => changeGold(scene, id, by),
  buy: (scene, id, { item }) => buy(scene, id, item),
  sell: (scene, id, { item }) => sell(scene, id, item),
  shrine: (scene, id, { service }) => (service === 'everyone' ? mendEveryone(scene) : visitShrine(scene, id, service)),
  raise: (scene, id, { shares, party }) => raise(scene, id, shares, party),
  hire: (scene, id, action) => hire(scene, id, action.class, action.id),
  'stand-in': (scene, id, action) => callStandIn(scene, id, action.id, { name: action.name, ...action.origin }),
  exp: (scene, id, { amount }) => gainExp(scene, id, amount),
  'edit-stats': (scene, id, { own }) => editStats(scene, id, own),
  'edit-counter': (scene, id, { counter, value }) => editCounter(scene, id, counter, value),
  'edit-origin': (scene, id, { origin }) => editOrigin(scene, id, origin),
  'level-up': (scene, id, { gains }) => levelUp(scene, id, gains),
  colour: (scene, id, { colour }) => recolour(scene, id, colour),
  bench: (scene, id, { benched }) => bench(scene, id, benched),
};

function* performAction(scene: Scene, action: CreatureCommand): Rolling<Scene> {
  if (scene.remote.has(action.actor)) yield* refuse(`${nameOf(scene, action.actor)} is played on another phone.`);
  const exists = scene.creatures.has(action.actor);
  if (exists === (action.type === 'create')) {
    yield* refuse(exists ? 'That hero already exists.' : 'That creature is no longer on this phone.');
  }
  yield* report({ who: nameOf(scene, action.actor) });
  const { actor, inPlay } = ACTION_KINDS[action.type];
  if (actor === 'hero' && foeAt(scene, action.actor)) yield* refuse('Only a hero can do that.');
  const after = yield* (RULES[action.type] as Rule<Action>)(scene, action.actor, action);
  return inPlay ? withServiceBegun(after, action.actor) : after;
}

/** `perform`, with its lines in the order that they were said. */
export function* carryOut(scene: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> {
  const after = yield* command.on === 'fight' ? manageFight(scene, command) : performAction(scene, command);
  return withServiceRecorded(after.undelivered.length > 0 ? yield* sendUndelivered(after) : after);
}

/** The rule for any of Crypt Master's commands. */
export const perform = (scene: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> =>
  withAsidesLast(carryOut(scene, command));
