import { effect, signal } from '@preact/signals';
import { situationOf } from '../../../rules/crypt-master/dungeon/without-gm';
import type { SharedCommand } from '../../../rules/crypt-master/model/party-commands';
import { turnId } from '../../../rules/crypt-master/turn/order';
import { act, head, scene } from '../../phone';

type Unplaced<Command> = Command extends unknown ? Omit<Command, 'on' | 'at'> : never;

/** A click handler for a command of the party's, in the situation that is on screen now. */
export function forParty(command: Unplaced<SharedCommand>): () => Promise<boolean> {
  const at = situationOf(scene.value);
  return () => act({ on: 'party', at, ...command });
}

const ACTIONS = ['attack', 'cast', 'use', 'try', 'task'];
/** The latest thing that a hero on this phone spent a turn on. */
const latest = signal<{ turn: string; entry: string } | undefined>(undefined);

let before: { turn: string; entry?: string } | undefined;
effect(() => {
  const [{ id: entry, did = '', report } = { id: '' }, turn] = [head.value.last, turnId(scene.value)];
  const isAction = ACTIONS.includes(did) || (did === 'ability' && report?.rolls.length);
  // An attempt that gives its hero the first strike is no part of the turn that it begins.
  if (isAction && entry !== before?.entry && turn === (before?.turn ?? turn)) latest.value = { turn, entry };
  before = { turn, entry };
});

export const hasActed = (): boolean =>
  latest.value?.turn === turnId(scene.value) && head.value.undo.some(({ id }) => id === latest.value?.entry);
