import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

export const BYTE_LIMITS = { firstScreen: 55_000, firstHero: 170_000, precached: 520_000 };

const gzipped = (paths) =>
  [...new Set(paths)].reduce((total, path) => total + gzipSync(readFileSync(join(DIST, path))).length, 0);

/** Everything that the page has asked for by the time its first screen is in the document. */
export async function firstScreenBytes({ page, open }) {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('main button')) window.shownAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true });
  });
  await open();
  await page.waitForLoadState('networkidle');
  const paths = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < window.shownAt)
      .map(({ name }) => new URL(name).pathname),
  );
  return gzipped(['index.html', ...paths]);
}

/** Makes a first hero with only the files that the page asks for at once. All others are held until `letRestIn`. */
export async function firstHero({ page, url, find, tap, meter }) {
  const held = [];
  await page.route('**/assets/*', (route) => held.push(route));
  await Promise.all([page.waitForRequest('**/assets/*'), page.goto(url, { waitUntil: 'commit' })]);
  await find('radio', 'Wizard').check();
  await tap('Create hero');
  const first = held.splice(0);
  for (const route of first) await route.continue();
  await meter('Hit points', 4);
  const paths = first.map((route) => new URL(route.request().url()).pathname);
  return { bytes: gzipped(['index.html', 'icon.svg', ...paths]), letRestIn: () => page.unroute('**/assets/*') };
}

export const precachedPaths = () =>
  [...readFileSync(join(DIST, 'sw.js'), 'utf8').matchAll(/url:"([^"]+)"/g)].map(([, path]) => path);

/** The service worker counts too. */
export const precachedBytes = () => gzipped(['sw.js', ...precachedPaths()]);
