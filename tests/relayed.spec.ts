import { withCommand } from './support/command';
import { blockWebRtc, expect, join, linkSays, setServers, tableLink, test } from './support/live';
import { FULL } from './support/matrix';
import { playerOn } from './support/player';
import { startRelay } from './support/relay';

/** Ann parries a zombie, kills it and is paid. `halfWay` runs between the blows. */
async function fight(gm, ann, halfWay) {
  const row = (name) =>
    gm.page.getByRole('list', { name: 'Turn order' }).getByRole('listitem').filter({ hasText: name });
  await gm.tap('Add foe');
  await gm.pick('Zombie', 'Done');
  await expect(row('Ann')).toBeVisible();
  await expect(ann.find('link', 'The fight: 2 standing')).toBeVisible();
  for (const phone of [gm, ann]) await phone.tableDice();
  await gm.press(gm.find('button', 'Attack', row('Zombie 1')));
  await gm.pick('Ann', 1);
  await ann.act('Defend against 1', 1);
  await ann.act('Attack', 'Zombie 1', 1);
  await gm.act('Defend against 1', 0);
  await ann.says('takes 1 (1 HP left)');
  await halfWay();
  await ann.act('Attack', 'Zombie 1', 1);
  await gm.act('Defend against 1', 0);
  await ann.says('Zombie 1 dies');
  await gm.tableDice(false);
  await gm.tap('End fight');
  await gm.pick('End fight');
  await ann.says('25 EXP');
}

test(
  'with no direct connection a fight goes through a strict relay, then the next',
  FULL,
  async ({ player: gm, otherPhone }) => {
    const relays = [await startRelay({ perMinute: 30 }), await startRelay({ perMinute: 30 })];
    const ann = await otherPhone();
    for (const phone of [gm, ann]) await blockWebRtc(phone);
    await ann.page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() - 90_000;
    });
    await setServers(gm, relays.map(({ url }) => url).join('\n'));
    await ann.startAs('Ranger', { name: 'Ann' });
    await join(ann, await tableLink(gm));
    for (const phone of [gm, ann]) await linkSays(phone, 'Live, through a relay');
    await fight(gm, ann, async () => {
      await relays[0].stop();
      relays[1].silence();
      for (const { page } of [gm, ann])
        await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    });
    // Only Ann's slow clock was refused, until she allowed for it.
    expect(new Set(relays.flatMap(({ refused }) => refused))).toEqual(new Set(['invalid: ephemeral event expired']));
    const items = relays.flatMap(({ events }) => events.flatMap(({ content }) => content.split(/[ .]/)));
    expect(items.map(atob).join()).not.toMatch(/Zombie|"Ann"|fingerprint/);
    await relays[1].stop();
  },
);

withCommand(test)('the command runs a whole table over plain http', FULL, async ({ command, browser }) => {
  const forPhones = `http://phone.test:${command.port}/`;
  const [gm, ann] = [
    playerOn(await browser.newPage(), `http://127.0.0.1:${command.port}/`),
    playerOn(await browser.newPage(), forPhones),
  ];
  // This command listens on loopback alone, so it has no address of its own for phones.
  await gm.page.route('**/address-for-phones', (route) => route.fulfill({ body: forPhones }));
  const [contacted, faults] = [new Set(), []];
  for (const { page } of [gm, ann]) {
    page.on('websocket', (socket) => contacted.add(socket.url()));
    page.on('pageerror', (error) => faults.push(error.message));
  }
  await blockWebRtc(ann);
  await ann.create('Ranger', { name: 'Ann' });
  expect(await ann.page.evaluate(() => [isSecureContext, crypto.subtle, navigator.locks])).toEqual([
    false,
    undefined,
    undefined,
  ]);
  const link = await tableLink(gm);
  expect(link).toContain(`${forPhones}#/join/`);
  await join(ann, link);
  await fight(gm, ann, async () => {
    await ann.page.reload();
    await linkSays(ann, 'Live, through a relay');
  });
  expect([...contacted]).toEqual(['127.0.0.1', 'phone.test'].map((name) => `ws://${name}:${command.port}/relay`));
  expect(faults).toEqual([]);
  for (const { page } of [gm, ann]) await page.close();
});
