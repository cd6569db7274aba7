import { faultsOn } from './support/access';
import { FULL } from './support/matrix';
import { expect, test } from './support/player';
import { foes, newRoom } from './support/saved';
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

test(
  'a GM draws two rooms with one thumb, fills one, prints them, and sends the file without the run',
  FULL,
  async ({ player, page, otherPhone }) => {
    const board = page.getByRole('grid', { name: 'Board' });
    const square = (name) => board.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
    const touch = await page.context().newCDPSession(page);
    const middleOf = async (name) => {
      const { x, y, width, height } = await square(name).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    };
    const drag = (from, to) =>
      player.until(async () => {
        await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await middleOf(from)] });
        await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await middleOf(to)] });
        await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      });
    await player.startAs('Knight', { name: 'Kay' });
    await player.open('adventures');
    await player.act('New adventure');
    await player.act('Add room');
    await player.act('Duplicate room');
    await player.find('link', 'Edit the map').click();
    await player.until(() => square('B2').click());
    await drag('C3', 'F6');
    await player.says(/Moved to E5/);
    await drag('I8', 'K8');
    await player.act('Narrower');
    await player.act('Left');
    // A stray tap moves nothing.
    await square('T16').click();
    await expect(board.getByRole('gridcell', { name: /Room 1/ })).toHaveCount(6 * 4);
    await expect(square('D5')).toHaveAccessibleName('D5, Room 1');
    await page.getByRole('combobox', { name: 'Room' }).selectOption({ index: 1 });
    await player.until(() => square('J5').click());
    await player.tap('Inside');
    await player.tap(/^Door$/);
    await player.until(() => square('A4').click());
    await expect(square('A4')).toHaveAccessibleName('A4, West door to room 1');
    await player.tap(/^Chest$/);
    await player.tap('Right');
    await player.tap('Put it on B4');
    await player.until(() => player.pick('Save'));
    await drag('B4', 'E4');
    await expect(square('E4')).toHaveAccessibleName('E4, Chest');
    await player.tap('Water');
    await drag('A1', 'E1');
    await expect(board.getByRole('gridcell', { name: /water/ })).toHaveCount(5);
    expect(await faultsOn(page)).toEqual([]);
    await player.act('Undo Change 5 squares');
    await expect(board.getByRole('gridcell', { name: /water/ })).toHaveCount(0);

    await player.tap('Back to the adventure');
    await player.act('Fill this room', 'Fair');
    await player.says(/Add .*Fair/);
    await expect(page.getByRole('main')).toContainText(/Party wins >?\d+%/);
    await player.find('link', 'Print').click();
    await player.find('radio', 'Rooms').check();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation')).toBeHidden();
    const millimetres = async (selector) => (await page.locator(selector).first().boundingBox()).width / (96 / 25.4);
    expect(await millimetres('td')).toBeCloseTo(25, 1);
    expect(await millimetres('.ruler')).toBeCloseTo(100, 1);
    // WebKit answers a page margin from any style sheet by enlarging the squares.
    const rules = () =>
      [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
    expect((await page.evaluate(rules)).filter((rule) => rule.includes('@page'))).toEqual([]);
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
  },
);

test(
  'a GM writes a boss with stages, a hinted door and a countdown, and finds them on paper and in play',
  FULL,
  async ({ player, page }) => {
    await player.startFrom(async (game) => {
      await game.create('Knight');
      const rooms = [newRoom('hall', 'Hall'), newRoom('den', 'Den', [{ kindId: 'orc', kind: foes.orc }])];
      const body = { name: 'Keep', rooms, exits: [{ id: 'door', from: 'hall', to: 'den', kind: 'door' }] };
      await game.act({ on: 'phone', type: 'adventure', id: 'keep', body });
    }, 'adventures/keep/den');
    const main = page.getByRole('main');
    const save = () => player.until(() => player.pick('Save'));
    await player.tap('Edit Orc');
    await player.field('Name').fill('Grisk');
    await player.field('HP').fill('4');
    await player.dialog.getByText('Stages, great blow, guard and job').click();
    await player.pick('Add a later stage');
    await player.field('What is told as it begins').fill('His helm splits.');
    await player.find('checkbox', 'A great blow').check();
    await player.field('Name of the blow').fill('Anvil');
    expect(await faultsOn(page)).toEqual([]);
    await save();
    await player.field('After the fight').fill('The forge cools.');
    await player.tap('Door to Hall');
    await player.field('Hint, from the other side').fill('Hammering.');
    await save();
    await page.getByText('Opening, goal').click();
    for (const look of ['Mine', 'Plain']) {
      await player.until(() => player.find('radio', look).click());
      await expect(player.find('radio', look)).toBeChecked();
    }
    await player.tap('Add countdown');
    await player.field('Name').fill('Patrol');
    await player.pick('Add a wandering foe');
    await player.dialog.getByRole('combobox', { name: 'Foe' }).selectOption('Goblin');
    await save();

    await player.open('adventures/keep/print/booklet');
    await expect(main).toContainText(
      /Patrol: 6 noise.*Coming in: Goblin.*Door to Den “Hammering.”.*Anvil.*Stage 2 begins at 2 damage: His helm splits.*The forge cools/,
    );
    await player.open('adventures/keep');
    await player.act('Open room, Hall');
    await expect(main).toContainText('Door to Den: Hammering.');
    await player.act('Open room, Den');
    await player.tap('More for the room');
    await player.pick('The room in full');
    await expect(player.dialog).toContainText(/Stage 2 begins at 2 damage.*Patrol: 6 noise/);
    await player.pick('Close');
    await player.act('Hurt 1, Grisk');
    await player.act('Hurt 1, Grisk');
    await player.says('His helm splits.');
  },
);
