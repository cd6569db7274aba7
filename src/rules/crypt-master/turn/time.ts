// Ruling 59: a turn is one move and one turn's worth of actions.

import { forbid, type Rolling } from '../../dice/rolling';
import { attemptsIn } from '../dungeon/attempts';
import { dungeonInPlay, roomHere } from '../dungeon/views';
import { floorOf } from '../map/squares';
import type { CreatureCommand, CreatureId, Item, Layout, TaskId } from '../model';
import { enemiesStanding } from '../queries';
import { change, heroOf, isHeroAt, knowsEveryone, nameOf, type Scene } from '../scene';
import { hasMovedOn, owesTurn } from './linked';
import { hasOwnClock, hasTheTurn, thisTurnOf, withThisTurn } from './state';

const [FREE, HALF, ONE, LOCK_OR_TRAP, ARMOR] = [0, 0.5, 1, 2, 3];

/** In turns. A search takes one for every two squares (ruling 47). */
export function timeOfTask(task: TaskId, layout: Layout | undefined): number {
  return task === 'search' ? Math.max(ONE, Math.floor((layout ? floorOf(layout).length : 0) / 2)) : LOCK_OR_TRAP;
}

function timeToEquip(scene: Scene, id: CreatureId, slot: Item['slot']): number {
  if (slot === 'weapon') return heroOf(scene, id).actedInFight ? HALF : FREE;
  return slot === 'amulet' ? HALF : ARMOR;
}

/** The rulebook's table of actions, in turns. What it does not list is bookkeeping, or is left to the table. */
function timeOf(scene: Scene, command: CreatureCommand): number {
  const { abilities, items } = scene.book;
  const task = (id: TaskId | undefined): number => (id ? timeOfTask(id, roomHere(dungeonInPlay(scene))?.layout) : ONE);
  switch (command.type) {
    case 'attack':
    case 'cast':
    case 'steal':
      return ONE;
    case 'task':
      return task(command.task);
    case 'try':
      return task(attemptsIn(dungeonInPlay(scene)).find(({ feature }) => feature === command.feature)?.task?.id);
    case 'use':
      return items.get(command.item)?.disarms ? LOCK_OR_TRAP : HALF;
    case 'equip':
      return command.worn ? timeToEquip(scene, command.actor, items.get(command.item)?.slot) : FREE;
    case 'ability': {
      const { strike, attempts, steals, use } = abilities.get(command.ability) ?? {};
      // One that only readies its user, as Battle Rage does, goes with this turn's attack.
      return attempts || strike || steals || (use && use.target !== 'self') ? task(attempts) : FREE;
    }
    default:
      return FREE;
  }
}

function whyNotNow(scene: Scene, id: CreatureId, time: number | 'move' | 'walk'): string | undefined {
  const name = nameOf(scene, id);
  if (!scene.fight.turn) return 'The fight has not begun.';
  if (!hasTheTurn(scene, id) || hasMovedOn(scene, id)) return `It is not ${name}’s turn.`;
  if (owesTurn(scene, id)) return `Start ${name}’s turn first.`;
  const { actions, moved, walked } = thisTurnOf(scene, id);
  if (typeof time === 'string')
    return (time === 'move' ? moved : walked) ? `${name} has no move left this turn.` : undefined;
  if (actions >= Math.min(time, ONE)) return undefined;
  return actions > 0 ? `${name} has only half a turn left.` : `${name} has no action left this turn.`;
}

/** Takes an action's time from the turn. On the board or with no GM, a hero is held to it; elsewhere it is only noted (ruling 7). */
export function* spendTime(scene: Scene, command: CreatureCommand): Rolling<Scene> {
  const { actor: id, type } = command;
  const time = hasOwnClock(scene, id) ? FREE : type === 'move' || type === 'walk' ? type : timeOf(scene, command);
  if (time === FREE) return scene;
  const isHeld = isHeroAt(scene, id) && knowsEveryone(scene) && enemiesStanding(scene) > 0;
  const reason = isHeld && whyNotNow(scene, id, time);
  if (reason) yield* forbid(reason);
  if (typeof time === 'string') return scene;
  const { actions } = thisTurnOf(scene, id);
  // Later turns are not charged for what the table allows beyond this one, nor for work with no foe there.
  const owed = enemiesStanding(scene) > 0 ? actions - time : Math.max(actions - time, 0);
  const left = actions >= Math.min(time, ONE) ? owed : Math.min(actions, 0);
  const begun =
    isHeroAt(scene, id) && !heroOf(scene, id).actedInFight ? change(scene, id, { actedInFight: true }) : scene;
  return withThisTurn(begun, id, { actions: left });
}
