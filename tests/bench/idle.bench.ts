// The battery: a table of three lies idle, in this build and in format 2's, side by side. docs/speed.md gives the method.
import { LINKING, launching } from '../support/browser';
import { host, join, test } from '../support/live';
import { playerOn } from '../support/player';
import { serve } from '../support/site';
import { cpuTimeOf } from './measure';
import { print } from './print';
import { buildOf, FORMAT_2 } from './releases';

test.use({ launchOptions: launching(...LINKING) });

const MINUTES = 10;

test('an idle, linked phone', async ({ browser, relay }) => {
  const sites = [await serve(), await serve(buildOf(FORMAT_2))];
  const tables = [];
  for (const { url } of sites) {
    const phones = [];
    for (let count = 0; count < 3; count++) phones.push(playerOn(await (await browser.newContext()).newPage(), url));
    const [gm, ...players] = phones;
    const link = await host(gm, relay);
    for (const player of players) {
      await player.create('Knight');
      await join(player, link);
    }
    tables.push([gm.page, players[0].page]);
  }
  const used = () => Promise.all(tables.map((pages) => Promise.all(pages.map(cpuTimeOf))));
  const wait = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  await wait(30);
  const before = await used();
  await wait(60 * MINUTES);
  const [now, then] = (await used()).map((times, table) => times.map((time, at) => time - before[table][at]));
  for (const [at, who] of ['GM', 'player'].entries())
    print(
      `CPU time of an idle ${who} ÷ format 2`,
      now[at] / then[at],
      0.5,
      '×',
      `${Math.round(now[at])} ms against ${Math.round(then[at])} ms`,
    );
  await Promise.all(sites.map((site) => site.stop()));
});
