// Play as it was last drawn, kept so that a launch can show it before any of the app's code has run.

export const SNAPSHOT_KEY = 'crypt-companion snapshot';

/** As JSON. It is empty if the app has none to offer, and `null` if the app has never run. */
export function keptSnapshot(): string | null {
  try {
    return localStorage.getItem(SNAPSHOT_KEY);
  } catch {
    return null;
  }
}

export interface Snapshot {
  stamp: string;
  /** The id of the hero in it. */
  hero: string;
  /** The page's `data-` attributes: its theme and colour. */
  dataset: DOMStringMap;
  html: string;
}

/** The local values that Play depends on. */
export const STAMPED = ['hero', 'theme', 'tableDice', 'exportedCounter', 'table'];

/** Checking a saved record puts its fields in another order. */
const withSortedKeys = (_: string, value: unknown): unknown =>
  value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value;

/**
 * All that a snapshot was drawn from: the build, the window, the phone's change counter, the hero and some local values.
 * The app makes it from what it shows, and a launch from the database. Unless the two agree, the snapshot is not shown.
 */
export function stampOf(head: unknown, hero: unknown, local: readonly unknown[]): string {
  const { birth, counter, revision, last } = Object(head);
  const page = [document.documentElement.getAttribute('data-build'), innerWidth, innerHeight];
  return JSON.stringify([page, birth, counter, revision, last?.id, hero, local], withSortedKeys);
}
