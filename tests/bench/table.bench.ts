// Seven phones at one table, over real WebRTC and a relay on loopback. docs/speed.md gives the method.
import { LINKING, launching } from '../support/browser';
import { expect, host, join, linkSays, test } from '../support/live';
import { heapOf, percentile } from './measure';
import { print } from './print';

test.use({ launchOptions: launching(...LINKING) });

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const [EVENINGS, ACTIONS_AN_EVENING] = [10, 300];

/** Notes, by the clock that all pages share, each frame in which a part of the page has changed. */
const watch = ({ page }, selector) =>
  page.evaluate((within) => {
    const text = () => document.querySelector(within).textContent;
    window.changed = () =>
      new Promise((resolve) => {
        const before = text();
        const watcher = new MutationObserver(() => {
          if (text() === before) return;
          watcher.disconnect();
          requestAnimationFrame(() => {
            const { port1, port2 } = new MessageChannel();
            port1.onmessage = () => resolve(performance.timeOrigin + performance.now());
            port2.postMessage(null);
          });
        });
        watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      });
  }, selector);

/** Gives when it tapped, and when the result showed. */
const tap = ({ page }, selector) =>
  page.evaluate(async (button) => {
    const shown = window.changed();
    const start = performance.timeOrigin + performance.now();
    document.querySelector(button).click();
    return [start, await shown];
  }, selector);

const hurtOrHeal = (turn) => `[aria-label="${turn % 2 ? 'Heal' : 'Hurt'} 1"]`;

test('seven phones', async ({ player: gm, otherPhone, relay }) => {
  const link = await host(gm, relay);
  const players = [];
  for (const name of NAMES) {
    const phone = await otherPhone();
    await phone.create('Barbarian', { name });
    await join(phone, link);
    await watch(phone, 'output');
    players.push(phone);
  }
  const [ann, watcher] = players;
  await watcher.tab('Table');
  await expect(watcher.page.getByRole('list', { name: 'Turn order' })).toContainText('Flo');
  await watch(watcher, '[aria-label="Turn order"]');

  const [own, other] = [[], []];
  for (let turn = 0; turn < 200; turn++) {
    await watcher.page.evaluate(() => {
      window.next = window.changed();
    });
    const [start, shown] = await tap(ann, hurtOrHeal(turn));
    own.push(shown - start);
    other.push((await watcher.page.evaluate(() => window.next)) - start);
    await gm.page.waitForTimeout(150);
  }
  const [here, there] = [own, other].map((times) => percentile(times, 0.95));
  print(
    'A tap on another phone ÷ on its own, 95th',
    there / here,
    2,
    '×',
    `${Math.round(there)} ms against ${Math.round(here)} ms`,
  );

  const rejoins = [];
  for (let reload = 0; reload < 10; reload++) {
    await watcher.page.reload({ waitUntil: 'commit' });
    await linkSays(watcher, 'Live');
    rejoins.push((await watcher.page.evaluate(() => performance.now())) / 1000);
  }
  print('Live again after a reload, slowest of 10', Math.max(...rejoins), 5, ' s');

  await watcher.tab('Play');
  await watch(watcher, 'output');
  await gm.tap('Add foe');
  await gm.pick('Orc', 'Done');
  await watch(gm, 'output');
  await gm.page.evaluate(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (data) {
      window.sent = (window.sent ?? 0) + data.byteLength;
      send.call(this, data);
    };
  });
  /** All that the host sends a phone that has just reloaded is all that the table shares. */
  async function sharedBytes() {
    await gm.page.waitForTimeout(1000);
    await gm.page.evaluate(() => {
      window.sent = 0;
    });
    await watcher.page.reload();
    await linkSays(watcher, 'Live');
    await gm.page.waitForTimeout(1500);
    await watch(watcher, 'output');
    return gm.page.evaluate(() => window.sent);
  }
  const evenings = [];
  for (let evening = 1; evening <= EVENINGS; evening++) {
    for (let turn = 0; turn < ACTIONS_AN_EVENING / 7; turn++) {
      await tap(gm, 'button.next-turn');
      for (const phone of players) await tap(phone, '.roll-buttons button');
    }
    if (evening === 2 || evening === EVENINGS) evenings.push([await sharedBytes(), await heapOf(gm.page)]);
  }
  const [[earlySize, earlyHeap], [size, heap]] = evenings;
  print('What the table shares, evening 10 ÷ 2', size / earlySize, 1.2, '×', `${Math.round(size / 1000)} kB`);
  print('The host’s heap growth, evening 2 to 10', (heap - earlyHeap) / 1e6, 5, ' MB');
});
