import type { Command } from '../rules/commands';
import { membership } from './live/membership';
import { showFault } from './refusals';

/** The one way that screens change the game. Gives whether it was done. The rules load apart from the first screen. */
export async function act(command: Command): Promise<boolean> {
  try {
    // A tap straight after a reload must already know who else is at the table.
    const [{ dispatch }] = await Promise.all([import('./dispatch'), membership.peek() && import('./live/table-view')]);
    return await dispatch({ command, answers: [] });
  } catch (error) {
    return showFault(error);
  }
}
