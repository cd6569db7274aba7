// Prints figures and asserts no time. docs/speed.md gives the method.
import { roomWith } from '../support/board';
import { playerOn, test } from '../support/player';
import { ALL_TAPS, interleaved, median, slowly, slowPage, timeTaps } from './measure';
import { print, printRatio } from './print';

const GOBLINS = [0, 1, 2, 3, 4, 5, 6, 7].map((x) => ['goblin', [x, 0], { HP: 99, ATT: 0 }]);

/** A slowed page, at a Knight's turn in a room of 9×8 with eight goblins on its far side. */
async function fightOn(browser, url, path) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const player = playerOn(await slowPage(context), url);
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await game.hero('edit-stats', { own: { AGI: 20, Move: 5, HP: 99 } });
    if (path === 'play') return;
    await game.act({ on: 'party', type: 'play-adventure', id: 'arena', body: roomWith(9, 8, ...GOBLINS) });
    await game.fight('next-turn');
  }, path);
  await player.page.waitForTimeout(3000);
  return player;
}

/** Taps a lit square, and takes the move back. */
const timeMove = (page, nth) =>
  page.evaluate(async (which) => {
    const text = () => document.querySelector('output').textContent;
    const tap = async (part) => {
      const [before, start] = [text(), await window.after(900)];
      const done = window.shown(() => text() !== before);
      part.click();
      return (await done) - start;
    };
    const lit = document.querySelectorAll('td.move');
    const time = await tap(lit[which % lit.length]);
    await tap(document.querySelector('[aria-label^="Undo"]'));
    return time;
  }, nth);

test('a tap on the board', async ({ browser, site }) => {
  const [board, play] = [await fightOn(browser, site.url, 'table'), await fightOn(browser, site.url, 'play')];
  let taps = 0;
  const [moves, plain] = await interleaved(40, [
    slowly(board.page, () => timeMove(board.page, 7 * taps++)),
    slowly(play.page, () => timeTaps(play.page, [ALL_TAPS[taps % ALL_TAPS.length]], [900])),
  ]);
  printRatio('A tap on the board ÷ on Play, median', moves, plain, 1.5, median);
});

test('frames while eight foes walk', async ({ browser, site }) => {
  const player = await fightOn(browser, site.url, 'table');
  const gaps = [];
  for (let round = 0; round < 7; round++) {
    const watching = player.page.evaluate(async () => {
      const isWalking = () => document.getAnimations().some(({ effect }) => effect.target.matches('.piece'));
      while (!isWalking()) await new Promise(requestAnimationFrame);
      // The first frame is the tap's own.
      const times = [await new Promise(requestAnimationFrame)];
      while (isWalking()) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, nth) => time - times[nth]);
    });
    await player.tap(round ? 'Play the foes' : 'End turn');
    gaps.push(...(await watching));
    await player.act('Undo');
  }
  const due = gaps.reduce((total, gap) => total + Math.max(1, Math.round((gap * 60) / 1000)), 0);
  print('Frames dropped while eight foes walk', (100 * (due - gaps.length)) / due, 5, '%', `of ${due}`);
});
