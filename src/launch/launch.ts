// The script in the page itself. It shows Play or New hero at once, and only then starts the app.

import { dropDoubleTaps } from './double-taps';
import { keepEarlyInput } from './early-input';
import { showFirstFrame } from './first-frame';

/** From the build: the app's entry, then the files that it and a first tap need. */
declare const APP_FILES: string[];

/** In milliseconds. Safari's IndexedDB can stall without ever answering. */
const PATIENCE = 500;

function showFailure(): void {
  document.body.innerHTML =
    '<p class="splash" role="alert">The app did not load. Check the connection, then <a href="">reload</a>.</p>';
  addEventListener('pointerup', ({ target }) => target instanceof HTMLAnchorElement && location.reload());
}

/** Not by `modulepreload`, whose failure Safari remembers even through a reload (WebKit bug 270357). */
function startApp(): void {
  const [app, ...rest] = APP_FILES.map((file) => import(/* @vite-ignore */ file));
  app?.catch(showFailure);
  // The app says so if it lacks one of these.
  Promise.allSettled(rest);
}

dropDoubleTaps();
keepEarlyInput();
Promise.race([showFirstFrame().catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE))]).then(
  () => {
    // A hidden tab draws no frames.
    if (document.hidden || document.querySelector('.splash')) startApp();
    else requestAnimationFrame(() => setTimeout(startApp));
  },
);
