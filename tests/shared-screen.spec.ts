import { faultsOn } from './support/access';
import { grid, square, standsAt } from './support/board';
import { withCommand } from './support/command';
import { blockWebRtc, expect, join, linkSays, test } from './support/live';
import { playerOn } from './support/player';
import { foes, newRoom } from './support/saved';
import { webKitWakeLock } from './support/stand-ins';

const SIZES = [
  [1280, 720],
  [1920, 1080],
  [1024, 768],
  [768, 1024],
];

/** All that the players do not know has `secret` in its name or its words, or is one of the Orc's figures. */
const ADVENTURE = {
  name: 'The Cellar',
  notes: 'A secret of the whole adventure',
  rooms: [
    {
      ...newRoom('hall', 'The hall', [
        { kindId: 'orc', kind: foes.orc, at: [1, 2], own: { HP: 987 } },
        { kindId: 'wolf', kind: foes.wolf, at: [5, 0], name: 'Secret wolf', lurking: true },
      ]),
      notes: 'A secret note',
      features: [{ id: 'pit', name: 'Secret pit', kind: 'trap', hidden: 'search', at: [4, 1] }],
      layout: { at: [0, 0], width: 6, height: 5, start: [0, 1].map((x) => [x, 4]) },
    },
    { ...newRoom('vault', 'Secret vault'), readAloud: 'A secret sight', layout: { at: [7, 0], width: 3, height: 3 } },
  ],
  exits: [{ id: 'secret-way', from: 'hall', to: 'vault', kind: 'door', secret: true, at: [5, 1] }],
};

/** Runs in the page. Gives its markup, and all that it has stored. */
async function everythingHeld() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('crypt-companion'));
  const stores = [...database.objectStoreNames].map((name) =>
    done(database.transaction(name).objectStore(name).getAll()),
  );
  const stored = JSON.stringify([await Promise.all(stores), { ...localStorage }, { ...sessionStorage }]);
  database.close();
  return { shown: document.body.innerHTML.replace(/ d="[^"]*"/g, ''), stored };
}

withCommand(test)(
  'a GM, two phones and a shared screen play a room, and the screen holds no secret',
  async ({ command, otherPhone }) => {
    const device = async (options) => playerOn((await otherPhone(options)).page, `http://127.0.0.1:${command.port}/`);
    const [gm, ann, cy] = [await device(), await device(), await device()];
    const screen = await device({ viewport: { width: 1280, height: 720 } });
    const faults = [];
    screen.page.on('pageerror', (error) => faults.push(error.message));
    await blockWebRtc(screen);
    await screen.page.addInitScript(webKitWakeLock);
    const code = screen.find('link', 'QR code');
    const order = screen.page.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
    await gm.startFrom(async (game) => {
      await game.act({ on: 'phone', type: 'adventure', id: 'cellar', body: ADVENTURE });
      await game.fight('veil');
    }, 'adventures/cellar/hall');

    // Two clicks on the laptop. The GM scans its code, and then the players scan the one that it shows next.
    await screen.open();
    await screen.tab('Table');
    await screen.press(screen.find('link', 'Be a shared screen'));
    await gm.page.goto(await code.getAttribute('href'));
    await gm.tap('Host a table on that screen');
    await expect(screen.find('heading', 'Scan to join')).toBeVisible();
    expect([screen.taps, await screen.page.evaluate(() => wakeLock.held())]).toEqual([2, 1]);
    for (const [phone, name, AGI] of [
      [ann, 'Ann', 20],
      [cy, 'Cy', 19],
    ]) {
      await phone.startFrom(async (game) => {
        const id = await game.create('Knight', { name });
        await game.hero('edit-stats', { own: { AGI, Move: 9, ATT: 30 } });
        await game.act({ on: 'phone', type: 'notes', id, text: 'A hero’s secret' });
      });
      await join(phone, await code.getAttribute('href'));
      await phone.tab('Table');
    }
    await expect(order).toHaveText([/Ann/, /Cy/]);

    await gm.open('adventures/cellar/hall');
    await gm.tap('Open room, The hall');
    await standsAt(screen, 'Orc 1', 'B3');
    await gm.nextTurn();
    await expect(code).toBeHidden();
    await ann.press(square(ann, /Orc 1, attack/));
    await expect(screen.result).toContainText('Orc 1');
    await expect(order.filter({ hasText: 'Cy' })).toHaveAttribute('aria-current', 'true');
    await cy.press(square(cy, 'A1'));
    await standsAt(screen, 'Cy', 'A1');

    for (const [width, height] of SIZES) {
      await screen.page.setViewportSize({ width, height });
      for (const part of [grid(screen), order.last(), screen.result]) await expect(part).toBeInViewport({ ratio: 1 });
      expect(await order.first().evaluate((row) => Number.parseFloat(getComputedStyle(row).fontSize))).toBeGreaterThan(
        24,
      );
    }
    expect(await faultsOn(screen.page)).toEqual([]);
    const { shown, stored } = await screen.page.evaluate(everythingHeld);
    expect(shown).not.toMatch(/secret|wolf|\b9[678]\d\b/i);
    // It has its own key to the table, and nothing of the game.
    expect(stored.replace(/"secret":|"phoneSecret"/g, '')).not.toMatch(/secret|orc|wolf|hall|"Ann"/i);
    expect((await gm.page.evaluate(everythingHeld)).stored).toContain('Secret vault');

    await screen.page.goto(screen.url);
    await standsAt(screen, 'Cy', 'A1');
    await gm.tap('Live table');
    await gm.pick('End the table', 'End the table');
    await linkSays(ann, 'The host has ended');
    await expect(screen.button('Show another table')).toBeVisible();
    expect(faults).toEqual([]);
  },
);
