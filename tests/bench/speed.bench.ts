// Prints figures and asserts no time. docs/speed.md gives the method.
import { chromium } from '@playwright/test';
import { launchingWhole } from '../support/browser';
import { playerOn, test } from '../support/player';

import { DIST, offlineReady, serve } from '../support/site';
import { BYTE_LIMITS, firstScreenBytes, precachedBytes } from '../support/weight';
import { crowd } from './crowd';
import { buildFloor } from './floor';
import {
  ALL_TAPS,
  heapOf,
  interleaved,
  PLAIN_TAPS,
  percentile,
  slowPage,
  timeFirstTap,
  timeKeystrokes,
  timeLaunch,
  timeTaps,
} from './measure';
import { print, printRatio } from './print';
import { buildOf, FORMAT_2 } from './releases';

const ROUNDS = 15;
const SLOW_4G = { latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const QUERIES = ['posion', 'can a halberd hit the square in front', 'fire ball', 'white shield', 'revive a dead hero'];

/** A profile on disk, as a phone has, with the app cached and one hero. */
async function phoneAt(url, folder) {
  const context = await chromium.launchPersistentContext(folder, {
    ...launchingWhole(),
    viewport: { width: 390, height: 780 },
  });
  const player = playerOn(await context.newPage(), url);
  await player.create('Wizard');
  await offlineReady(player.page);
  await player.page.waitForTimeout(1500);
  return { context, player };
}

test('bytes and first visit', async ({ browser, player }, testInfo) => {
  print(
    'Downloaded before the first screen',
    (await firstScreenBytes(player)) / 1000,
    BYTE_LIMITS.firstScreen / 1000,
    ' kB',
  );
  print('Everything precached', precachedBytes() / 1000, 400, ' kB');
  await buildFloor(testInfo.outputPath('floor'));
  const [site, floor] = [await serve(DIST, 0, true), await serve(testInfo.outputPath('floor'), 0, true)];
  const visit = (url) => async () => {
    const context = await browser.newContext();
    return timeLaunch(context, url, SLOW_4G).finally(() => context.close());
  };
  const [app, empty] = await interleaved(ROUNDS, [visit(site.url), visit(floor.url)]);
  printRatio('First visit on slow 4G', app, empty, 1);
  await Promise.all([site.stop(), floor.stop()]);
});

test('launch to a first tap, beside format 2', async ({ site: _ }, testInfo) => {
  const sites = [await serve(), await serve(buildOf(FORMAT_2))];
  const phones = [];
  for (const [at, site] of sites.entries()) phones.push(await phoneAt(site.url, testInfo.outputPath(`phone-${at}`)));
  await Promise.all([...sites.map((site) => site.stop()), ...phones.map(({ player }) => player.page.close())]);
  const launches = phones.map(({ context, player }) => {
    let taps = 0;
    return () => timeFirstTap(context, player.url, `[aria-label="${taps++ % 2 ? 'Heal' : 'Hurt'} 1"]`);
  });
  const [now, then] = await interleaved(ROUNDS, launches);
  printRatio('Launch to a first tap’s result ÷ format 2', now, then, 1);
  await Promise.all(phones.map(({ context }) => context.close()));
});

test('launch and tap', async ({ site: _ }, testInfo) => {
  await buildFloor(testInfo.outputPath('floor'));
  const [site, floor] = [await serve(), await serve(testInfo.outputPath('floor'))];
  const one = await phoneAt(site.url, testInfo.outputPath('one'));
  const many = await phoneAt(site.url, testInfo.outputPath('many'));
  await crowd(many.player);
  await one.player.page.goto(floor.url);
  await offlineReady(one.player.page);
  await Promise.all([site.stop(), floor.stop(), one.player.page.close(), many.player.page.close()]);

  const launches = [
    [one, floor],
    [one, site],
    [many, site],
    [one, { url: `${site.url}#/dice` }],
  ].map(
    ([{ context }, { url }]) =>
      () =>
        timeLaunch(context, url),
  );
  const [empty, alone, crowded, ordinary] = await interleaved(ROUNDS, launches);
  printRatio('Offline launch', alone, empty, 1.2);
  printRatio('Offline launch with no snapshot', ordinary, empty, Infinity);
  printRatio('Launch on a crowded phone', crowded, alone, 1.2);

  const tapping =
    ({ context }, buttons) =>
    async () => {
      const page = await slowPage(context);
      await page.goto(site.url);
      await page.waitForTimeout(2500);
      return timeTaps(page, buttons, 10 * buttons.length).finally(() => page.close());
    };
  const [all, few, lots] = await interleaved(4, [
    tapping(one, ALL_TAPS),
    tapping(one, PLAIN_TAPS),
    tapping(many, PLAIN_TAPS),
  ]);
  print('Tap to the saved result, 95th percentile', percentile(all, 0.95), 70, ' ms');
  printRatio('Tap on a crowded phone, median', lots, few, 1.2, (times) => percentile(times, 0.5));
  await Promise.all([one.context.close(), many.context.close()]);
});

test('keystroke', async ({ context, site }) => {
  const page = await slowPage(context);
  await page.goto(`${site.url}#/lookup`);
  await page.getByRole('searchbox').focus();
  await page.waitForTimeout(2500);
  print('Keystroke to results, 95th percentile', percentile(await timeKeystrokes(page, QUERIES), 0.95), 50, ' ms');
});

test('heap', async ({ context, player, site }) => {
  await player.create('Wizard');
  await player.page.close();
  const page = await slowPage(context, undefined, 1);
  await page.goto(site.url);
  await page.waitForTimeout(2500);
  await timeTaps(page, ALL_TAPS, 500, 0);
  const early = await heapOf(page);
  await timeTaps(page, ALL_TAPS, 4500, 0);
  print('Heap growth from 500 to 5,000 actions', ((await heapOf(page)) - early) / 1e6, 5, ' MB');
});
