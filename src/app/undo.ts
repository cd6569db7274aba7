import type { Direction } from '../storage/history';
import { showFault } from './dispatch';
import { enqueue } from './phone';

const queued = (direction: Direction) => (): Promise<void> =>
  enqueue(async () => (await import('./travel')).travel(direction)).catch(showFault);

export const undo = queued('undo');
export const redo = queued('redo');
