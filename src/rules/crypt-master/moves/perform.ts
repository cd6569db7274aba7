import { type Rolling, refuse, report } from '../../dice/rolling';
import type { CreatureCommand, Deed, FightCommand } from '../model/commands';
import type { CreatureId } from '../model/creature';
import { foeAt, nameOf, type Scene } from '../scene/scene';
import { attemptTask, steal, tapCheck } from './basic/checks';
import { addPresetEffect, endEffect, retimeEffect } from './basic/effects';
import { gainExp } from './basic/experience';
import { changeMana, healByHand, hurtByHand, resistAilment, toggleAilment } from './basic/health';
import { TURN_DEEDS, withServiceBegun, withServiceRecorded } from './basic/hirelings';
import { withAsidesLast } from './basic/lines';
import { bench, createHero, editCounter, editOrigin, editStats, levelUp, recolour } from './basic/sheet';
import { rollAilment, rollOut } from './basic/turn';
import { useAbility } from './deeds/abilities';
import { cast, togglePin } from './deeds/casting';
import { attack, confirmWound, defend, face } from './deeds/combat';
import { addFinds } from './deeds/finds';
import { addLoot, changeGold, discard, equip, give, recount, useItem } from './deeds/items';
import { move } from './deeds/movement';
import { endFight, newQuest, takeNextTurn } from './deeds/quest';
import { giveBack, reverse } from './deeds/returns';
import { buy, hire, mendEveryone, raise, sell, visitShrine } from './deeds/town';
import { arrive, sendOff } from './impacts/deliver';
import { manageFight } from './manage-fight';
import { receive, receiveHealing } from './powers/hearsay';

/** These need a purse, a pack, a class or a quest, and a foe has none. */
const HERO_DEEDS: readonly Deed['type'][] = [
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

function ruleFor(scene: Scene, id: CreatureId, deed: Deed): Rolling<Scene> {
  switch (deed.type) {
    case 'create':
      return createHero(scene, id, deed.plan, deed.paper);
    case 'check':
      return tapCheck(scene, id, { attribute: deed.attribute });
    case 'task':
      return attemptTask(scene, id, deed.task);
    case 'steal':
      return steal(scene, id);
    case 'hurt':
      return hurtByHand(scene, id, deed.amount);
    case 'heal':
      return healByHand(scene, id, deed.amount);
    case 'healed':
      return receiveHealing(scene, id, deed.amount);
    case 'mana':
      return changeMana(scene, id, deed.by);
    case 'ailment':
      return toggleAilment(scene, id, deed.ailment);
    case 'suffer':
      return rollAilment(scene, id, deed.ailment);
    case 'resist':
      return resistAilment(scene, id, deed.ailment, deed.modifier);
    case 'attack':
      return attack(scene, id, { throws: deed.throws, dice: deed.dice });
    case 'defend':
      return defend(scene, id, deed.skulls, deed.dice);
    case 'face':
      return face(scene, id, deed.kindId);
    case 'give-back':
      return giveBack(scene, id, deed.impact, deed.landed);
    case 'reverse':
      return reverse(scene, id, deed.name, deed.trace);
    case 'land':
      return arrive(scene, id, deed.impact);
    case 'move':
      return move(scene, id);
    case 'wounded':
      return confirmWound(scene, id);
    case 'next-turn':
      return takeNextTurn(scene, id, deed.ends);
    case 'roll-out':
      return rollOut(scene, id);
    case 'end-fight':
      return endFight(scene, id, deed);
    case 'new-quest':
      return newQuest(scene, id, deed.everyone);
    case 'cast':
      return cast(scene, id, deed.spell, deed.again);
    case 'pin':
      return togglePin(scene, id, deed.spell);
    case 'ability':
      return useAbility(scene, id, deed.ability);
    case 'receive':
      return receive(scene, id, deed.topic, deed.resisting);
    case 'add-effect':
      return addPresetEffect(scene, id, deed.effect, deed.preset);
    case 'end-effect':
      return endEffect(scene, id, deed.key);
    case 'retime-effect':
      return retimeEffect(scene, id, deed.key, deed.left);
    case 'loot':
      return Array.isArray(deed.found) ? addFinds(scene, id, deed.found) : addLoot(scene, id, deed.found, deed.count);
    case 'recount':
      return recount(scene, id, deed.item, deed.count);
    case 'equip':
      return equip(scene, id, deed.item, deed.worn);
    case 'use':
      return useItem(scene, id, deed.item, deed.share);
    case 'drop':
      return discard(scene, id, deed.item);
    case 'give':
      return give(scene, id, deed.to, deed.gift);
    case 'gold':
      return changeGold(scene, id, deed.by);
    case 'buy':
      return buy(scene, id, deed.item);
    case 'sell':
      return sell(scene, id, deed.item);
    case 'shrine':
      return deed.service === 'everyone' ? mendEveryone(scene) : visitShrine(scene, id, deed.service);
    case 'raise':
      return raise(scene, id, deed.shares, deed.party);
    case 'hire':
      return hire(scene, id, deed.class, deed.id);
    case 'exp':
      return gainExp(scene, id, deed.amount);
    case 'edit-stats':
      return editStats(scene, id, deed.own);
    case 'edit-counter':
      return editCounter(scene, id, deed.counter, deed.value);
    case 'edit-origin':
      return editOrigin(scene, id, deed.origin);
    case 'level-up':
      return levelUp(scene, id, deed.gains);
    case 'colour':
      return recolour(scene, id, deed.colour);
    case 'bench':
      return bench(scene, id, deed.benched);
  }
}

function* performDeed(scene: Scene, action: CreatureCommand): Rolling<Scene> {
  if (scene.remote.has(action.actor)) yield* refuse(`${nameOf(scene, action.actor)} is played on another phone.`);
  const exists = scene.creatures.has(action.actor);
  if (exists === (action.type === 'create')) {
    yield* refuse(exists ? 'That hero already exists.' : 'That creature is no longer on this phone.');
  }
  yield* report({ who: nameOf(scene, action.actor) });
  if (foeAt(scene, action.actor) && HERO_DEEDS.includes(action.type)) yield* refuse('Only a hero can do that.');
  const after = yield* ruleFor(scene, action.actor, action);
  return TURN_DEEDS.includes(action.type) ? withServiceBegun(after, action.actor) : after;
}

function* carryOut(scene: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> {
  const after = yield* command.on === 'fight' ? manageFight(scene, command) : performDeed(scene, command);
  return withServiceRecorded(yield* sendOff(after));
}

/** The rule for any of Crypt Master's commands. */
export const perform = (scene: Scene, command: CreatureCommand | FightCommand): Rolling<Scene> =>
  withAsidesLast(carryOut(scene, command));
