// From first launch to a party's first dungeon, and the town between dungeons.

import { square } from './support/board';
import { FULL } from './support/matrix';
import { ending, readyParty, tapOneOf } from './support/no-gm';
import { expect, test } from './support/player';

const SLOW = { timeout: 90_000 };
const main = ({ page }) => page.getByRole('main');
const party = (player) => player.find('list', 'The party');
const room = (player) => player.find('region', 'The open room');

test('two taps from first launch put a party of four in the first room, and one Undo takes it back', async ({
  player,
  page,
}) => {
  await player.open();
  await player.tap('Play now');
  await player.doubleTap(player.button('Begin'));
  await expect(room(player)).toContainText('The Cellar');
  await expect(square(player, /Torvald|Tamsin|Keth|Ilyra/)).toHaveCount(4);
  await player.act('Undo');
  await player.open('play');
  await expect(page.getByRole('banner')).toContainText('No hero yet');

  await player.tap('Play now');
  await player.pick('Leave out Keth');
  await player.field('Name of the Knight').fill(' ');
  await player.pick('Begin');
  await player.field('Name of the Knight').fill('<b>Bo');
  await player.find('combobox', 'Class of <b>Bo').selectOption('Thief');
  await player.pick('Begin');
  await expect(square(player, /<b>Bo|Tamsin|Keth|Ilyra/)).toHaveCount(3);
  await player.open('heroes');
  await expect(main(player)).toContainText(/<b>Bo.*Thief/);
});

test('a better weapon in the pack is one tap away', async ({ player }) => {
  await player.startAs('Ranger');
  await player.act('Equip Shortbow');
  await expect(player.button('Attack 2')).toContainText('Shortbow');
  await expect(player.button('Equip')).toHaveCount(0);
});

test('town takes a level in two taps, pools gold, raises the dead, and leads to the next first room in two', async ({
  player,
  page,
}) => {
  test.slow();
  await player.startFrom(async (game) => {
    await readyParty(game, 70);
    await game.hero('exp', { actor: 'Kay', amount: 300 });
    await game.hero('hurt', { actor: 'Ann', amount: 5 });
    await game.hero('hurt', { actor: 'Cy', amount: 9 });
    await game.fight('end-adventure', { ending: 'feast' });
  }, 'table');
  await expect(ending(player)).toContainText('Cy fell there');
  await player.tap('To town');
  await player.act('Level up Kay', 'Gain the level');
  await player.says('Level 2');
  await player.act('Raise Cy');
  await expect(main(player)).toContainText('180 GP to spend');
  await player.act('Buy Small Helm for Ann');
  await expect(main(player)).toContainText('30 GP to spend');
  await player.act('Undo');
  await page.reload();
  await expect(main(player)).toContainText('180 GP to spend');
  await expect(main(player)).toContainText('Since the Fair');
  await expect(main(player)).not.toContainText('Someone drinks to Cy');
  await player.tap('Chronicle');
  await expect(player.dialog).toContainText(/The Fair goes on.*Cy fell there/);
  await player.pick('Close');
  await player.press(player.button('Follow').last());
  await expect(room(player)).toBeVisible(SLOW);
  await player.open('table/Ann');
  await player.meter('Hit points', 6);
});

test('one phone is offered a stand-in after a death, and told what to do after a wipe-out', async ({ player }) => {
  await player.startFrom(async (game) => {
    await readyParty(game, 0, ['Kay', 'Ann']);
    await game.hero('hurt', { actor: 'Ann', amount: 9 });
    for (const id of game.phone.scene.value.fight.seats) if (id.includes('.')) await game.fight('yield', { id });
  }, 'table');
  await player.act('Stand-in for Ann', 'Play on');
  await expect(player.button('Stand-in for')).toHaveCount(0);
  await expect(room(player)).toBeVisible();
  await player.act('Undo');
  await player.open('table/Kay');
  for (let left = 7; left > 0; left--) await player.act(/^Hurt 1$/);
  await player.open('table');
  await player.tap('Hear the ending');
  await expect(main(player)).toContainText('the Shrine raises the dead');
  await player.tap('To town');
  await expect(player.button('Follow')).toHaveCount(0);
  await expect(player.button('Play now')).toBeVisible();
  await player.act('Stand-in for Kay', 'Play on');
  await expect(player.button('Follow')).toHaveCount(3);
  await player.act('Undo');
  await player.act('Play now', 'Begin');
  await expect(player.page.getByRole('banner')).toContainText('Torvald');
});

/** Runs in the page: answers, strikes or walks at the nearest foe and says whether it did. */
function tapSomething() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (pattern) => all('[role=gridcell]').filter((cell) => pattern.test(cell.ariaLabel));
  const far = (a, b) =>
    Math.abs(a.ariaLabel.charCodeAt(0) - b.ariaLabel.charCodeAt(0)) +
    Math.abs(Number.parseInt(a.ariaLabel.slice(1), 10) - Number.parseInt(b.ariaLabel.slice(1), 10));
  const [foe] = named(/^\w+, (?!rock|chasm|.*(move here|Torvald|Tamsin|Keth|Ilyra)|water$)/);
  const [step] = foe ? named(/move here/).sort((a, b) => far(a, foe) - far(b, foe)) : [];
  const fighting = document.querySelector('.board-fight') ? [...named(/attack/), step] : [];
  const button = [
    ...all('dialog[open] .option, .waiting .primary, .next-turn.primary'),
    ...fighting,
    ...all('.board-fight .next-turn'),
  ].find(Boolean);
  button?.click();
  return Boolean(button);
}

const playOnBoard = (player) =>
  expect(async () => {
    if (!(await player.page.evaluate(tapSomething)))
      await player.page.locator('.explore button.room-tile').evaluateAll(tapOneOf);
    expect(await ending(player).isVisible()).toBe(true);
  }).toPass({ intervals: [100], timeout: 400_000 });

test('from first launch, through two dungeons and the town between them', FULL, async ({ player }) => {
  test.setTimeout(900_000);
  await player.open();
  await player.tap('Play now');
  await player.tap('Begin');
  await playOnBoard(player);
  await player.tap('To town');
  await expect(party(player).getByRole('listitem')).toHaveCount(4);
  // The dice are free, so even this dungeon can be lost.
  if (await player.button('Play now').isVisible()) await player.act('Stand-in for Torvald', 'Play on');
  else {
    await player.press(player.button('Level up').first());
    await player.until(() => player.pick('Gain the level'));
    await player.act('Buy');
  }
  await player.press(player.button('Follow').last());
  await expect(room(player)).toBeVisible(SLOW);
  await playOnBoard(player);
  await player.tap('To town');
  await player.tap('Chronicle');
  await expect(player.dialog.getByRole('region')).toHaveCount(2);
  await expect(player.dialog.getByRole('region').last()).toContainText('The Big Cheese');
});
