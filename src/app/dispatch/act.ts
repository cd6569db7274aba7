// The three ways in which screens change the game. The code behind them loads after the first screen.

import type { Command } from '../../rules/commands';
import type { Phone } from '../phone';
import { liveTableLoaded } from './live-table-calls';
import { showFault } from './refusals';

async function whenLoaded<Code>(
  phone: Phone,
  loading: Promise<Code>,
  run: (code: Code) => Promise<boolean>,
): Promise<boolean> {
  try {
    // Imports can finish in any order, and taps must keep theirs.
    const all = Promise.all([loading, liveTableLoaded(phone), phone.saving.loading]);
    phone.saving.loading = all.catch(() => undefined).then(() => undefined);
    const [code] = await all;
    return await run(code);
  } catch (error) {
    return showFault(phone, error);
  }
}

/** Gives whether the command was carried out. */
export const act = (phone: Phone, command: Command): Promise<boolean> =>
  whenLoaded(phone, import('./dispatch'), ({ dispatch }) => {
    const message = command.type === 'answer' ? phone.liveTable.value?.answer(command.id) : undefined;
    return message ?? dispatch(phone, { command, answers: [] });
  });

export const undo = (phone: Phone): Promise<boolean> =>
  whenLoaded(phone, import('../undo/undo'), ({ queueUndoOrRedo }) => queueUndoOrRedo(phone, 'undo'));

export const redo = (phone: Phone): Promise<boolean> =>
  whenLoaded(phone, import('../undo/undo'), ({ queueUndoOrRedo }) => queueUndoOrRedo(phone, 'redo'));
