// The phones that the benchmark times. Each has a profile on disk and the app in its cache, as a real one has.
import { chromium } from '@playwright/test';
import { LINKING, launchingWhole } from '../support/browser';
import { host, join } from '../support/live';
import { playerOn } from '../support/player';
import { offlineReady, serve } from '../support/site';
import { ALL_TAPS, slowPage, tapQuickly } from './measure';

/** A wizard who has played long enough to fill the Undo list. `prepare` runs last, and then the server stops. */
export async function phoneWith(build, folder, prepare) {
  const site = await serve(build);
  const context = await chromium.launchPersistentContext(folder, {
    ...launchingWhole(...LINKING),
    viewport: { width: 390, height: 780 },
  });
  const player = playerOn(await slowPage(context, undefined, 1), site.url);
  await player.open();
  await player.find('radio', 'Wizard').check();
  await player.tap('Create hero');
  await player.button('Hurt 1').waitFor();
  await offlineReady(player.page);
  await tapQuickly(player.page, ALL_TAPS, 200);
  await prepare?.(player);
  await player.page.waitForTimeout(2500);
  await Promise.all([player.page.close(), site.stop()]);
  return { context, url: site.url };
}

/** Joins a table, whose host then goes out of reach. */
export const linking = (browser, relay) => async (player) => {
  const gm = playerOn(await (await browser.newContext()).newPage(), player.url);
  await join(player, await host(gm, relay));
  await player.page.waitForTimeout(1000);
  await gm.page.context().close();
};

/** A page that has settled, at full speed until its turn. */
export async function pageOn({ context, url }, path = '') {
  const page = await slowPage(context, undefined, 1);
  await page.goto(url + path);
  await page.waitForTimeout(2500);
  return page;
}
