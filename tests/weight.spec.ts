import { readdirSync } from 'node:fs';
import { expect, test } from './support/player';
import { DIST } from './support/site';
import { BYTE_LIMITS, firstHero, firstScreenBytes, precachedBytes, precachedPaths } from './support/weight';

test.use({ serviceWorkers: 'allow' });

test('the first screen is within its byte budget', async ({ player }) => {
  expect(await firstScreenBytes(player)).toBeLessThanOrEqual(BYTE_LIMITS.firstScreen);
});

test('a first hero reaches Play within its byte budget, and taps there wait for the rest', async ({ player }) => {
  const { bytes, letRestIn } = await firstHero(player);
  expect(bytes).toBeLessThanOrEqual(BYTE_LIMITS.firstHero);
  for (const name of ['Hurt 1', 'Hurt 1', 'Hurt 1', 'Undo', 'STR']) await player.tap(name);
  await player.meter('Hit points', 4);
  await letRestIn();
  await expect(player.button('Undo')).toHaveAccessibleName(/STR/);
  await player.meter('Hit points', 2);
});

test('all of the code is precached, within its byte budget', () => {
  expect(precachedPaths()).toEqual(
    expect.arrayContaining(readdirSync(`${DIST}/assets`).map((name) => `assets/${name}`)),
  );
  expect(precachedBytes()).toBeLessThanOrEqual(BYTE_LIMITS.precached);
});

test('while idle, the app runs no timers, frames or requests', async ({ player, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    window.wakes = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      window[name] = (job, ...rest) =>
        schedule(
          (...given) => {
            window.wakes++;
            job(...given);
          },
          ...rest,
        );
    }
  });
  await player.create('Wizard');
  await player.act('Poisoned');
  await page.waitForLoadState('networkidle');
  await page.clock.runFor(5000);
  const activity = () => page.evaluate(() => [window.wakes, document.getAnimations().length]);
  const settled = await activity();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.clock.runFor('01:00:00');
  expect(requests).toEqual([]);
  expect(await activity()).toEqual(settled);
  expect(settled[0]).toBeGreaterThan(0);
});
