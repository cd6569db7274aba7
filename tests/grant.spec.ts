import { faultsOn } from './support/access';
import { expect, host, join, test } from './support/live';
import { FULL } from './support/matrix';

test('the GM reads a linked hero’s sheet, grants it things, and takes one back', async ({
  player: gm,
  otherPhone,
  relay,
}) => {
  const cy = await otherPhone();
  const link = await host(gm, relay);
  await cy.startAs('Cleric', { name: 'Cy' });
  await join(cy, link);
  await cy.act('Hurt 1');

  await gm.find('link', 'Cy').click();
  const sheet = gm.page.getByRole('region', { name: 'Cy' });
  await expect(sheet.getByRole('list', { name: 'To remember' })).toContainText('Peace Aura. Most monsters leave you');
  await expect(sheet).toContainText(/Human Cleric · level 1.*HP 3\/4/);
  await expect(sheet.getByRole('button', { name: /^(Hurt|Edit)/ })).toHaveCount(0);
  expect(await faultsOn(gm.page)).toEqual([]);
  await gm.act('Grant to Cy', 'Gold', 2, 5, 'Give');
  await cy.says('25 GP');
  await expect(sheet).toContainText('25 GP');
  await gm.find('link', 'Back to the order').click();

  gm.taps = 0;
  await gm.act('More for the fight', 'Grant', 'Full rest');
  expect(gm.taps).toBe(3);
  await cy.meter('Hit points', 4);
  await cy.act('STR');
  await gm.act('Undo Grant: Full rest');
  await cy.act('Take it back');
  await cy.meter('Hit points', 3);

  await gm.act('Add foe', 'Wolf', 'Wolf', 'Done');
  await gm.nextTurn();
  await expect(gm.button('Wolf 2 attacks Cy')).toContainText('Peace Aura');
  await gm.tableDice();
  await gm.act('Wolf 2 attacks Cy', 2);
  await expect(cy.button('Defend against 2')).toBeVisible();
});

test('a GM with no hero has the town, and notes that outlast a fight and a restart', FULL, async ({ player, page }) => {
  await player.open('table');
  await player.menu();
  await player.pick('Notes');
  await player.field('Notes').fill('The abbot <b>lies</b>.');
  await player.until(() => player.pick('Close'));
  await player.act('Add foe', 'Wolf', 'Done');
  for (const name of ['Pat', 'Brannoc', 'Ilyra']) {
    await player.tap('Add hero');
    await player.pick('A player on another phone');
    await player.field('Name').fill(name);
    await player.until(() => player.pick(/^Add$/));
  }
  await player.act('More for the fight', 'End fight', 'End fight and pay');
  await player.tap('More for the fight');
  await player.pick('Grant');
  await player.find('checkbox', 'Brannoc').uncheck();
  await player.pick('Item');
  await player.field('Item').fill('heal');
  await player.until(() => player.pick('Healing Potion'));
  await player.says('Tell Pat and Ilyra: add Healing Potion');

  await page.reload();
  await player.menu();
  await player.pick('Notes');
  await expect(player.field('Notes')).toHaveValue('The abbot <b>lies</b>.');
  await player.pick('Close');
  await player.menu();
  await player.find('link', 'Town').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Plate Mail' })).toContainText('700 GP resale 350');
  await player.find('link', 'Shrine').click();
  await player.act('Heal and cure');
  await player.says('Tell Pat, Brannoc and Ilyra: heal fully');
});
