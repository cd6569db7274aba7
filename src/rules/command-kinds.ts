// What the live table and the log ask about a command of either game.

import type { Command } from './commands';
import { foeAt, isVeiled, type Scene } from './crypt-master/scene';
import type { CommandKind, LogChapter, Sender } from './crypt-master/traits/commands';
import { ACTION_KINDS, FIGHT_COMMAND_KINDS, PARTY_COMMAND_KINDS } from './crypt-master/traits/commands';
import { markKind } from './crypt-master/traits/marks';

const KINDS = new Map(Object.entries({ ...PARTY_COMMAND_KINDS, ...FIGHT_COMMAND_KINDS, ...ACTION_KINDS }));

/** The log keeps only a command's type, so commands of one type share a chapter. `new-battle` is Realmz's. */
export const chapterOf = (type: string): LogChapter =>
  KINDS.get(type)?.chapter ?? (type === 'new-battle' ? 'fight' : 'any');

function kindOf(command: Command): CommandKind | undefined {
  if (command.on === 'creature') return ACTION_KINDS[command.type];
  if (command.on === 'party') return PARTY_COMMAND_KINDS[command.type];
  return command.on === 'fight' ? FIGHT_COMMAND_KINDS[command.type] : undefined;
}

/** A phone reaches a creature that it does not keep only by an impact, and the fight only by asking the host. */
export function maySend(command: Command, from: 'host' | 'player'): boolean {
  const allows = (sender?: Sender): boolean => sender === 'anyone' || sender === from;
  const marks = 'impact' in command ? command.impact.marks : [];
  return allows(kindOf(command)?.sender) && marks.every((mark) => allows(markKind(mark).sender));
}

/** Whether the other phones' logs may show a command. `scene` is from before it, and `inView` lists whom they can see. */
export function isPublic(scene: Scene, command: Command, inView: readonly string[]): boolean {
  const rule = kindOf(command)?.public;
  if (!rule) return false;
  // A player's phone only asks, and the host's entry tells what came of it.
  if (command.on === 'party') return !scene.host;
  if ('actor' in command) return inView.includes(command.actor) && (rule === true || !isVeiled(scene, command.actor));
  if (rule !== true && scene.fight.veiled) return false;
  return command.type === 'reveal' || !('id' in command && foeAt(scene, command.id ?? '')?.lurking);
}
