// Addresses, and the Back button.
import { signal } from '@preact/signals';

const readRoute = (): string => location.hash.replace(/^#\/?/, '').replace(/\/$/, '') || 'play';

/** The address after `#/`, such as `lookup/spell/fireball`. */
export const route = signal(readRoute());

let replacement: string | undefined;

/** Whether this screen has just taken the place of another, as a form's does when it is done. It answers once. */
export function tookOver(path: string): boolean {
  const answer = replacement === path;
  replacement = undefined;
  return answer;
}

export function go(path: string, replace = false): void {
  const leave = (): void => location.replace(`#/${path}`);
  replacement = replace ? path : undefined;
  if (!replace) location.hash = `#/${path}`;
  else if (!isGuarded()) leave();
  else {
    // The entry to replace is the screen's own, under the guard.
    wasGuarded = false;
    addEventListener('popstate', leave, { once: true });
    history.back();
  }
}

/*
 * An open sheet has a history entry of its own, a guard, so that Back closes the sheet. A sheet closed by a button
 * leaves its guard in place, because history.back() would race with whatever the button opens next. The next sheet
 * reuses that guard, and Back from an unused one goes back once more.
 */
const openSheets: (() => void)[] = [];
const isGuarded = (): boolean => Boolean(history.state?.sheet);
let wasGuarded = isGuarded();

function guard(): void {
  if (!isGuarded()) history.pushState({ ...history.state, sheet: true }, '');
  wasGuarded = true;
}

/** Lets Back close a sheet. Gives the function to call when the sheet has gone. */
export function closeOnBack(close: () => void): () => void {
  openSheets.push(close);
  guard();
  return () => {
    if (openSheets.includes(close)) openSheets.splice(openSheets.indexOf(close), 1);
  };
}

/** One screen back, or to `fallback` from the screen that the app opened on, where Back would leave the app. */
export function goBack(fallback: string): void {
  if (history.state?.entrance) go(fallback, true);
  else history.back();
}

export function followHistory(): void {
  if (!history.state) history.replaceState({ entrance: true }, '');
  addEventListener('popstate', () => {
    const leftGuard = wasGuarded && !isGuarded();
    wasGuarded = isGuarded();
    if (readRoute() !== route.value) {
      for (const close of openSheets.splice(0)) close();
      route.value = readRoute();
    } else if (leftGuard) {
      const close = openSheets.pop();
      if (close) close();
      else history.back();
      if (openSheets.length > 0) guard();
    }
  });
  addEventListener('hashchange', () => (route.value = readRoute()));
}

/** Where a launch goes, unless its address names a screen. */
export function openOn(path: string): void {
  if (location.hash.replace(/^#\/?/, '')) return;
  history.replaceState(history.state, '', `#/${path}`);
  route.value = path;
}

/** The address of a table to join once a hero has been created. */
export const pendingJoin = signal('');

/** The hero being created was asked for on the Table, and goes into its order. */
export const heroIsForTable = signal(false);
