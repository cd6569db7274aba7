// Prints figures and asserts no time.
import { expect, test } from '../support/player';
import { foes, newRoom } from '../support/saved';
import { interleaved } from './measure';
import { print, printRatio } from './print';

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Rooms of 20 features and three foes, in a row, where a lever in each unlocks the next. */
const adventureOf = (count) => ({
  name: `${count} rooms`,
  rooms: many(count, (n) => ({
    ...newRoom(
      `r${n}`,
      '',
      many(3, () => ({ kindId: 'goblin', kind: foes.goblin, own: { HP: 1 + n } })),
    ),
    layout: { at: [2 * (n % 13), 2 * Math.floor(n / 13)], width: 2, height: 2 },
    features: many(20, (f) => ({
      id: `r${n}f${f}`,
      name: `Lever ${f}`,
      kind: 'lever',
      needs: f > 0 ? [`r${n}f${f - 1}`] : undefined,
      success: f === 19 && n + 1 < count ? { opens: [`x${n}`] } : undefined,
    })),
  })),
  exits: many(count - 1, (n) => ({ id: `x${n}`, from: `r${n}`, to: `r${n + 1}`, kind: 'door', locked: true })),
});

test('an adventure’s page, at 100 rooms and at 10', async ({ player, page }) => {
  await player.startFrom(async (game) => {
    for (const count of [10, 100])
      await game.act({ on: 'phone', type: 'adventure', id: `a${count}`, body: adventureOf(count) });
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
