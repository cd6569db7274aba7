import { test as base, expect } from '@playwright/test';
import { saveTo } from './saved';
import { serve } from './site';

export { expect };

const startingWith = (name) =>
  typeof name === 'string' ? new RegExp(`^${name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?![\\p{L}\\d])`, 'u') : name;

/** Drives the app by roles and accessible names, as a screen reader would, and counts its taps. */
export function playerOn(page, url) {
  const dialog = page.locator('dialog[open]').last();
  const result = page.getByRole('status', { name: 'Result' });
  const find = (role, name, within = page) => within.getByRole(role, { name: startingWith(name) });
  let lastTouch = 0;
  const player = {
    page,
    url,
    dialog,
    result,
    find,
    taps: 0,
    button: (name) => find('button', name),
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    async open(path = 'play') {
      await page.goto(`${url}#/${path}`);
      await page.getByRole('main').waitFor();
      // The page can show a screen before the app has run. Only the app names it.
      await page.waitForFunction(() => document.title.includes('·'));
    },
    /** Opens the app for the first time, on the game that `play` saves. */
    async startFrom(play, path = 'play') {
      await saveTo(player, play);
      await player.open(path);
    },
    /** Starts on Play with one saved hero. It takes the options of `create`, and `tableDice`. */
    async startAs(heroClass, { tableDice, ...hero } = {}) {
      await player.startFrom(async (game) => {
        if (tableDice) await game.tableDice();
        await game.create(heroClass, hero);
      });
      await expect(page.getByRole('banner')).toContainText(hero.name ?? heroClass);
    },
    async press(locator) {
      player.taps++;
      await locator.click();
    },
    tap: (name) => player.press(find('button', name)),
    tab: (name) => player.press(page.getByRole('navigation').getByRole('link', { name })),
    /** Taps buttons in the open dialog, one after another. */
    async pick(...names) {
      for (const name of names)
        await player.press(find('button', typeof name === 'number' ? String(name) : name, dialog));
    },
    /** Does something, and waits for the result that it brings. */
    async until(action) {
      const text = async () => (await result.allTextContents()).join();
      const before = await text();
      await action();
      await expect.poll(text, { intervals: [10, 20, 50, 100] }).not.toBe(before);
    },
    /** Taps a button, answers its dialogs, and waits for the result. */
    act: (name, ...answers) =>
      player.until(async () => {
        await player.tap(name);
        await player.pick(...answers);
      }),
    /** Finds an effect by its name, and adds it. */
    async addEffect(name, ...answers) {
      await player.until(async () => {
        await player.tap('Add effect');
        await dialog.getByRole('searchbox').fill(name);
        await player.pick(name, ...answers);
      });
    },
    nextTurn: (...answers) => player.act('Next turn', ...answers),
    /** Two real touches on one spot, whatever lies there by the second. */
    async doubleTap(locator, apart = 120) {
      await locator.click({ trial: true });
      const { x, y, width, height } = await locator.boundingBox();
      const device = await page.context().newCDPSession(page);
      // The touches carry their own times, as a screen's do, so a busy machine cannot draw them apart.
      const start = Math.max(Date.now(), lastTouch + 1000);
      lastTouch = start + apart;
      for (const at of [start, lastTouch]) {
        const touch = (type, touchPoints) =>
          device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: at / 1000 });
        await touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }]);
        await touch('touchEnd', []);
        await page.waitForTimeout(apart);
      }
      await device.detach();
    },
    /** One row of the database's `meta` table, as JSON. */
    stored: (key) =>
      page.evaluate(async (name) => {
        const done = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const database = await done(indexedDB.open('crypt-companion'));
        const row = await done(database.transaction('meta').objectStore('meta').get(name));
        database.close();
        return JSON.stringify(row?.value ?? null);
      }, key),
    menu: () => player.tap(/, menu$/),
    async tableDice(on = true) {
      if (page.url() === 'about:blank') await player.open();
      const toggle = player.button('Table dice');
      if ((await toggle.getAttribute('aria-pressed')) !== String(on)) await toggle.click();
    },
    /** With `mana`, Table dice must be on, and these are the faces of the starting mana roll. */
    async create(heroClass, { race = 'Human', name = heroClass, level = 1, gold = 0, mana = [] } = {}) {
      await player.open('new');
      await find('radio', heroClass).check();
      await find('radio', race).check();
      await player.field('Name').fill(name);
      await player.field('Level').fill(String(level));
      await player.field('Starting gold').fill(String(gold));
      await player.tap('Create hero');
      await player.pick(...mana);
      await expect(page).toHaveURL(/#\/play$/);
      await expect(page.getByRole('banner')).toContainText(name);
    },
    meter: (name, value) =>
      expect(page.getByRole('meter', { name, exact: true })).toHaveAttribute('aria-valuenow', String(value)),
    says: (text) => expect(result).toContainText(text),
  };
  return player;
}

/** With its worker refused, the app fetches all its code at once. With one still installing, it loads only what is used. */
const keepInstalling = (context) =>
  context.addInitScript(() => {
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => undefined);
  });

export const test = base.extend({
  /** A page that is left open goes on using the CPU in later tests, and one that is slowed takes most of a core. */
  closeContexts: [
    async ({ browser }, use) => {
      await use();
      await Promise.all(browser.contexts().map((context) => context.close()));
    },
    { auto: true },
  ],
  context: async ({ context, serviceWorkers }, use) => {
    if (serviceWorkers === 'block') await keepInstalling(context);
    await use(context);
  },
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  /** Opens the app on another phone: a browser context with storage of its own. */
  otherPhone: async ({ browser, site, serviceWorkers }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext(options));
      if (serviceWorkers === 'block') await keepInstalling(contexts.at(-1));
      return playerOn(await contexts.at(-1).newPage(), site.url);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  /** Every test also fails on an uncaught error, a breach of the security policy or a request to another origin. */
  player: async ({ page, site }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
    page.on(
      'request',
      (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()),
    );
    await use(playerOn(page, site.url));
    expect(faults).toEqual([]);
  },
});
