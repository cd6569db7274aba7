// Makes a dungeon off the main thread. As with the danger worker, the page imports this file for its address.

import type { Order } from '../../rules/crypt-master/generator/draft';
import { type Made, makeDungeon } from '../../rules/crypt-master/generator/make';
import { serveAt, startWorker } from './workers';

const WORKER_URL = import.meta.url;

type OnProgress = (share: number) => void;

/** A number is the share that has been done. */
function* make(order: Order, tell: OnProgress): Generator<number | Made, void> {
  yield makeDungeon(order, tell);
}

/** Gives the function that stops it. `done` gets nothing if it fails. */
export function startMaking(order: Order, onProgress: OnProgress, done: (made?: Made) => void): () => void {
  const onAnswer = (answer: number | Made): void => (typeof answer === 'number' ? onProgress(answer) : done(answer));
  const { ask, stop } = startWorker(WORKER_URL, make, onAnswer, () => done());
  ask(order);
  return stop;
}

serveAt(WORKER_URL, make);
