import type { Command } from '../rules/commands';
import { showFault } from './refusals';

/** The one way that screens change the game. Gives whether it was done. The rules load apart from the first screen. */
export const act = (command: Command): Promise<boolean> =>
  import('./dispatch').then(({ dispatch }) => dispatch({ command, answers: [] })).catch(showFault);
