import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { COMMAND } from '../support/command';
import { expect, setServers, tableLink } from '../support/live';
import { RELAY, STUN, TURN, test } from './fixtures';
import { newRouter } from './topology';

const [DIRECT, RELAYED] = ['Live, direct', 'Live, through a relay'];

/** Prints how long it took, and gives that in seconds. */
async function timed(what, steps) {
  const start = performance.now();
  await steps();
  const seconds = (performance.now() - start) / 1000;
  console.log(`    ${what}: ${seconds.toFixed(1)} s`);
  return seconds;
}

/** Unlike `expect`, this looks at every frame. */
const untilText = (phone, selector, text) =>
  phone.page.waitForFunction(
    ([within, wanted]) => document.querySelector(within)?.textContent.includes(wanted),
    [selector, text],
    { timeout: 60_000 },
  );

const linkSays = (phone, text) => untilText(phone, 'header', text);

async function joinAndAct(gm, ann, link, route) {
  await ann.create('Knight', { name: 'Ann' });
  await ann.page.goto(link);
  await untilText(ann, 'main', 'Join the table');
  const joined = await timed('joined', () => Promise.all([ann.tap('Join the table'), linkSays(ann, 'Live')]));
  expect(joined).toBeLessThan(10);
  await untilText(gm, 'main', '7/7');
  // Long enough for a direct connection to open, if it can.
  await ann.page.waitForTimeout(route === RELAYED ? 10_000 : 0);
  for (const phone of [gm, ann]) await linkSays(phone, route);
  expect(
    await timed('an action showed', () => Promise.all([ann.tap('Hurt 1'), untilText(gm, 'main', '6/7')])),
  ).toBeLessThan(2);
}

async function tableOn(phoneAt, [gmAt, annAt], { ice = STUN, route, browser }) {
  const [gm, ann] = [await phoneAt(gmAt), await phoneAt(annAt, { browser })];
  await setServers(gm, RELAY, ice);
  await joinAndAct(gm, ann, await tableLink(gm), route);
  return [gm, ann];
}

const twoOn = (router) => [router.device(), router.device()];
const apart = (other) => [newRouter().device(), newRouter(other).device()];

const NETWORKS = {
  'one Wi-Fi network': [() => twoOn(newRouter()), { route: DIRECT }],
  'two homes': [apart, { route: DIRECT }],
  'Wi-Fi and mobile data': [() => apart({ mobile: true }), { route: RELAYED }],
  'Wi-Fi and mobile data, with TURN': [() => apart({ mobile: true }), { route: DIRECT, ice: TURN }],
  'Wi-Fi that filters multicast, with no STUN': [
    () => twoOn(newRouter({ multicast: false })),
    { route: RELAYED, ice: '' },
  ],
  'Firefox on mobile data': [() => apart({ mobile: true }), { route: RELAYED, browser: 'firefox' }],
  'Firefox in another home': [apart, { route: DIRECT, browser: 'firefox' }],
};
for (const [name, [devices, options]] of Object.entries(NETWORKS))
  test(name, ({ phoneAt }) => tableOn(phoneAt, devices(), options));

test('guest Wi-Fi, which later lets its clients meet', async ({ phoneAt }) => {
  const router = newRouter({ guest: true });
  const [gm, ann] = await tableOn(phoneAt, twoOn(router), { route: RELAYED });
  router.stopIsolating();
  await ann.page.waitForTimeout(25_000);
  await ann.act('Hurt 1');
  for (const phone of [gm, ann]) await linkSays(phone, DIRECT);
  await untilText(gm, 'main', '5/7');
});

test('sockets that die without closing', async ({ phoneAt }) => {
  const [home, mobile] = [newRouter(), newRouter({ mobile: true })];
  const devices = [home.device(), mobile.device()];
  const [gm, ann] = await tableOn(phoneAt, devices, { route: RELAYED });
  home.killSockets(devices[0]);
  const relinked = await timed('linked again, with the GM’s socket dead', async () => {
    await ann.page.reload();
    await linkSays(ann, RELAYED);
  });
  expect(relinked).toBeLessThan(30);
  await ann.page.waitForTimeout(10_000);
  mobile.killSockets(devices[1]);
  await ann.act('Hurt 1');
  const woken = await timed('caught up after waking', async () => {
    await ann.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await untilText(gm, 'main', '5/7');
  });
  expect(woken).toBeLessThan(5);
});

test('the command on a laptop, with no internet', async ({ phoneAt }) => {
  const [laptop, phone] = twoOn(newRouter({ offline: true }));
  const command = spawn('ip', ['netns', 'exec', laptop, process.execPath, COMMAND]);
  try {
    const [printed] = await once(command.stdout, 'data');
    const [forPhones] = /http:\/\/192\S+/.exec(printed);
    const [gm, ann] = [
      await phoneAt(laptop, { url: 'http://localhost:4173/' }),
      await phoneAt(phone, { url: forPhones }),
    ];
    const link = await tableLink(gm);
    expect(link).toContain(forPhones);
    await joinAndAct(gm, ann, link, DIRECT);
    await gm.tap('Live table');
    await gm.pick('Host a table');
    const screen = await phoneAt(laptop);
    await screen.page.goto(await gm.find('link', 'Open a shared screen').getAttribute('href'));
    await untilText(screen, '.screen-order', '6/7');
  } finally {
    command.kill();
  }
});

test.describe('pairing by two codes, at the speed of two people', () => {
  async function pair(gm, ann) {
    await ann.create('Knight', { name: 'Ann' });
    await gm.open('table');
    await gm.tap('Pair without internet');
    await gm.pick('I am the GM');
    const offer = await gm.field('Pairing code').inputValue();
    await gm.page.waitForTimeout(15_000);
    await ann.open(`join/${offer}`);
    await ann.tap('Join the table');
    const answer = await ann.field('Answer code').inputValue();
    await gm.page.waitForTimeout(45_000);
    await gm.field('Code or link').fill(answer);
    await gm.pick('Read the code');
    await linkSays(ann, DIRECT);
  }

  test('the GM’s phone is a hotspot with no mobile data', async ({ phoneAt }) => {
    const hotspot = newRouter({ offline: true });
    const camera = { args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'] };
    const gm = await phoneAt(hotspot.name, { ...camera, url: await localApp(hotspot.name) });
    const device = hotspot.device();
    await pair(gm, await phoneAt(device, { ...camera, url: await localApp(device) }));
  });

  test('two Firefoxes', async ({ phoneAt }) => {
    const [gm, ann] = twoOn(newRouter());
    await pair(await phoneAt(gm, { browser: 'firefox' }), await phoneAt(ann, { browser: 'firefox' }));
  });

  const commands = [];
  /** Stands in for the app that a phone has installed. */
  async function localApp(device) {
    commands.push(spawn('ip', ['netns', 'exec', device, process.execPath, COMMAND, '--host', '127.0.0.1']));
    await once(commands.at(-1).stdout, 'data');
    return 'http://127.0.0.1:4173/';
  }
  test.afterEach(() => commands.splice(0).map((command) => command.kill()));
});
