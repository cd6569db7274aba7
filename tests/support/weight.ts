import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

export const BYTE_LIMITS = { firstScreen: 55_000, firstHero: 170_000, precached: 480_000 };

const gzipped = (paths) =>
  [...new Set(paths)].reduce((total, path) => total + gzipSync(readFileSync(join(DIST, path))).length, 0);

/** Everything that the page has asked for by the time that `steps` have put `selector` in the document. */
async function bytesBefore(page, selector, steps) {
  await page.addInitScript((wanted) => {
    new MutationObserver(() => {
      if (document.querySelector(wanted)) window.shownAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  }, selector);
  await steps();
  await page.waitForLoadState('networkidle');
  const paths = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < window.shownAt)
      .map(({ name }) => new URL(name).pathname),
  );
  return gzipped(['index.html', ...paths]);
}

export const firstScreenBytes = ({ page, open }) => bytesBefore(page, 'main button', open);

/** Create hero is tapped before any code has come, so all that is asked for until Play shows is in the player's way. */
export const firstHeroBytes = ({ page, url, find, tap, meter }) =>
  bytesBefore(page, '.play', async () => {
    let letIn = () => undefined;
    const held = new Promise((resolve) => (letIn = resolve));
    await page.route('**/assets/*', (route) => held.then(() => route.continue()));
    await page.goto(url, { waitUntil: 'commit' });
    await find('radio', 'Wizard').check();
    await tap('Create hero');
    letIn();
    await meter('Hit points', 4);
  });

export const precachedPaths = () =>
  [...readFileSync(join(DIST, 'sw.js'), 'utf8').matchAll(/url:"([^"]+)"/g)].map(([, path]) => path);

/** The service worker counts too. */
export const precachedBytes = () => gzipped(['sw.js', ...precachedPaths()]);
