import { appendFileSync, cpSync, renameSync } from 'node:fs';
import { followRumorToOdds } from './support/late-code';
import { FULL } from './support/matrix';
import { expect, playerOn, test } from './support/player';
import { DIST, offlineReady, serve } from './support/site';

test.use({ serviceWorkers: 'allow' });

/** A second real build, in which every file of code has a new name and the page a new title. */
async function buildB(outDir) {
  const retitle = {
    name: 'retitle',
    transform: (code, id) => (id.endsWith('shell/app.tsx') ? code.replace('· Crypt Companion', '· Build B') : null),
  };
  const { build } = await import('vite');
  await build({ logLevel: 'error', plugins: [retitle], build: { outDir, emptyOutDir: true } });
}

/** Has the browser look for a new version, and gives the state that its download ends in. */
const download = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });

test(
  'an update is offered after failed downloads, breaks no fight in any tab, and then runs offline with the hero intact',
  FULL,
  async ({ context }, testInfo) => {
    const folderB = testInfo.outputPath('build-b');
    await buildB(folderB);
    const siteA = await serve(DIST);
    const player = playerOn(await context.newPage(), siteA.url);
    const { page } = player;
    await player.create('Barbarian');
    await offlineReady(page);
    await player.act('Hurt 1');
    const other = playerOn(await context.newPage(), siteA.url);
    await other.open();

    await siteA.stop();
    const siteB = await serve(folderB, siteA.port);
    await page.evaluate(() => Object.assign(window, { sameLoad: true }).sameLoad);
    renameSync(`${folderB}/assets`, `${folderB}/withheld`);
    expect([await download(page), await download(page)]).toEqual(['redundant', 'redundant']);
    await expect(player.button('Update app')).toBeHidden();
    renameSync(`${folderB}/withheld`, `${folderB}/assets`);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(player.button('Update app')).toBeVisible();
    await expect(other.button('Update app')).toBeVisible();
    await player.tab('Gear');
    await expect(player.button('Add loot')).toBeVisible();
    expect(await page.evaluate(() => window.sameLoad)).toBe(true);

    await player.tap('Update app');
    await expect(page).toHaveTitle(/Build B/);
    await siteB.stop();
    await other.tab('Table');
    await other.act('Add foe', 'Goblin', 'Done');
    await other.page.route('**/*', (route) => route.abort());
    await followRumorToOdds(other);
    await other.page.unrouteAll();
    await expect(other.page).toHaveTitle(/Crypt Companion/);

    await player.open('play');
    expect((await page.reload()).fromServiceWorker()).toBe(true);
    await player.meter('Hit points', 7);
    await expect(page).toHaveTitle(/Build B/);
    await other.tap('Update app');
    await expect(other.page).toHaveTitle(/Build B/);
  },
);

test('an update is offered, and taking it keeps the hero', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const site = await serve(folder);
  const player = playerOn(page, site.url);
  await player.startAs('Barbarian');
  await offlineReady(page);
  await player.act('Hurt 1');
  appendFileSync(`${folder}/sw.js`, '\n// A new version.');
  expect(await download(page)).toBe('installed');
  await Promise.all([page.waitForEvent('load'), player.tap('Update app')]);
  await player.meter('Hit points', 7);
  await expect(player.button('Update app')).toBeHidden();
  await site.stop();
});

test('a first download that failed is tried again when the network returns', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  renameSync(`${folder}/icon.svg`, `${folder}/withheld`);
  const site = await serve(folder);
  const worker = page.context().waitForEvent('serviceworker');
  await playerOn(page, site.url).open();
  await worker;
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  renameSync(`${folder}/withheld`, `${folder}/icon.svg`);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await offlineReady(page);
  await site.stop();
  expect((await page.reload()).fromServiceWorker()).toBe(true);
});

test.describe('on a first visit, before anything is cached', () => {
  test.use({ serviceWorkers: 'block' });
  const DID_NOT_LOAD = 'Part of the app did not load. Check the connection';

  test('a fault in code that did arrive is not blamed on the connection', async ({ player, page }) => {
    await page.route('**/lookup-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'throw new TypeError("A real fault")' }),
    );
    await player.open('lookup');
    await expect(page.getByRole('main').getByRole('alert')).toContainText('A real fault');
    await expect(player.find('button', 'Reload', page.getByRole('banner'))).toBeHidden();
  });

  test('rules and screens that do not arrive say so plainly, and Reload waits for the connection', async ({
    player,
    page,
  }) => {
    await player.create('Knight');
    let connected = false;
    // The connection goes once the page and the first screen's code have arrived.
    await page.route('**/*', (route) => {
      const isFirst = route.request().isNavigationRequest() || /\/(index|book)-/.test(route.request().url());
      return connected || isFirst ? route.continue() : route.abort();
    });
    await page.reload();
    const reload = player.find('button', 'Reload', page.getByRole('banner'));
    await expect(reload).toBeVisible();
    await player.tap('Hurt 1');
    await player.says(DID_NOT_LOAD);
    await reload.click();
    await player.says('still out of reach');
    await player.tab('Lookup');
    await expect(page.getByRole('main').getByRole('alert')).toContainText(DID_NOT_LOAD);

    connected = true;
    await reload.click();
    await expect(page.getByRole('searchbox', { name: 'Search' })).toBeVisible();
    await player.tab('Play');
    await player.act('Hurt 1');
    await player.meter('Hit points', 6);
  });
});
