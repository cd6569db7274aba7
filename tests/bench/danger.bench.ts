// Prints figures and asserts no time. The browser's CPU slowdown does not reach a worker, so none is applied.
import { emptyBoard } from '../../src/rules/crypt-master/board/setting-out';
import { test } from '../support/player';
import { percentile } from './measure';
import { print, printAtLeast } from './print';
import { FORMAT_2, oddsScript } from './releases';

const FOES = ['Goblin', 'Goblin', 'Goblin', 'Wolf', 'Skeleton', 'Skeleton', 'Orc', 'Orc'];

test('the odds of 4 heroes against 8 foes', async ({ player, page }) => {
  await player.open('adventures');
  await player.act('New adventure');
  await player.act('Add room');
  await player.act('Add foe', ...FOES, 'Done');
  await page.getByRole('list', { name: 'Foes' }).getByRole('listitem').nth(7).waitFor();
  const room = new URL(page.url()).hash;
  const times = [];
  for (let round = 0; round < 7; round++) {
    await player.open('adventures');
    await page.reload();
    await player.button('New adventure').waitFor();
    times.push(
      await page.evaluate(async (address) => {
        const start = performance.now();
        location.hash = address;
        while (!document.body.textContent.includes('Party wins')) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }, room),
    );
  }
  print('First odds for 4 heroes and 8 foes, median', percentile(times, 0.5), 1000, ' ms');
  for (const seconds of [1, 2, 3, 4, 5]) {
    await page.waitForTimeout(1000);
    console.log(`${seconds} s later: ${/±.*fights/.exec(await page.locator('.odds').textContent())}`);
  }
});

/** Gives a function that plays fights in a page of its own, and counts only that thread's CPU time. */
async function oddsIn(context, commit) {
  const page = await context.newPage();
  await page.addScriptTag({ content: await oddsScript(commit) });
  const device = await context.newCDPSession(page);
  await device.send('Performance.enable', { timeDomain: 'threadTicks' });
  const seconds = async () =>
    (await device.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  return async (kinds, fights, seed, board) => {
    const before = await seconds();
    const danger = await page.evaluate((given) => window.odds.play(...given), [kinds, fights, seed, board]);
    return { ...danger, seconds: (await seconds()) - before };
  };
}

const KINDS = FOES.map((name) => name.toLowerCase());
const [WARM_UP, ROUNDS] = [3, 9];

/** Runs each job in turn, round after round, and gives each one's figures once the code is warm. */
async function turnAbout(...jobs) {
  const figures = jobs.map(() => []);
  for (let round = -WARM_UP; round < ROUNDS; round++)
    for (const [at, job] of jobs.entries()) {
      const figure = await job(round);
      if (round >= 0) figures[at].push(figure);
    }
  return figures;
}

const median = (values) => percentile(values, 0.5);

test('the rate of fights, beside format 2’s', async ({ context }) => {
  const rate = (play, many) => async (seed) => {
    const { fights, seconds } = await play(KINDS, many, seed);
    return fights / seconds;
  };
  const [now, then] = await turnAbout(rate(await oddsIn(context), 1000), rate(await oddsIn(context, FORMAT_2), 200));
  const ratios = now.map((each, round) => each / then[round]);
  const spread = [0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2)).join(' to ');
  const detail = `${Math.round(median(now))} a second against ${Math.round(median(then))}; spread ${spread}`;
  printAtLeast('Fights of 4 heroes and 8 foes ÷ format 2', median(ratios), 5, '×', detail);
});

test('the cost of a turn among many foes', async ({ context }) => {
  const play = await oddsIn(context);
  const cost = (kinds, many) => async (seed) => {
    const { fights, turns, seconds } = await play(kinds, many, seed);
    return (1e6 * seconds) / (fights * turns);
  };
  const crowd = Array(12).fill(KINDS).flat();
  const first = async (seed) => 1000 * (await play(crowd, 1, seed)).seconds;
  const [many, few, firsts] = await turnAbout(cost(crowd, 1000), cost(KINDS, 1000), first);
  const detail = `${median(many).toFixed(1)} µs against ${median(few).toFixed(1)} µs`;
  print('A turn among 96 foes ÷ among 8', median(many) / median(few), 1.2, '×', detail);
  print('First odds for 96 foes', median(firsts), 1000, ' ms');
});

test('fights on the board', async ({ context }) => {
  const play = await oddsIn(context);
  const [small, large] = [emptyBoard('small'), emptyBoard('large', { at: [0, 0], width: 26, height: 19 })];
  const crowd = Array(12).fill(KINDS).flat();
  const job = (kinds, many, board) => (seed) => play(kinds, many, seed, board);
  const [plain, few, many] = await turnAbout(job(KINDS, 600), job(KINDS, 600, small), job(crowd, 10, large));
  const rate = (all) => median(all.map(({ fights, seconds }) => fights / seconds));
  const detail = `${Math.round(rate(few))} a second against ${Math.round(rate(plain))}`;
  printAtLeast('Fights on the board ÷ without it', rate(few) / rate(plain), 0.5, '×', detail);
  const turn = (all) => median(all.map(({ fights, turns, seconds }) => (1e6 * seconds) / (fights * turns)));
  // It has 6.9 times the squares and 12 times the foes.
  print(
    'A turn in 26×19 with 96 foes ÷ 9×8 with 8',
    turn(many) / turn(few),
    6.9,
    '×',
    `${Math.round(turn(many))} µs against ${Math.round(turn(few))} µs`,
  );
});
