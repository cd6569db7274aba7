import { effect } from '@preact/signals';
import type { LiveTable } from './table';

/**
 * Runs the job that `next` gives, one at a time, for as long as it gives one. It is asked again whenever a signal that it
 * reads changes. A job must not throw, and must leave its own work done.
 */
export function keepUp({ jobs }: LiveTable, next: () => (() => Promise<unknown>) | undefined): void {
  let working: Promise<void> | undefined;
  async function work(): Promise<void> {
    for (let job = next(); job; job = next()) await job();
    if (working) jobs.delete(working);
    working = undefined;
  }
  effect(() => {
    if (!next() || working) return;
    working = Promise.resolve().then(work);
    jobs.add(working);
  });
}
