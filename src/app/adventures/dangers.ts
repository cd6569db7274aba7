// The odds of the rooms on screen, as the worker reports them.

import { type Signal, signal } from '@preact/signals';
import type { Book } from '../../rules/crypt-master/book';
import type { Matchup } from '../../rules/crypt-master/simulator/bout';
import type { Danger } from '../../rules/crypt-master/simulator/danger';
import type { Filled } from '../../rules/crypt-master/simulator/fill';
import { type FillJob, fillRoom, type Job, type Progress, playJobs, WORKER_URL } from './danger-worker';
import { startWorker, type Working } from './workers';

const dangers = new Map<string, Signal<Danger | null | undefined>>();

/** Each job has a signal of its own, so that news of one room redraws no other. `null` is for a fight that cannot be played. */
export function dangerAt(key: string): Signal<Danger | null | undefined> {
  const known = dangers.get(key) ?? signal(undefined);
  dangers.set(key, known);
  return known;
}

/** The worker ran into a fault. */
export const dangerFault = signal(false);

const keys = new Map<string, string>();
let keyedBook: Book | undefined;
let made = 0;

/** The same matchup has the same key, for as long as the book stays the same. */
export function keyFor({ book, party, foes, dark, board }: Matchup): string {
  if (book !== keyedBook) keys.clear();
  keyedBook = book;
  const text = JSON.stringify([party, foes, dark, board]);
  const key = keys.get(text) ?? String(made++);
  keys.set(text, key);
  return key;
}

let worker: Working<readonly Job[]> | undefined;

function note({ key, danger }: Progress): void {
  // A new worker plays the same fights again, and has nothing to tell until it has caught up.
  if (!danger || danger.fights > (dangerAt(key).value?.fights ?? 0)) dangerAt(key).value = danger ?? null;
}

/** Replaces whatever the worker was doing. What it has already played is kept. */
export function weigh(jobs: readonly Job[]): void {
  if (!worker) {
    dangerFault.value = false;
    worker = startWorker(WORKER_URL, playJobs, note, () => {
      dangerFault.value = true;
      stopWeighing();
    });
  }
  const isOpen = ({ key, fights }: Job): boolean => {
    const known = dangerAt(key).value;
    return !known || (!known.settled && known.fights < fights);
  };
  worker.ask(jobs.filter(isOpen));
}

export function stopWeighing(): void {
  worker?.stop();
  worker = undefined;
}

/** Finds foes for a room in a worker of its own. Gives the function that stops it. `done` gets nothing if it fails. */
export function findFoes(job: FillJob, done: (filled?: Filled) => void): () => void {
  const { ask, stop } = startWorker(WORKER_URL, fillRoom, done, () => done());
  ask(job);
  return stop;
}
