import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { chromium } from '@playwright/test';
import { CHECKED_BY_LIBRARIES, codeIn, newerCalls, newerProperties } from '../scripts/newer-calls.js';
import { launching, launchingWhole } from './support/browser';
import { followRumorToOdds } from './support/late-code';
import { FULL } from './support/matrix';
import { expect, playerOn, test } from './support/player';
import { DIST, offlineReady, serve } from './support/site';

test('the app is installable, and works offline under a sub-path', async ({ site: _ }, testInfo) => {
  cpSync(DIST, testInfo.outputPath('host/games/crypt'), { recursive: true });
  const host = await serve(testInfo.outputPath('host'));
  const context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), {
    ...launchingWhole(),
    serviceWorkers: 'allow',
  });
  const player = playerOn(await context.newPage(), `${host.url}games/crypt/`);
  await player.create('Cleric');
  await offlineReady(player.page);
  const device = await context.newCDPSession(player.page);
  expect((await device.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  await host.stop();
  expect((await player.page.reload()).fromServiceWorker()).toBe(true);
  await player.tab('Spells');
  await expect(player.button('Cast Lesser Heal')).toBeVisible();
  await context.close();
});

test('it plays and saves over plain http', async ({ site }) => {
  const browser = await chromium.launch(launching());
  const player = playerOn(await browser.newPage(), `http://phone.test:${site.port}/`);
  await player.create('Knight');
  expect(await player.page.evaluate(() => isSecureContext)).toBe(false);
  await player.act('Hurt 1');
  await player.page.reload();
  await player.meter('Hit points', 6);
  await player.open('settings');
  await expect(player.page.getByRole('main')).toContainText('plain http');
  await player.tab('Table');
  await player.tap('Join a table');
  await expect(player.dialog.getByRole('alert')).toContainText('plain http');
  await browser.close();
});

test('over plain http, all of the app still works once the server has gone', FULL, async ({ site }) => {
  const browser = await chromium.launch(launching());
  const player = playerOn(await browser.newPage(), `http://phone.test:${site.port}/`);
  const unfetched = new Set(readdirSync(`${DIST}/assets`));
  player.page.on('requestfinished', (request) => unfetched.delete(basename(request.url())));
  await player.startAs('Knight');
  await expect.poll(() => [...unfetched]).toEqual([]);
  // This turns off the browser's own cache too.
  await player.page.context().route('**/*', (route) => route.abort());
  await followRumorToOdds(player);
  await browser.close();
});

test('the build calls nothing that the oldest supported browsers lack', () => {
  expect(
    newerCalls({ 'a.js': 'URL.canParse(a); b.toSorted(); c.showPopover(); [...requestIdleCallback(d), ...xr()]' }),
  ).toEqual(['URL.canParse', 'requestIdleCallback', '.showPopover('].map((call) => `a.js: ${call}`));
  expect(newerCalls(codeIn(DIST)).filter((call) => !CHECKED_BY_LIBRARIES.test(call))).toEqual([]);
});

test('the build needs no style that the oldest supported browsers lack', () => {
  expect(newerProperties('a{color:red;field-sizing:content}')).toEqual(['field-sizing']);
  const sheets = readdirSync(DIST, { recursive: true }).filter((name) => /\.(css|html)$/.test(name));
  const newer = sheets.flatMap((name) => newerProperties(readFileSync(`${DIST}/${name}`, 'utf8')));
  // A browser that ignores these only has its own scroll bars and line breaks.
  expect(newer.filter((name) => !/^(scrollbar-|text-wrap$)/.test(name))).toEqual([]);
});

test('a branch’s runs of the Pages workflow queue whole, so a slow older one cannot publish last', () => {
  expect(readFileSync('.github/workflows/pages.yml', 'utf8').match(/^.*concurrency:.*$/gm)).toEqual([
    expect.stringMatching(/^concurrency: .*github\.ref/),
  ]);
});
