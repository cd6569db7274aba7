import type { Command } from '../../rules/commands';
import type { Action, FightCommand } from '../../rules/crypt-master/model/commands';
import type { Scene } from '../../rules/crypt-master/scene/scene';
import { foeAt, isVeiled } from '../../rules/crypt-master/scene/scene';
import type { Membership } from './membership';
import { atTable } from './views';

/** Of the GM's commands, the players' logs are told these. The rest could give away what is to come. */
const PUBLIC: readonly FightCommand['type'][] = [
  ...(['open-room', 'reveal', 'add-allies', 'remove', 'summon', 'unsummon', 'roll-off', 'next-turn'] as const),
  ...(['ask', 'mark-guest', 'hurt-guest', 'heal-guest', 'end-fight'] as const),
];

/** Even their headlines give a creature's figures. */
const BOOKKEEPING: readonly Action['type'][] = ['edit-stats', 'level-up', 'mana', 'heal', 'roll-out'];

/** Whether the other phones at the table hear of a command. `scene` is from before it. */
export function isPublic(scene: Scene, membership: Membership, command: Command): boolean {
  if (command.on === 'creature') {
    const { actor, type } = command;
    return atTable(scene, membership).includes(actor) && !(isVeiled(scene, actor) && BOOKKEEPING.includes(type));
  }
  if (command.on !== 'fight' || !PUBLIC.includes(command.type)) return false;
  return command.type === 'reveal' || !('id' in command && foeAt(scene, command.id)?.lurking);
}
