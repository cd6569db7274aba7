import type { Direction } from '../storage/history';
import { showFault } from './refusals';

const queued = (direction: Direction) => (): Promise<unknown> =>
  import('./travel').then(({ queueTravel }) => queueTravel(direction)).catch(showFault);

export const undo = queued('undo');
export const redo = queued('redo');
