import { build } from 'vite';
import { expect, playerOn, test } from './support/player';
import { DIST, offlineReady, serve } from './support/site';

test.use({ serviceWorkers: 'allow' });

/** A second real build, in which every file of code has a new name and the page a new title. */
async function buildB(outDir) {
  const retitle = {
    name: 'retitle',
    transform: (code, id) => (id.endsWith('shell/app.tsx') ? code.replace('· Crypt Companion', '· Build B') : null),
  };
  await build({ logLevel: 'error', plugins: [retitle], build: { outDir, emptyOutDir: true } });
}

test('an update is offered, breaks no fight in any tab, and then runs offline with the hero intact', async ({
  context,
}, testInfo) => {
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
  await page.evaluate(async () => {
    window.sameLoad = true;
    await (await navigator.serviceWorker.getRegistration()).update();
  });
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
  await expect(other.page).toHaveTitle(/Crypt Companion/);

  await player.open('play');
  expect((await page.reload()).fromServiceWorker()).toBe(true);
  await player.meter('Hit points', 7);
  await expect(page).toHaveTitle(/Build B/);
  await other.tap('Update app');
  await expect(other.page).toHaveTitle(/Build B/);
});
