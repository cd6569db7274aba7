import { type Rolling, refuse, report } from '../../dice/rolling';
import type { Action, CreatureCommand, FightCommand } from '../model/commands';
import type { CreatureId } from '../model/creature';
import { foeAt, nameOf, type Scene } from '../scene/scene';
import { useAbility } from './actions/abilities';
import { cast, togglePin } from './actions/casting';
import { attack, confirmWound, defend, face } from './actions/combat';
import { addFinds } from './actions/finds';
import { addLoot, changeGold, discard, equip, give, recount, useItem } from './actions/items';
import { move } from './actions/movement';
import { endFight, newQuest, takeNextTurn } from './actions/quest';
import { giveBack, reverse } from './actions/returns';
import { buy, hire, mendEveryone, raise, sell, visitShrine } from './actions/town';
import { attemptTask, steal, tapCheck } from './basic/checks';
import { addPresetEffect, endEffect, retimeEffect } from './basic/effects';
import { gainExp } from './basic/experience';
import { changeMana, healByHand, hurtByHand, resistAilment, toggleAilment } from './basic/health';
import { TURN_ACTIONS, withServiceBegun, withServiceRecorded } from './basic/hirelings';
import { withAsidesLast } from './basic/lines';
import { bench, createHero, editCounter, editOrigin, editStats, levelUp, recolour } from './basic/sheet';
import { rollAilment, rollOut } from './basic/turn';
import { arrive, sendUndelivered } from './impacts/deliver';
import { manageFight } from './manage-fight';
import { receive, receiveHealing } from './powers/receive';

/** These need a purse, a pack, a class or a quest, and a foe has none. */
const HERO_ACTIONS: readonly Action['type'][] = [
  ...([
    'give-back',
    'face',
    'wounded',
    'end-fight',
    'new-quest',
    'pin',
    'ability',
    'exp',
    'edit-counter',
    'edit-origin',
    'bench',
    'colour',
  ] as const),
  ...(['loot', 'recount', 'equip', 'use', 'drop', 'give', 'gold', 'buy', 'sell', 'shrine', 'raise', 'hire'] as const),
];

function ruleFor(scene: Scene, id: CreatureId, action: Action): Rolling<Scene> {
  switch (action.type) {
    case 'create':
      return createHero(scene, id, action.plan, action.paper);
    case 'check':
      return tapCheck(scene, id, { attribute: action.attribute });
    case 'task':
      return attemptTask(scene, id, action.task);
    case 'steal':
      return steal(scene, id);
    case 'hurt':
      return hurtByHand(scene, id, action.amount);
    case 'heal':
      return healByHand(scene, id, action.amount);
    case 'healed':
      return receiveHealing(scene, id, action.amount);
    case 'mana':
      return changeMana(scene, id, action.by);
    case 'ailment':
      return toggleAilment(scene, id, action.ailment);
    case 'suffer':
      return rollAilment(scene, id, action.ailment);
    case 'resist':
      return resistAilment(scene, id, action.ailment, action.modifier);
    case 'attack':
      return attack(scene, id, { throws: action.throws, dice: action.dice });
    case 'defend':
      return defend(scene, id, action.skulls, action.dice);
    case 'face':
      return face(scene, id, action.kindId);
    case 'give-back':
      return giveBack(scene, id, action.impact, action.landed);
    case 'reverse':
      return reverse(scene, id, action.name, action.trace);
    case 'land':
      return arrive(scene, id, action.impact);
    case 'move':
      return move(scene, id);
    case 'wounded':
      return confirmWound(scene, id);
    case 'next-turn':
      return takeNextTurn(scene, id, action.ends);
    case 'roll-out':
      return rollOut(scene, id);
    case 'end-fight':
      return endFight(scene, id, action);
    case 'new-quest':
      return newQuest(scene, id, action.everyone);
    case 'cast':
      return cast(scene, id, action.spell, action.again);
    case 'pin':
      return togglePin(scene, id, action.spell);
    case 'ability':
      return useAbility(scene, id, action.ability);
    case 'receive':
      return receive(scene, id, action.topic, action.resisting);
    case 'add-effect':
      return addPresetEffect(scene, id, action.effect, action.preset);
    case 'end-effect':
      return endEffect(scene, id, action.key);
    case 'retime-effect':
      return retimeEffect(scene, id, action.key, action.left);
    case 'loot':
      return Array.isArray(action.found)
        ? addFinds(scene, id, action.found)
        : addLoot(scene, id, action.found, action.count);
    case 'recount':
      return recount(scene, id, action.item, action.count);
    case 'equip':
      return equip(scene, id, action.item, action.worn);
    case 'use':
      return useItem(scene, id, action.item, action.share);
    case 'drop':
      return discard(scene, id, action.item);
    case 'give':
      return give(scene, id, action.to, action.gift);
    case 'gold':
      return changeGold(scene, id, action.by);
    case 'buy':
      return buy(scene, id, action.item);
    case 'sell':
      return sell(scene, id, action.item);
    case 'shrine':
      return action.service === 'everyone' ? mendEveryone(scene) : visitShrine(scene, id, action.service);
    case 'raise':
      return raise(scene, id, action.shares, action.party);
    case 'hire':
      return hire(scene, id, action.class, action.id);
    case 'exp':
      return gainExp(scene, id, action.amount);
    case 'edit-stats':
      return editStats(scene, id, action.own);
    case 'edit-counter':
      return editCounter(scene, id, action.counter, action.value);
    case 'edit-origin':
      return editOrigin(scene, id, action.origin);
    case 'level-up':
      return levelUp(scene, id, action.gains);
    case 'colour':
      return recolour(scene, id, action.colour);
    case 'bench':
      return bench(scene, id, action.benched);
  }
}

function* performAction(scene: Scene, action: CreatureCommand): Rolling<Scene> {
  if (scene.remote.has(action.actor)) yield* refuse(`${nameOf(scene, action.actor)} is played on another phone.`);
  const exists = scene.creatures.has(action.actor);
  if (exists === (action.type === 'create')) {
    yield* refuse(exists ? 'That hero already exists.' : 'That creature is no longer on this phone.');
  }
  yield* report({ who: nameOf(scene, action.actor) });
  if (foeAt(scene, action.actor) && HERO_ACTIONS.includes(action.type)) yield* refuse('Only a hero can do that.');
  const after = yield* ruleFor(scene, action.actor, action);
  return TURN_ACTIONS.includes(action.type) ? withServiceBegun(after, action.actor) : after;
}

function* carryOut(scene: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> {
  const after = yield* command.on === 'fight' ? manageFight(scene, command) : performAction(scene, command);
  return withServiceRecorded(yield* sendUndelivered(after));
}

/** The rule for any of Crypt Master's commands. */
export const perform = (scene: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> =>
  withAsidesLast(carryOut(scene, command));
