import { layoutFaultsOn, SIZES } from './support/layout';
import { FULL } from './support/matrix';
import { expect, test } from './support/player';

/** Whether the words are drawn in full, as opposed to being kept for a screen reader. */
const isShown = (words) =>
  words.evaluate((part) => {
    const [box, panel] = [part.getBoundingClientRect(), part.closest('.result').getBoundingClientRect()];
    return box.height > 8 && part.scrollHeight <= part.clientHeight + 1 && box.bottom <= panel.bottom;
  });

async function fitsEverywhere({ page, result, button }, ...followUps) {
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    expect(await layoutFaultsOn(page), name).toEqual([]);
    expect(await isShown(result.locator('strong')), `the headline, ${name}`).toBe(true);
    const foremost = result.locator('.news:has(b), .report:not(:has(.news b)) .sentence');
    expect(await isShown(foremost), `the sentence, ${name}`).toBe(true);
    for (const each of [...followUps, 'Details', 'Next turn', 'Hurt 1'])
      await expect(button(each), name).toBeInViewport({ ratio: 1 });
  }
}

test('a wound, a turn with poison and disease, and a death each fit every phone', FULL, async ({ player }) => {
  await player.startAs('Wizard', { race: 'Dwarf', mana: [1, 1], tableDice: true });
  await player.act('Defend', '1 skull', 0);
  await fitsEverywhere(player, 'Resist poison', 'Resist disease');
  for (const ailment of ['Poisoned', 'Diseased']) await player.act(ailment);
  await player.nextTurn(11, 11, 11);
  await fitsEverywhere(player);
  await player.act('Defend', '9 skulls', 0);
  await player.says('dies');
  await fitsEverywhere(player, 'A mistake? Undo');
});

test('the working is one tap away, and the same result twice is visibly new', async ({ player }) => {
  await player.startAs('Knight', { tableDice: true });
  await player.act('STR', 7);
  await expect(player.result).not.toContainText('#');
  await player.act('STR', 7);
  await expect(player.result.getByText('×2')).toBeVisible();
  await player.act('Defend', '2 skulls', 1);
  await player.tap('Details');
  await expect(player.dialog.getByText('DEF: Knight 1 + ')).toBeInViewport({ ratio: 1 });
  await expect(player.find('button', 'Correct combat die: white shield', player.dialog)).toBeVisible();
});

test('a refusal leaves the last result’s die and its follow-ups in place', async ({ player }) => {
  await player.startAs('Wizard', { mana: [1, 1], tableDice: true });
  await player.act('Defend', '1 skull', 0);
  await player.act('Restore 1 mana');
  await player.says('Not done');
  await fitsRefusal(player);
  await player.act('Correct combat die', 1);
  await player.meter('Hit points', 4);
  await expect(player.result).not.toContainText('Not done');
});

async function fitsRefusal({ page, result, button }) {
  for (const [name, size] of Object.entries(SIZES)) {
    await page.setViewportSize(size);
    expect(await layoutFaultsOn(page), name).toEqual([]);
    await expect(result.locator('strong')).toHaveText('Not done');
    for (const words of ['.sentence', 'strong']) expect(await isShown(result.locator(words)), name).toBe(true);
    for (const each of ['Resist poison', 'Correct combat die']) await expect(button(each)).toBeInViewport({ ratio: 1 });
  }
}

test('a headline that is cut short keeps its total in view', async ({ player, page }) => {
  await player.startAs('Wizard', { mana: [4, 5], tableDice: true });
  await player.act('Cast Mana Bolt', 5, 4, 6, 6);
  await page.setViewportSize(SIZES.smallest);
  await page.locator('.headline').evaluate((headline) => {
    headline.textContent = 'Aldous the Unready, Berengaria of the Nine Bells, Cy and Dunstan are attacked'.repeat(2);
  });
  await expect(page.locator('.result')).toHaveAttribute('data-fit', /abridged/);
  await expect(player.result.getByText('12 damage', { exact: true })).toBeInViewport({ ratio: 1 });
});

test('one hero’s follow-ups stay off another’s Play', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.tableDice();
    await game.create('Thief');
    await game.create('Knight');
  });
  await player.act('Defend', '1 skull', 0);
  await player.tap('Switch to Thief');
  await expect(player.button('Resist poison')).toBeHidden();
  await player.tap('Switch to Knight');
  await expect(player.button('Resist poison')).toBeVisible();
});

test('in the dice tray, the biggest number is the answer', async ({ player, page }) => {
  await player.tableDice();
  await player.open('dice');
  await player.field('Dice').fill('d12+2');
  await player.act('Roll', 10);
  const height = async (part) => (await part.boundingBox()).height;
  await expect(player.result.locator('strong')).toHaveText('12');
  expect(await height(player.result.locator('strong'))).toBeGreaterThan(
    1.5 * (await height(page.locator('.rolls text'))),
  );
});

test('in a fight Play drops gold and EXP and moves no button, and draws no always-on ability', async ({
  player,
  page,
}) => {
  await player.startAs('Knight');
  await expect(player.button('Gold')).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('Champion of the King');
  const places = () => Promise.all(['Poisoned', 'STR', 'Attack'].map((name) => player.button(name).boundingBox()));
  const before = await places();
  await player.nextTurn();
  for (const name of ['Gold', 'Experience']) await expect(player.button(name)).toBeHidden();
  expect(await places()).toEqual(before);
});

test('Add effect offers what is likely, Minor Bless always, and finds the rest', async ({ player }) => {
  await player.startAs('Thief', { level: 7 });
  await player.act('Poisoned');
  await player.tap('Add effect');
  await expect(player.find('button', 'Minor Bless', player.dialog)).toBeInViewport();
  expect(await player.dialog.getByRole('button').count()).toBeLessThanOrEqual(20);
  await player.dialog.getByRole('searchbox').fill('wall of sl');
  await expect(player.find('button', 'Resist Wall of Sleep', player.dialog)).toBeInViewport();
  await player.dialog.getByRole('searchbox').fill('zzz');
  await expect(player.dialog).toContainText('Nothing has that name');
});

test('a new player sees the name and How to play, and Defend shows its skulls, with no scrolling', async ({
  player,
  page,
}) => {
  await player.open();
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    for (const part of [player.field('Name'), player.find('link', 'How to play')])
      await expect(part).toBeInViewport({ ratio: 1 });
  }
  await player.tap('Create hero');
  await player.tap('Defend');
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expect(player.button('3 skulls')).toBeInViewport({ ratio: 1 });
  }
});
