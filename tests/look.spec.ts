import { faultsOn } from './support/access';
import { layoutFaultsOn } from './support/layout';
import { MATRIX, matrix } from './support/matrix';
import { expect, test } from './support/player';

test('a new player reads the abilities first, and the hero keeps an alignment and a colour', async ({
  player,
  page,
}) => {
  const missing = [];
  page.on('response', (response) => response.status() < 400 || missing.push(response.url()));
  await player.open();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('+2 attack dice, then DEF −2');
  await player.find('radio', 'Good').check();
  await player.find('radio', 'Thief').check();
  await expect(player.find('radio', 'Good')).toBeHidden();
  await expect(player.find('radio', 'Neutral')).toBeChecked();
  await player.find('radio', 'Evil').check();
  await player.tap('Create hero');
  await player.act('Gold', 7, 'Find');
  await player.act('Experience', 9, 'Gain');
  await expect(player.button('Gold')).toContainText('7 GP');
  await expect(player.button('Experience')).toContainText('9 EXP');
  await player.open('sheet');
  await player.act('Colour', 'Rose');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('Human Thief · evil');
  await expect(page.locator('html')).toHaveAttribute('data-colour', 'rose');
  expect(missing).toEqual([]);
});

test('a critical and a death are moments, and death dims Next turn and offers the Shrine', async ({ player, page }) => {
  const panel = page.locator('.result');
  const fill = () => player.button('Next turn').evaluate((button) => getComputedStyle(button).backgroundColor);
  await player.startAs('Knight', { tableDice: true });
  await player.act('STR', 1);
  await expect(panel).toHaveAttribute('data-moment', 'triumph');
  await player.act('STR', 2);
  await expect(panel).not.toHaveAttribute('data-moment');
  const [lit, place] = [await fill(), await player.button('STR').boundingBox()];
  await player.act('Change by any amount', 9, 'Hurt');
  await expect(panel).toHaveAttribute('data-moment', 'death');
  expect(await fill()).not.toBe(lit);
  expect(await player.button('STR').boundingBox()).toEqual(place);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await faultsOn(page)).toEqual([]);
  }
  await player.find('link', 'Shrine').click();
  await expect(page).toHaveURL(/#\/shrine$/);
});

test('Affordable follows mana, and each hero has a filter of their own', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.tableDice();
    await game.create('Cleric', { mana: [1] });
    await game.create('Mage Warrior', { mana: [1] });
  });
  await player.tab('Spells');
  await player.tap('Affordable');
  await expect(player.button('Cast Light')).toBeVisible();
  await player.act('Change by any amount', 4, 'Spend');
  await expect(player.button('Cast Light')).toBeHidden();
  await expect(player.button('Cast Mana Bolt')).toBeVisible();
  await player.menu();
  await player.pick('Cleric');
  await expect(player.button('Can cast')).toHaveAttribute('aria-pressed', 'true');
});

/** Whether a touch on the middle of it, with no scrolling, would land on it. */
const inReach = (locator) =>
  locator.evaluate((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test(
  'short phones, large text and a wide font leave words whole and the fight in reach',
  MATRIX,
  async ({ player, page }) => {
    const settings = [[375, 647], ...(matrix().isFull ? [[390, 780]] : []), [320, 568]].flatMap(([width, height]) =>
      // A phone's font never changes under an open page, so here it changes only along with the size.
      ['sans-serif', 'Verdana, "DejaVu Sans", monospace'].flatMap((font) =>
        ['100%', '130%', '160%', '200%'].map((size) => ({ width, height, size, font })),
      ),
    );
    const adopt = async ({ width, height, size, font }) => {
      await page.setViewportSize({ width, height });
      await page.evaluate((style) => Object.assign(document.documentElement.style, style), {
        fontSize: size,
        fontFamily: font,
      });
    };
    await player.open();
    for (const setting of settings) {
      await adopt(setting);
      expect.soft(await layoutFaultsOn(page), JSON.stringify(setting)).toEqual([]);
    }
    await player.create('Wizard');
    await player.button('Attack').waitFor();
    for (const setting of settings) {
      const where = JSON.stringify(setting);
      await adopt(setting);
      expect.soft(await layoutFaultsOn(page), where).toEqual([]);
      const needed = ['Hurt 1', 'Next turn', ...(setting.size === '100%' ? ['Attack', 'Defend'] : [])];
      for (const top of [0, 9999]) {
        await page.getByRole('main').evaluate((main, top) => main.scrollTo({ top }), top);
        for (const name of needed) expect.soft(await inReach(player.button(name)), `${name} ${where}`).toBe(true);
      }
    }
  },
);

test('every emblem is drawn, and a new one asks the network for nothing', async ({ player, page }) => {
  const widths = () => page.locator('svg.emblem:visible').evaluateAll((all) => all.map((svg) => svg.getBBox().width));
  await player.startAs('Knight');
  await player.tap('Hurt');
  await expect.poll(async () => Math.min(...(await widths()))).toBeGreaterThan(100);
  const asked = [];
  page.on('request', (request) => /emblem/.test(request.url()) && asked.push(request.url()));
  await player.tap('Next turn');
  await player.says('Turn 1');
  await expect(page.locator('.seal svg.emblem')).toBeVisible();
  expect(Math.min(...(await widths()))).toBeGreaterThan(100);
  expect(asked).toEqual([]);
});
