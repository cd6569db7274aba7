// Prints figures and asserts no time. `SEEDS` makes it shorter.
import { resolve } from 'node:path';
import { test } from '../support/player';
import { percentile } from './measure';
import { print, printAtLeast } from './print';
import { bundled } from './releases';

const SEEDS = Number(process.env.SEEDS ?? 50);
const REPLAYS = 300;

test('made dungeons, replayed with fresh dice', async ({ context }) => {
  test.setTimeout(3_600_000);
  const page = await context.newPage();
  const content = await bundled(resolve('src/rules/crypt-master/generator/generator.fixture.ts'), 'maker');
  await page.addScriptTag({ content });
  const all = [];
  const share = (trials, holds) => (100 * trials.filter(holds).length) / trials.length;
  const isTrue = ({ claimed, found }) => claimed === found;
  for (const party of await page.evaluate(() => Object.keys(window.maker.PARTIES)))
    for (const difficulty of ['Easy', 'Fair', 'Hard']) {
      const trials = [];
      for (let seed = 1; seed <= SEEDS; seed++)
        trials.push(
          await page.evaluate((given) => window.maker.trial(...given), [party, difficulty, `bench ${seed}`, REPLAYS]),
        );
      const asked = share(trials, ({ claimed }) => claimed === difficulty);
      printAtLeast(`${difficulty} for ${party}: as claimed`, share(trials, isTrue), 90, '%', `${asked}% as asked`);
      all.push(...trials);
    }
  printAtLeast(`All ${all.length} dungeons: as claimed`, share(all, isTrue), 90, '%');
  const seconds = all.map((each) => each.seconds);
  const detail = `median ${percentile(seconds, 0.5).toFixed(1)} s; 19 in 20 within ${percentile(seconds, 0.95).toFixed(1)} s`;
  print('Making five rooms, slowest', Math.max(...seconds), 10, ' s', detail);
});
