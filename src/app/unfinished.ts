// What was typed in a form that has not been sent or cancelled. It outlives Back, a reload and an update.
import type { Preferences } from './preferences';
import { prefer, preferences } from './preferences';

export type Unfinished = Preferences['unfinished'][number];

/** Of dialogs. A form with a `start`, such as a homebrew draft, is listed for the player and stays until discarded. */
const MOST_KEPT = 20;

export const unfinished = (form: string): Unfinished | undefined =>
  preferences.peek().unfinished.find((each) => each.form === form);

const allBut = (form: string): Unfinished[] => preferences.peek().unfinished.filter((each) => each.form !== form);

export function keepUnfinished(kept: Unfinished): void {
  const all = [...allBut(kept.form), kept];
  const stale = all.filter(({ start }) => !start).slice(0, -MOST_KEPT);
  prefer(
    'unfinished',
    all.filter((each) => !stale.includes(each)),
  );
}

export function forgetUnfinished(form: string): void {
  if (unfinished(form)) prefer('unfinished', allBut(form));
}
