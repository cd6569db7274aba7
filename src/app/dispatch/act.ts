// The three ways in which screens change the game.

import type { Command } from '../../rules/commands';
import type { Phone } from '../phone';
import { queueUndoOrRedo } from '../undo/undo';
import { dispatch } from './dispatch';
import { liveTableLoaded } from './live-table-calls';
import { showFault } from './refusals';

async function whenLoaded(phone: Phone, run: () => Promise<boolean>): Promise<boolean> {
  try {
    // A tap that need not wait for the live table's code must not overtake one that did.
    const all = Promise.all([liveTableLoaded(phone), phone.saving.loading]);
    phone.saving.loading = all.catch(() => undefined).then(() => undefined);
    await all;
    return await run();
  } catch (error) {
    return showFault(phone, error);
  }
}

/** Gives whether the command was carried out. */
export const act = (phone: Phone, command: Command): Promise<boolean> =>
  whenLoaded(phone, () => {
    const message = command.type === 'answer' ? phone.liveTable.value?.answer(command.id) : undefined;
    return message ?? dispatch(phone, { command, answers: [] });
  });

export const undo = (phone: Phone): Promise<boolean> => whenLoaded(phone, () => queueUndoOrRedo(phone, 'undo'));

export const redo = (phone: Phone): Promise<boolean> => whenLoaded(phone, () => queueUndoOrRedo(phone, 'redo'));
