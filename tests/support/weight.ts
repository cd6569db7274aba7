import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from './site';

export const BYTE_LIMITS = { firstScreen: 55_000, precached: 480_000 };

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

export const precachedPaths = () =>
  [...readFileSync(join(DIST, 'sw.js'), 'utf8').matchAll(/url:"([^"]+)"/g)].map(([, path]) => path);

/** The service worker counts too. */
export const precachedBytes = () => gzipped(['sw.js', ...precachedPaths()]);
