/*
 * Only one tab of a phone runs its table: the one that claimed it last.
 *
 * Tabs settle this between themselves. Plain http has no Web Locks, and Safari can keep one after its page has gone,
 * whereas here a tab that does not answer holds nothing.
 */

import { type ReadonlySignal, signal } from '@preact/signals';
import type { LiveTable } from '../table';
import { suspendEndedTable } from './ended-table';
import { rereadTable } from './saved-table';
import { resumeTable, suspendTable } from './session';

interface TabLock {
  /** Another tab holds it. */
  elsewhere: ReadonlySignal<boolean>;
  /** At launch: resumes the saved table now, or when the tab that has it closes. */
  resume: () => void;
  /** Brings the table to this tab. Do it before hosting or joining. */
  take: () => Promise<void>;
}

/** A number is a claim, and the highest wins. */
type Notice = 'who holds it?' | 'released' | number;

/** In milliseconds: how long the holder gets to answer, and how often a waiting tab in view asks again. */
const [ANSWER, ASK_AGAIN] = [300, 5000];

export function createTabLock(table: LiveTable): TabLock {
  const elsewhere = signal(false);
  const channel = new BroadcastChannel('crypt-companion table');
  const tell = (notice: Notice): void => channel.postMessage(notice);
  /** Set while this tab holds the lock. `running` resolves once the saved table, if any, has been resumed. */
  let held: { claim: number; running: Promise<void> } | undefined;
  let [highest, isWanted] = [0, false];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function take(): Promise<void> {
    clearTimeout(timer);
    isWanted = true;
    if (held) return held.running;
    const claim = Math.max(Date.now(), highest + 1) + Math.random();
    const running = rereadTable(table.phone).then(() => (held?.claim === claim ? resumeTable(table) : undefined));
    held = { claim, running };
    elsewhere.value = false;
    tell(claim);
    return running;
  }

  /** A holder that has answered before may only be busy, so it gets longer. */
  function ask(timeout = ANSWER): void {
    if (held || !isWanted) return;
    clearTimeout(timer);
    timer = setTimeout(take, timeout);
    tell('who holds it?');
  }

  function release(): void {
    clearTimeout(timer);
    if (!held) return;
    held = undefined;
    suspendTable(table);
    suspendEndedTable(table);
  }

  channel.onmessage = ({ data }: MessageEvent<Notice>) => {
    if (data === 'released') ask();
    else if (typeof data === 'number') highest = Math.max(highest, data);
    if (held && (typeof data !== 'number' || data < held.claim)) tell(held.claim);
    else if (typeof data === 'number') {
      release();
      elsewhere.value = true;
      timer = setTimeout(() => document.hidden || ask(10 * ANSWER), ASK_AGAIN);
    }
  };
  document.addEventListener('visibilitychange', () => document.hidden || ask());
  addEventListener('pageshow', ({ persisted }) => persisted && ask());
  addEventListener('pagehide', () => {
    if (held) tell('released');
    release();
  });

  return {
    elsewhere,
    resume() {
      isWanted = true;
      ask();
    },
    take,
  };
}
