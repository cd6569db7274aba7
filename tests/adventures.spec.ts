import { faultsOn } from './support/access';
import { expect, test } from './support/player';
import { offlineReady } from './support/site';

test.use({ serviceWorkers: 'allow' });

test('a GM with no hero prepares a room, sees its odds offline, and hands it over', async ({
  player,
  page,
  otherPhone,
}) => {
  await player.open();
  await page.getByRole('link', { name: "I'm the GM" }).click();
  await player.find('link', 'Adventures').click();
  await player.act('New adventure');
  await player.field('Title').fill('The <b>Mill</b>');
  await player.tap('Add room');
  await player.field('Room name').fill('Cellar');
  await player.field('Read aloud').fill('It drips.');
  await player.field('GM notes').pressSequentially('Rats.');
  await expect.poll(() => player.stored('drafts')).toContain('Rats.');
  await offlineReady(page);
  await page.context().setOffline(true);
  await page.reload();
  await expect(player.field('GM notes')).toHaveValue('Rats.');
  await expect(player.button('Undo Edit GM notes')).toBeVisible();

  await player.act('Add foe', 'Ettin', 'Done');
  const main = page.getByRole('main');
  await expect(main).toContainText(/Party wins >?\d+%/);
  await expect(main).toContainText('a sample party');
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await faultsOn(page)).toEqual([]);
  await player.tap('Edit Ettin');
  await player.field('Name').fill('Hob and Nob');
  await player.field('HP').fill('12');
  await player.find('checkbox', 'Boss').check();
  await player.until(() => player.pick('Save'));
  await player.tap('Add trap or lock');
  await player.field('Damage').fill('lots');
  await player.pick('Save');
  await expect(player.dialog.getByRole('alert')).toContainText('“lots” is not a die');
  expect(await faultsOn(page)).toEqual([]);
  await player.field('Damage').fill('1d4');
  await player.until(() => player.pick('Save'));
  await player.tap('Treasure');
  await player.field('Gold').fill('2d6 + 10 gp');
  await player.until(() => player.pick('Add an item', 'Save'));
  await expect(main).toContainText('2d6+10 GP and Healing Potion');
  await player.tap('Share');
  const link = await player.field('Link').inputValue();

  // Moving between rooms leaves no trail, even after a dialog.
  await player.pick('Close');
  await player.tap('Add room');
  await expect(player.field('Read aloud')).toHaveValue('');
  await page.goBack();
  await expect(page).toHaveURL(/#\/adventures$/);

  const other = await otherPhone();
  await other.page.goto(link);
  await other.tap('Accept');
  await expect(other.find('link', 'The <b>Mill</b>')).toBeVisible();
  await other.open('play');
  await expect(other.button('Create hero')).toBeVisible();
  await other.page.goto(other.url);
  await expect(other.page).toHaveURL(/#\/table$/);
  await other.act('Open room, Cellar');
  await expect(other.page.getByRole('list', { name: 'Turn order' })).toContainText(/Hob and Nob.*12\/12/);
  await expect(other.page.getByRole('main')).toContainText('It drips.');
});

test('a GM draws two rooms with one thumb, fills one, prints them, and sends the file without the run', async ({
  player,
  page,
  otherPhone,
}) => {
  const map = page.getByRole('img', { name: /^Map of/ });
  /** Taps a square of the board. */
  const tapSquare = (x, y) =>
    player.until(async () => {
      const point = await map.evaluate(
        (svg, at) => new DOMPoint(...at.map((each) => each * 20 + 10)).matrixTransform(svg.getScreenCTM()).toJSON(),
        [x, y],
      );
      await page.mouse.click(point.x, point.y);
    });
  await player.startAs('Knight', { name: 'Kay' });
  await player.open('adventures');
  await player.act('New adventure');
  await player.act('Add room');
  await player.act('Duplicate room');
  await player.find('link', 'Edit the map').click();
  await tapSquare(6, 6);
  await player.act('Wider');
  await player.act('Left');
  await expect(map).toHaveAccessibleDescription(/Room 1, Room 1: 6 by 4 squares/);
  await page.getByRole('combobox', { name: 'Room' }).selectOption({ index: 1 });
  await tapSquare(11, 6);
  await player.tap('Inside');
  await tapSquare(9, 7);
  await expect(map).toHaveAccessibleDescription(/Door west to room 1 at A4/);
  await player.tap('Chest');
  await player.tap('Right');
  await player.tap('Put it on B4');
  await player.until(() => player.pick('Save'));
  await expect(map).toHaveAccessibleDescription(/Chest at B4/);
  expect(await faultsOn(page)).toEqual([]);

  await player.tap('Back to the adventure');
  await player.act('Fill this room', 'Fair');
  await player.says(/Add .*Fair/);
  await expect(page.getByRole('main')).toContainText(/Party wins >?\d+%/);
  await player.find('link', 'Print').click();
  await player.find('radio', 'Rooms').check();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('navigation')).toBeHidden();
  // Six squares and the margin for the walls, at 25 mm each.
  expect((await map.first().boundingBox()).width / (96 / 25.4)).toBeCloseTo(6.4 * 25, 0);
  await page.emulateMedia({ media: 'screen' });

  await player.tap('Back to the adventure');
  await player.act('Open room, Room 2');
  await page.goBack();
  await player.tap('Share');
  const download = page.waitForEvent('download');
  await player.pick('Send as a file');
  const other = await otherPhone();
  await other.open('receive');
  await other.page.getByLabel('Open a file').setInputFiles(await (await download).path());
  await other.tap('Accept');
  await expect(other.find('link', 'Untitled adventure')).toHaveText(/2 rooms · next: Room 1/);
});
