import { batch } from '@preact/signals';
import type { Rows } from '../storage/first-read';
import { opened, sortOut } from '../storage/opening';
import { currentHero } from './heroes';
import { records, showSaved, unreadable } from './phone';

/**
 * Shows the rows of the first read. Adventures are the slowest records to check and Play shows none, so a launch to
 * Play leaves them out until the function that this gives is called.
 */
export function showFirst([meta, rows]: Rows, path: string): () => void {
  const canWait = (row: unknown): boolean => path === 'play' && Object(row).kind === 'adventure';
  const waiting = rows.filter(canWait);
  showSaved(opened([meta, rows.filter((row) => !canWait(row))]));
  const showRest = (): void => {
    if (waiting.length === 0) return;
    const rest = sortOut(waiting.splice(0));
    batch(() => {
      records.value = new Map([...rest.records, ...records.value]);
      unreadable.value = [...unreadable.value, ...rest.unreadable];
    });
  };
  if (!currentHero.value) showRest();
  return showRest;
}
