// Makes a dungeon off the main thread. As with the danger worker, the page imports this file for its address.

import type { Order } from '../../rules/crypt-master/generator/draft';
import { type Made, makeDungeon } from '../../rules/crypt-master/generator/make';

const WORKER_URL = import.meta.url;

/** Gives the function that stops it. `done` gets nothing if it fails. */
export function startMaking(
  order: Order,
  onProgress: (share: number) => void,
  done: (made?: Made) => void,
): () => void {
  const worker = new Worker(WORKER_URL, { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<number | Made>) =>
    typeof data === 'number' ? onProgress(data) : done(data);
  worker.onerror = () => done();
  worker.postMessage(order);
  return () => worker.terminate();
}

if (location.href === WORKER_URL)
  addEventListener('message', ({ data }: MessageEvent<Order>) =>
    postMessage(makeDungeon(data, (share) => postMessage(share))),
  );
