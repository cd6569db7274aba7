import type { Direction } from '../storage/history';
import { enqueue } from './phone';
import { showFault } from './refusals';

const queued = (direction: Direction) => (): Promise<unknown> =>
  enqueue(async () => (await import('./travel')).travel(direction)).catch(showFault);

export const undo = queued('undo');
export const redo = queued('redo');
