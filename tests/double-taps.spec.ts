// Real touches, twice on one spot. A second `click` on a locator would follow its element, and miss the fault.
import { FULL } from './support/matrix';
import { expect, test } from './support/player';
import { logged, table } from './support/saves';
import { createRealmz, REALMZ_VIEWS, setScene, unfoldRoom, VIEWS } from './support/views';

/** Only these may take both taps. */
const COUNTING =
  /^(Hurt 1|Heal 1|(Spend|Restore) 1 mana|Raise|Lower|One die|Less |More (?!for)|Erase|Earlier|Later|(Left|Right|Up|Down|Narrower|Wider|Shorter|Longer)$|\d+$)|class \d|in the fight$/;

/** Marks a control of a kind not tried yet, going by its tag, classes and place. Gives its name. */
const markKind = (page) =>
  page.evaluate(() => {
    const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const kinds = new Map();
    for (const control of within.querySelectorAll('button:enabled, a, label:has([type="radio"], [type="checkbox"])')) {
      const kind = [
        control.tagName,
        control.className,
        control.parentElement.className,
        control.hasAttribute('data-counts'),
      ].join();
      const leaves = /Print|Back up|Send as|Download/.test(control.textContent) || control.ariaDisabled === 'true';
      if (control.checkVisibility() && !leaves && !kinds.has(kind) && !window.tried.has(kind)) kinds.set(kind, control);
    }
    const [[kind, control] = []] = kinds;
    document.querySelector('[data-next]')?.removeAttribute('data-next');
    control?.setAttribute('data-next', '');
    window.tried.add(kind);
    window.clicks = new Map();
    return control && (control.ariaLabel ?? control.textContent).trim();
  });

/** Every tap starts from the same saved game. */
async function walk(player, views) {
  const { page } = player;
  await page.evaluate(() => {
    window.tried = new Set();
    // A label hands its click on to its input, at the same instant.
    const note = ({ target, timeStamp }) => window.clicks?.set(timeStamp, target.closest('[data-next]') !== null);
    document.addEventListener('click', note, true);
  });
  const undo = page.getByRole('banner').getByRole('button', { name: /^Undo/ });
  const marks = async () => (await table(page, 'meta')).find(({ key }) => key === 'head').value.undo.length;
  // On the Table, the header leads with the room.
  await player.open('play');
  await page.locator('.play').waitFor();
  const [depth, hero] = [
    await marks(),
    await player
      .button(/, menu$/)
      .locator('b')
      .textContent(),
  ];
  async function putBack() {
    while (await player.dialog.isVisible()) await page.keyboard.press('Escape');
    if ((await marks()) > depth) await player.open('dice');
    while ((await marks()) > depth) await player.until(() => undo.click());
    if ((await marks()) < depth) await player.act('Redo');
    await player.tableDice();
    if ((await player.button(/, menu$/).textContent()).startsWith(hero)) return;
    await player.menu();
    await player.pick(hero);
  }
  let tried = 0;
  for (const [path, dialogs] of views) {
    for (const [opener, ...further] of [[], ...dialogs]) {
      for (let more = true; more; await putBack()) {
        await player.open(path);
        await page.locator('main > :not(h1)').first().waitFor();
        await unfoldRoom(page);
        if (opener) {
          await player.tap(opener);
          await player.pick(...further);
          await player.dialog.waitFor();
        }
        const name = await markKind(page);
        more = name !== undefined;
        if (!more) continue;
        await player.doubleTap(page.locator('[data-next]'), [80, 120][tried++ % 2]);
        const allowed = COUNTING.test(name) ? [[true], [true, true]] : [[true]];
        expect
          .soft(allowed, `${path} ${opener ?? ''}: ${name}`)
          .toContainEqual(await page.evaluate(() => [...window.clicks.values()]));
      }
    }
  }
  return tried;
}

