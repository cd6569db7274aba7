import { type Rolling, refuse } from '../../dice/rolling';
import { asPart, report } from '../../results/telling';
import { withBoard } from '../dungeon/room-board';
import type { Action, ActionOf, CreatureCommand, CreatureId, FightCommand } from '../model';
import { foeAt, nameOf, type Scene } from '../scene';
import { ACTION_KINDS } from '../traits/commands';
import { endIfSpent, startTurn, takeNextTurn } from '../turn/pass';
import { spendTime } from '../turn/time';
import { steal, useAbility } from './actions/abilities';
import { doTask, tryFeature } from './actions/attempting';
import { cast, togglePin } from './actions/casting';
import { attack, confirmWound, defend, face } from './actions/combat';
import { addFinds, addLoot } from './actions/finds';
import { callStandIn, hire, serveNow } from './actions/hirelings';
import { changeGold, discard, equip, give, recount, useItem } from './actions/items';
import { endFight, newQuest } from './actions/quest';
import { decline, giveBack, reclaim, reverse } from './actions/returns';
import { buy, mendEveryone, raise, sell, visitShrine } from './actions/town';
import { afterHalt, move, walk } from './actions/walking';
import { tapCheck } from './changes/checks';
import { addPresetEffect, endEffect, retimeEffect } from './changes/effects';
import { gainExp } from './changes/experience';
import { changeMana, healByHand, hurtByHand, resistAilment, toggleAilment } from './changes/health';
import { withQuestUnderWay } from './changes/quest';
import { bench, createHero, editCounter, editOrigin, editStats, levelUp, recolour } from './changes/sheet';
import { rollAilment, rollOut } from './changes/ticker';
import { addAllies } from './fight/combatants';
import { answer, arrive, sendUndelivered } from './impacts/deliver';
import { manageFight } from './manage-fight';
import { receive, receiveHealing } from './powers/use-power';

type Rule<Shape> = (scene: Scene, id: CreatureId, action: Shape) => Rolling<Scene>;

const RULES: { [Type in Action['type']]: Rule<ActionOf<Type>> } = {
  *create(scene, id, { plan, paper, joinsFight }) {
    const after = yield* createHero(scene, id, plan, paper);
    if (!joinsFight || scene.host) return after;
    yield* report({ headline: `${nameOf(after, id)} added` });
    return yield* asPart(addAllies(after, [id]));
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
  resist: resistAilment,
  attack: (scene, id, { throws, dice, target }) => attack(withQuestUnderWay(scene, id), id, { throws, dice }, target),
  defend: (scene, id, { skulls, dice, unblocked }) => defend(scene, id, skulls, dice, unblocked),
  face: (scene, id, { kindId }) => face(scene, id, kindId),
  decline: (scene, id, { impact }) => decline(scene, id, impact),
  'give-back': (scene, id, { impact }) => giveBack(scene, id, impact),
  reclaim: (scene, id, { impact, words }) => reclaim(scene, id, impact, words),
  'start-turn': (scene, id, { turn }) => startTurn(scene, id, turn),
  reverse: (scene, id, { name, trace, impactId }) => reverse(scene, id, name, trace, impactId),
  land: (scene, id, { impact }) => arrive(scene, id, impact),
  move,
  wounded: confirmWound,
  'next-turn': (scene, id, { ends }) => takeNextTurn(scene, id, ends),
  'roll-out': rollOut,
  'end-fight': endFight,
  'new-quest': newQuest,
  'serve-now': (scene, _, { hireling }) => serveNow(scene, hireling),
  answer: (scene, _, { id, dismiss }) => answer(scene, id, dismiss),
  cast,
  walk: (scene, id, { to }) => walk(scene, id, to),
  halted: afterHalt,
  pin: (scene, id, { spell }) => togglePin(scene, id, spell),
  ability: (scene, id, { ability, target }) => useAbility(scene, id, ability, target),
  receive: (scene, id, { topic, resisting }) => receive(scene, id, topic, resisting),
  'add-effect': (scene, id, { effect, preset }) => addPresetEffect(scene, id, effect, preset),
  'end-effect': (scene, id, { key }) => endEffect(scene, id, key),
  'retime-effect': (scene, id, { key, left }) => retimeEffect(scene, id, key, left),
  loot: (scene, id, { found, count }) =>
    Array.isArray(found) ? addFinds(scene, id, found) : addLoot(scene, id, found, count),
  recount: (scene, id, { item, count }) => recount(scene, id, item, count),
  equip: (scene, id, { item, worn }) => equip(scene, id, item, worn),
  use: (scene, id, { item, share, target }) => useItem(scene, id, item, share, target),
  drop: (scene, id, { item }) => discard(scene, id, item),
  give: (scene, id, { to, gift }) => give(scene, id, to, gift),
  gold: (scene, id, { by }) => changeGold(scene, id, by),
  buy,
  sell: (scene, id, { item }) => sell(scene, id, item),
  shrine: (scene, id, { service }) => (service === 'everyone' ? mendEveryone(scene) : visitShrine(scene, id, service)),
  raise: (scene, id, { shares, party }) => raise(scene, id, shares, party),
  hire: (scene, id, action) => hire(scene, id, action.class, action.id),
  'stand-in': callStandIn,
  exp: (scene, id, { amount }) => gainExp(scene, id, amount),
  'edit-stats': (scene, id, { own }) => editStats(scene, id, own),
  'edit-counter': (scene, id, { counter, value }) => editCounter(scene, id, counter, value),
  'edit-origin': (scene, id, { origin }) => editOrigin(scene, id, origin),
  'level-up': (scene, id, { gains }) => levelUp(scene, id, gains),
  colour: (scene, id, { colour }) => recolour(scene, id, colour),
  bench: (scene, id, { benched }) => bench(scene, id, benched),
};

/** It leaves impacts for other phones undelivered, so that several can make one action. */
export function* performAction(scene: Scene, action: CreatureCommand): Rolling<Scene> {
  if (scene.remote.has(action.actor)) yield* refuse(`${nameOf(scene, action.actor)} is played on another phone.`);
  if (action.type !== 'create' && !scene.creatures.has(action.actor))
    yield* refuse('That creature is no longer on this phone.');
  yield* report({ who: nameOf(scene, action.actor) });
  if (ACTION_KINDS[action.type].actor === 'hero' && foeAt(scene, action.actor))
    yield* refuse('Only a hero can do that.');
  return yield* (RULES[action.type] as Rule<Action>)(yield* spendTime(scene, action), action.actor, action);
}

/** The rule for a creature's command, or the GM's. */
export function* perform(start: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> {
  let scene = yield* sendUndelivered(
    yield* command.on === 'fight' ? manageFight(start, command) : performAction(start, command),
  );
  if (command.on === 'creature' && scene.fight.board)
    scene = yield* sendUndelivered(yield* endIfSpent(start, scene, command));
  // The host alone writes the board. A player's phone has sent it word of any change.
  return scene.host && scene.fight.board !== start.fight.board ? { ...scene, fight: start.fight } : withBoard(scene);
}
