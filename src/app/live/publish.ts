import { untracked } from '@preact/signals';
import type { LiveTable } from './table';

/**
 * Sends a section at once, unless it is unchanged. A name is lower-case letters, digits and hyphens. Gives `false` if this
 * tab runs no table, or if the value is too large: the one before then stands, and the header says so.
 */
export function publish({ replica, tooLarge }: LiveTable, name: string, value: unknown): boolean {
  return untracked(() => {
    if (!replica) return false;
    const fits = replica.publish(name, JSON.stringify(value ?? null));
    if (fits === tooLarge.value.includes(name))
      tooLarge.value = fits ? tooLarge.value.filter((each) => each !== name) : [...tooLarge.value, name];
    return fits;
  });
}

/** Why the other phones are not hearing all that this one has to send; empty if they are. */
export function whyUnsent({ tooLarge }: LiveTable): string {
  if (tooLarge.value.includes('rules'))
    return 'This phone has too much homebrew to send, so changes to its homebrew and house rules are not reaching the others. Delete some homebrew.';
  if (tooLarge.value.length === 0) return '';
  return 'This phone has too much to send, so the others do not see its latest changes. Take some creatures off the table.';
}
