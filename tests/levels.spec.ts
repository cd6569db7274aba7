import { expect, host, join, test } from './support/live';
import { FULL } from './support/matrix';

const tapsOf = async (phone, play) => {
  const before = phone.taps;
  await play();
  return phone.taps - before;
};

test('a new table is offered the suggested levels by the result that earns one', async ({ player, page }) => {
  await player.startAs('Knight', { name: 'Brom' });
  await player.act('Experience', 2, 9, 9, 'Gain');
  await expect(player.button('Level up')).toBeHidden();
  await player.act('Experience', 4, 5, 1, 'Gain');
  await page.reload();
  await player.tap('Level up Brom');
  await expect(player.dialog).toContainText('Not in the book');
  await player.doubleTap(player.find('button', 'Gain the level', player.dialog));
  await player.says('HP +2');
  await player.meter('Hit points', 9);

  // The second level is due too, and this time the GM grants more.
  await player.act('Level up Brom', 'Choose other gains', 'More HP', 'Gain the level');
  await player.meter('Hit points', 12);
  await expect(player.button('Attack 4')).toBeVisible();
  await expect(player.button('Level up')).toBeHidden();
  await player.open('settings');
  await expect(page.getByRole('main').getByLabel(/^Suggested levels/)).toBeChecked();
});

test('Level up on a hero’s own screens is never another’s', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Thief');
    await game.hero('exp', { amount: 300 });
    await game.create('Knight');
  });
  await player.act('Hurt 1');
  await expect(player.button('Level up')).toBeHidden();
  await player.tap('Switch to Thief');
  await expect(player.button('Level up Thief')).toBeVisible();
});

test('a table that says no is not asked again', async ({ player }) => {
  await player.startAs('Thief');
  await player.act('Experience', 3, 0, 0, 'Gain');
  await player.act('Level up', 'No thanks');
  await expect(player.button('Level up')).toBeHidden();
  await player.open('table');
  await expect(player.button('Add foe')).toBeVisible();
  await expect(player.button('Use them')).toBeHidden();
});

test(
  'at a live table, the GM’s EXP is a level in two taps, and a dead hero’s player plays on',
  FULL,
  async ({ player: gm, otherPhone, relay }) => {
    const ann = await otherPhone();
    const link = await host(gm, relay);
    await gm.act('Use them');
    await ann.startAs('Ranger', { name: 'Ann' });
    await join(ann, link);
    const order = gm.page.getByRole('list', { name: 'Turn order' });
    await expect(order).toContainText('Ann');
    await gm.act('Add foe', 'Skeleton', 'Done');
    await gm.tap('More for the fight');
    await gm.pick('End fight');
    await gm.dialog.getByRole('textbox', { name: /EXP/ }).fill('300');
    await gm.pick('End fight');
    await ann.says('300 EXP');
    expect(await tapsOf(ann, () => ann.act('Level up Ann', 'Gain the level'))).toBe(2);
    await expect(order).toContainText('7/7');

    await gm.act('Add foe', 'King of Goblins', 'Done');
    await expect(order).toContainText('boss');
    await ann.act('Change by any amount', 9, 'Hurt');
    await ann.press(ann.find('link', 'Shrine'));
    await ann.tap('Play on with a stand-in');
    await ann.find('radio', 'Barbarian', ann.dialog).check();
    await ann.field('Name').fill('Wren');
    await ann.pick('Play on');
    await expect(ann.page).toHaveURL(/#\/play$/);
    await expect(ann.page.getByRole('banner')).toContainText('Wren');
    await ann.meter('Hit points', 10);
    await expect(order.getByRole('listitem').filter({ hasText: 'Wren' })).toContainText('10/10');
  },
);
