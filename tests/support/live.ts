// The steps of linking phones, over real WebRTC and a relay on loopback.
import { test as base, expect } from './player';
import { startRelay } from './relay';

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await startRelay();
    await use(relay);
    await relay.stop();
  },
});

/** Only a host needs this: its link carries its servers to the players. */
export async function setServers(phone, relays = '', ice = '') {
  await phone.open('settings');
  await phone.field('Relays').fill(relays);
  await phone.field('STUN and TURN servers').fill(ice);
  await phone.field('STUN and TURN servers').blur();
  await expect.poll(() => phone.stored('ice')).toBe(JSON.stringify(ice));
}

/** Gives the link of the table that the phone hosts, and leaves it on the Table. */
export async function tableLink(phone) {
  await phone.open('table');
  await phone.page.locator('.table, .board-fight, .street').first().waitFor();
  // With no GM, hosting is in the adventure's menu.
  if (await phone.button('More for the adventure').isVisible()) await phone.tap('More for the adventure');
  await phone.tap('Host a table');
  const link = await phone.field('Table link').inputValue();
  await phone.pick('Close');
  return link;
}

export async function host(phone, relay) {
  await setServers(phone, relay.url);
  return tableLink(phone);
}

/** Joins with the hero in play, and ends on Play. */
export async function join(phone, link) {
  await phone.page.goto(link);
  await phone.tap('Join the table');
  await expect(phone.page).toHaveURL(/#\/play$/);
}

/** Waits for the header to say this: `Live`, or `Ann out of reach`. */
export const linkSays = (phone, text) =>
  expect(phone.button('Live table')).toHaveAccessibleName(new RegExp(`^Live table: ${text}`));

/** Stops the process behind a phone's page, as a locked screen does. Gives the function that wakes it. */
export async function freeze({ page }) {
  const session = await page.context().newCDPSession(page);
  // Only a trace says which process draws which frame.
  const events = [];
  const { frameTree } = await session.send('Page.getFrameTree');
  session.on('Tracing.dataCollected', ({ value }) => events.push(...value));
  await session.send('Tracing.start', {
    traceConfig: { includedCategories: ['disabled-by-default-devtools.timeline'] },
  });
  await Promise.all([
    new Promise((resolve) => session.once('Tracing.tracingComplete', resolve)),
    session.send('Tracing.end'),
  ]);
  const frames = events.flatMap(({ name, args }) => (name === 'TracingStartedInBrowser' ? args.data.frames : []));
  const { processId } = frames.find(({ frame }) => frame === frameTree.frame.id);
  process.kill(processId, 'SIGSTOP');
  return () => process.kill(processId, 'SIGCONT');
}

/** Told to use only TURN, and given none, WebRTC finds no address. */
export const blockWebRtc = ({ page }) =>
  page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor() {
        super({ iceTransportPolicy: 'relay' });
      }
    };
  });
