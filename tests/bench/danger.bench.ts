// Prints figures and asserts no time. The browser's CPU slowdown does not reach a worker, so none is applied.
import { test } from '../support/player';
import { percentile } from './measure';
import { print } from './print';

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
