// The script in the page itself. If it can show Play or New hero at once, it starts the app only after that.

import { dropDoubleTaps } from './double-taps';
import { keepEarlyInput } from './early-input';
import { isOnPlay, showFirstFrame } from './first-frame';
import { keptSnapshot } from './snapshot';

/** From the build: the app's entry and the files that it needs, and then those that a hero's first taps need. */
declare const APP_FILES: string[];
declare const TAP_FILES: string[];

/** In milliseconds. Safari's IndexedDB can stall without ever answering. */
const PATIENCE = 500;

function showFailure(): void {
  document.body.innerHTML =
    '<p class="splash" role="alert">The app did not load. Check the connection, then <a href="">reload</a>.</p>';
  addEventListener('pointerup', ({ target }) => target instanceof HTMLAnchorElement && location.reload());
}

/** Not by `modulepreload`, whose failure Safari remembers even through a reload (WebKit bug 270357). */
const load = (files: string[]): Promise<unknown> => Promise.all(files.map((file) => import(/* @vite-ignore */ file)));

async function startApp(): Promise<void> {
  const app = load(APP_FILES).catch(showFailure);
  // On a first visit, the whole of the connection goes to making a hero.
  if (keptSnapshot() === null) await app;
  // The app says so if it lacks one of these.
  load(TAP_FILES).catch(() => undefined);
}

async function showAndStart(): Promise<void> {
  await Promise.race([
    showFirstFrame().catch(() => undefined),
    new Promise((resolve) => setTimeout(resolve, PATIENCE)),
  ]);
  // A hidden tab draws no frames.
  if (document.hidden || document.querySelector('.splash')) startApp();
  else requestAnimationFrame(() => setTimeout(startApp));
}

dropDoubleTaps();
keepEarlyInput();
if (isOnPlay() && keptSnapshot() !== '') showAndStart();
else startApp();
