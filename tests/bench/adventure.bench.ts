// Prints figures and asserts no time.

import { leversOf } from '../../src/rules/crypt-master/dungeon/dungeon.fixture';
import { expect, test } from '../support/player';
import { interleaved } from './measure';
import { print, printRatio } from './print';

test('an adventure’s page, at 100 rooms and at 10', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    for (const count of [10, 100])
      await game.act({ on: 'phone', type: 'adventure', id: `a${count}`, body: leversOf(count) });
  }, 'adventures/a10');
  await expect(player.button('Add room')).toBeVisible();
  const opening = (count) => async () => {
    await player.open('adventures');
    await player.button('New adventure').waitFor();
    return page.evaluate(async (rooms) => {
      const start = performance.now();
      location.hash = `#/adventures/a${rooms}`;
      while (document.querySelectorAll('li.room').length !== rooms) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    }, count);
  };
  const [large, small] = await interleaved(6, [opening(100), opening(10)]);
  printRatio('An adventure’s page: 100 rooms ÷ 10', large, small, 10);
  print('An adventure’s page of 100 rooms, slowest', Math.max(...large), 1000, ' ms');
});
