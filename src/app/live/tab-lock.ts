// Only one tab of a phone runs its table.

import type { ReadonlySignal } from '@preact/signals';
import { signal } from '@preact/signals';
import { unfitness } from './connections';
import { rereadTable } from './saved-table';
import { resumeTable, suspendTable } from './session';
import type { LiveTable } from './table';

export interface TabLock {
  /** Another tab holds it. */
  elsewhere: ReadonlySignal<boolean>;
  /** At launch: resumes the saved table now, or when the tab that has it closes. */
  resume: () => Promise<void>;
  /** Brings the table to this tab. Do it before hosting or joining. */
  take: () => Promise<void>;
}

const LOCK = 'crypt-companion link';

export function createTabLock(table: LiveTable): TabLock {
  const elsewhere = signal(false);
  /** Set while this tab holds the lock. It settles once the saved table, if any, is running. */
  let held: Promise<void> | undefined;
  let waiting = new AbortController();

  /** Gives whether the lock was granted. It is then kept until the tab closes, or another takes it. */
  const request = (options: LockOptions): Promise<boolean> =>
    new Promise((resolve) => {
      let granted = false;
      const hold = (lock: Lock | null): Promise<never> | undefined => {
        granted = lock !== null;
        elsewhere.value = !granted;
        if (granted) held = rereadTable(table.phone).then(() => held && resumeTable(table));
        resolve(granted);
        return granted ? new Promise(() => undefined) : undefined;
      };
      navigator.locks.request(LOCK, options, hold).catch(() => (granted ? giveWay() : resolve(false)));
    });

  function waitForLock(): void {
    waiting = new AbortController();
    request({ signal: waiting.signal });
  }

  function giveWay(): void {
    const wasRunning = table.running.peek() !== undefined;
    held = undefined;
    suspendTable(table);
    elsewhere.value = true;
    if (wasRunning) waitForLock();
  }

  return {
    elsewhere,
    async resume() {
      if (!unfitness() && !held && !(await request({ ifAvailable: true })) && !held) waitForLock();
    },
    async take() {
      waiting.abort();
      if (!held) await request({ steal: true });
      await held;
    },
  };
}
