// Prints figures and asserts no time. `SEEDS` makes it shorter.
import { resolve } from 'node:path';
import { test } from '../support/player';
import { percentile } from './measure';
import { print, printAtLeast } from './print';
import { bundled } from './releases';

const SEEDS = Number(process.env.SEEDS ?? 50);
const REPLAYS = 300;
const DIFFICULTIES = ['Easy', 'Fair', 'Hard'];

const mean = (trials, figure) => trials.reduce((total, each) => total + Number(figure(each)), 0) / trials.length;

for (const [how, onScreen] of [
  ['on the board', true],
  ['with miniatures', false],
])
  test(`made dungeons, replayed with fresh dice ${how}`, async ({ context }) => {
    test.setTimeout(3_600_000);
    const page = await context.newPage();
    const content = await bundled(resolve('src/rules/crypt-master/generator/generator.fixture.ts'), 'maker');
    await page.addScriptTag({ content });
    const parties = await page.evaluate(() => Object.keys(window.maker.PARTIES));
    const all = [];
    // Each seed is made for every party, and at every difficulty.
    for (let seed = 1; seed <= SEEDS; seed++)
      for (const [nth, party] of parties.entries()) {
        const asked = DIFFICULTIES[(seed + nth) % 3];
        const given = [party, asked, `bench ${seed}`, onScreen, REPLAYS];
        all.push({ party, asked, ...(await page.evaluate((each) => window.maker.trial(...each), given)) });
      }
    const percent = (trials, figure) => Math.round(100 * mean(trials, figure));
    const row = (name, trials, figure, least) => {
      const each = parties.map((party) =>
        percent(
          trials.filter((trial) => trial.party === party),
          figure,
        ),
      );
      printAtLeast(`${name}, ${how}`, 100 * mean(trials, figure), least, '%', `by party ${each.join(', ')}`);
    };
    row('In the band claimed', all, ({ claimed, found }) => claimed === found, 90);
    console.log(`In the band asked for: ${percent(all, ({ claimed, asked }) => claimed === asked)}%`);
    row(
      'Bosses take two turns',
      all.filter(({ claimed }) => claimed !== 'Easy'),
      ({ lasting }) => lasting,
      80,
    );
    // With miniatures the simulator has no squares, so its fights lack the rounds that walking takes.
    if (onScreen) row('Fights of 2 to 5 rounds', all, ({ brisk }) => brisk, 80);
    const [careful, charging] = ['death', 'charging'].map((key) => percent(all, (trial) => trial[key]));
    if (onScreen) print('Deaths, careful ÷ charging', careful / charging, 0.5, '×', `${careful}% against ${charging}%`);
    const seconds = all.map((each) => each.seconds);
    const detail = `median ${percentile(seconds, 0.5).toFixed(1)} s; 19 in 20 within ${percentile(seconds, 0.95).toFixed(1)} s`;
    print(`Making five rooms, slowest, ${how}`, Math.max(...seconds), 10, ' s', detail);
  });
