import { faultsOn } from './support/access';
import { layoutFaultsAtEverySize } from './support/layout';
import { expect, host, join, linkSays, setServers, tableLink, test } from './support/live';
import { FULL } from './support/matrix';
import { playerOn } from './support/player';
import { backUp, restoreFrom } from './support/saves';

const rows = (phone) => phone.dialog.getByRole('list', { name: 'Phones' }).getByRole('listitem');

test(
  'phones join by a link, come back after reloads, and are removed',
  FULL,
  async ({ player: gm, otherPhone, relay }) => {
    const [ann, bo] = [await otherPhone(), await otherPhone()];
    await setServers(gm, relay.url);
    await gm.tab('Table');
    await expect(gm.button('Host a table')).toBeVisible();
    await expect(gm.page.getByRole('main')).not.toContainText('127.0.0.1');
    expect(relay.connections()).toBe(0);
    await gm.tap('Host a table');
    await expect(gm.dialog).toContainText(`Hosting contacts 127.0.0.1:${relay.port} to link`);
    await gm.pick('Close');
    const link = await tableLink(gm);
    await ann.startAs('Knight', { name: 'Ann' });
    await join(ann, link);

    await bo.page.goto(link);
    await bo.tap('Create a hero');
    await bo.field('Name').fill('Bo');
    await bo.tap('Create hero');
    await expect(bo.find('checkbox', 'Bo')).toBeChecked();
    await bo.tap('Join');
    await linkSays(bo, 'Live');

    for (const phone of [ann, gm]) {
      await phone.page.reload();
      for (const each of [phone, ann, bo, gm]) await linkSays(each, 'Live, direct');
    }
    await gm.tap('Live table');
    await expect(rows(gm)).toHaveText([/^Host/, /^Ann Live/, /^Bo Live/]);
    // Only the host needs the relay now.
    await expect.poll(relay.connections).toBe(1);

    await bo.page.goto('about:blank');
    await linkSays(ann, 'Bo out of reach');
    await gm.pick('Remove Ann', 'Remove');
    await linkSays(ann, 'The host removed this phone');
    await ann.page.goto(link);
    await ann.tap('Join');
    await expect(ann.page.getByRole('alert')).toContainText('This code no longer works');
    await bo.open();
    await linkSays(bo, 'Live');
    await gm.open('table');
    await gm.tap('Live table');
    await gm.pick('Host a table');
    await join(ann, await gm.field('Table link').inputValue());
    await gm.pick('Close');

    await bo.page.goto('about:blank');
    await gm.tap('Live table');
    await gm.pick('End the table', 'End the table');
    await linkSays(ann, 'The host has ended the table');
    await expect(ann.button('Live table')).toHaveText('Ended');
    await expect.poll(() => gm.stored('endedTable')).toMatch(/"members":\[\{[^}]+"Bo"[^}]*\}\]/);
    await gm.page.reload();
    await expect(gm.page.getByRole('main')).toContainText('Bo may not know that the table ended');
    await bo.open();
    await linkSays(bo, 'The host has ended the table');
    await expect.poll(relay.connections).toBe(0);
  },
);

test('moving a hero to a phone with an older copy shows the difference, and loses nothing', async ({
  player: gm,
  otherPhone,
  relay,
}) => {
  const [ann, spare] = [await otherPhone(), await otherPhone()];
  const link = await host(gm, relay);
  await ann.startAs('Knight', { name: 'Ann', gold: 142 });
  await restoreFrom(spare, await backUp(ann));
  await spare.says('Restored');
  await join(ann, link);
  await ann.act('Hurt 1');
  await expect(gm.page.getByRole('main')).toContainText('6/7');
  await ann.page.close();
  await join(spare, link);
  await spare.tap('Move Ann here');
  await expect(spare.dialog).toContainText(/the table is newer.*7.*6/);
  expect([...(await faultsOn(spare.page)), ...(await layoutFaultsAtEverySize(spare.page))]).toEqual([]);
  await spare.pick('Use the table’s');
  await expect(spare.button('Move Ann here')).toBeHidden();
  await spare.act('Hurt 1');
  await expect(gm.page.getByRole('main')).toContainText('5/7');
  await gm.tap('Live table');
  await expect(rows(gm)).toHaveText([/^Host/, /^Ann’s old phone/, /^Ann Live/]);
});

test('one tab runs the table, and a lost relay is named', FULL, async ({ player, context, relay }) => {
  await host(player, relay);
  const second = playerOn(await context.newPage(), player.url);
  await second.open('table');
  await linkSays(second, 'Another tab');
  await second.tap('Live table');
  await second.pick('Use this tab');
  await linkSays(player, 'Another tab');
  await second.page.close();
  await linkSays(player, 'Live');
  await relay.stop();
  await player.tap('Live table');
  await expect(player.dialog.getByRole('alert')).toContainText('No relay is in reach');
});

test('a bad server or code is explained', async ({ player, page }) => {
  await setServers(player);
  await player.field('Relays').fill('relay.example');
  await player.field('Relays').blur();
  await expect(page.getByRole('alert')).toContainText('Not saved. “relay.example” is not a relay’s address');
  expect(await player.stored('relays')).toBe('""');
  await player.open('join/CT9-4-PCOA');
  await expect(page.getByRole('alert')).toContainText('newer than this one');
});

test('the test browser resolves no name, not even that of its own machine', async ({ page, site }) => {
  await expect(page.goto(`http://localhost:${site.port}/`)).rejects.toThrow('ERR_NAME_NOT_RESOLVED');
});
