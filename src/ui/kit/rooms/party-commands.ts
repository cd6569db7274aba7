import type { SharedCommand } from '../../../rules/crypt-master/model';
import { situationOf } from '../../../rules/crypt-master/turn/state';
import { act, scene } from '../../phone';

type Unplaced<Command> = Command extends unknown ? Omit<Command, 'on' | 'at'> : never;

/** A click handler for a command of the party's, in the situation that is on screen now. */
export function forParty(command: Unplaced<SharedCommand>): () => Promise<boolean> {
  const at = situationOf(scene.value);
  return () => act({ on: 'party', at, ...command });
}