const HALVES = [Object.entries(VIEWS).slice(0, 4), Object.entries(VIEWS).slice(4)];
for (const views of HALVES) {
  test(
    `each kind of control takes a double tap as one, from ${views[0][0]} to ${views.at(-1)[0]}`,
    FULL,
    async ({ player }) => {
      test.setTimeout(400_000);
      await setScene(player);
      expect(await walk(player, views)).toBeGreaterThan(30);
    },
  );
}

test('each kind of Realmz control takes a double tap as one', FULL, async ({ player }) => {
  await createRealmz(player, 'Priest', 'Human', { Level: 5 });
  await player.tableDice();
  expect(await walk(player, Object.entries(REALMZ_VIEWS))).toBeGreaterThan(15);
});

for (const apart of [80, 250]) {
  test(`${apart} ms apart, a cast, a purchase, a sale, a turn and a death’s Undo each happen once`, async ({
    player,
    page,
  }) => {
    const twice = (name) => player.until(() => player.doubleTap(player.button(name), apart));
    await player.startFrom(async (game) => {
      await game.tableDice();
      await game.create('Wizard', { race: 'Elf', mana: [4, 5], gold: 400 });
      await game.tableDice(false);
    });
    await player.tab('Spells');
    await twice('Cast Mana Bolt');
    await player.meter('Mana', 12);
    await player.open('shop');
    await twice('Buy Healing Potion');
    await player.act('Buy Leather Armor');
    await player.open('shop/sell');
    await twice('Sell Healing Potion');
    await expect(player.button('Gold')).toContainText('100 GP');
    await player.tab('Play');
    await twice('Next turn');
    await expect(page.getByRole('banner')).toContainText('turn 1');
    await twice('Hurt 1');
    await player.meter('Hit points', 1);
    await player.act('Hurt 1');
    await twice('A mistake?');
    await player.meter('Hit points', 1);
  });
}

for (const [path, verb] of Object.entries({ gear: 'Use', 'shop/sell': 'Sell' })) {
  test(`a second tap 400 ms after ${verb} leaves the next row alone`, async ({ player }) => {
    await player.startFrom(async (game) => {
      await game.create('Knight');
      await game.hero('hurt', { amount: 5 });
      await game.hero('loot', { found: ['healing-potion', 'elixir-of-speed'].map((item) => ({ item, count: 1 })) });
    }, path);
    const next = player.button(`${verb} Elixir of Speed`);
    const place = await next.boundingBox();
    await player.doubleTap(player.button(`${verb} Healing Potion`), 400);
    await expect(player.button('Undo')).toHaveAccessibleName(/Healing Potion/);
    await expect(player.button(`${verb} Healing Potion`)).toBeHidden();
    expect(await next.boundingBox()).toEqual(place);
  });
}

test('a real die answers one roll and falls through to nothing, but equal faces of one roll both count', async ({
  player,
}) => {
  const key = (face) => player.find('button', String(face), player.dialog);
  await player.tableDice();
  await player.open('new');
  await player.find('radio', 'Wizard').check();
  await player.tap('Create hero');
  await player.doubleTap(key(7));
  await player.meter('Mana', 14);
  await player.tap('STR');
  await player.doubleTap(key(10));
  await player.says('Rolled 10');
  await player.act('Diseased');
  await player.tap('Next turn');
  await player.doubleTap(key(8));
  await expect(player.dialog).toContainText('to avoid the disease');
});

test('a quick tap elsewhere, the keyboard and a screen reader all count', async ({ player, page }) => {
  await player.startAs('Barbarian');
  // Either side of the gap between two buttons, well within a thumb's drift.
  const [left, right] = [await player.button('STR').boundingBox(), await player.button('CON').boundingBox()];
  await page.touchscreen.tap(left.x + left.width - 10, left.y + 25);
  await page.touchscreen.tap(right.x + 10, left.y + 25);
  await player.says('CON check');
  await logged(page, 3);
  await player.button('Move').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await logged(page, 5);
  await player.button('Move').evaluate((button) => [button.click(), button.click()]);
  await logged(page, 7);
  await player.button('Next turn').dblclick();
  await player.act('Move');
  await logged(page, 9);
});
