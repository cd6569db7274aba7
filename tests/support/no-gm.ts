// Playing with no GM, by tapping only what the screen offers.
import { expect } from './player';

export const ending = ({ page }) => page.getByRole('region', { name: /^The end of/ }).first();

/** What is lit under the result: a card, a hero's attack, the next thing to try, or the wide button. */
export const offer = ({ page }) =>
  page.locator('.table-foot').locator('.waiting .primary, .foe-turn .lit, .next-turn.primary').first();

/** Each phone in turn takes what it is offered, until all show the ending. Gives the names of what was tapped. */
export async function playToTheEnd(phones, look = async () => {}) {
  const tapped = [];
  const isOver = async () => (await Promise.all(phones.map((phone) => ending(phone).isVisible()))).every(Boolean);
  const withOffer = async () => {
    // They take turns to be the first to look, so that each phone does some of everything.
    for (const phone of tapped.length % 3 ? phones.toReversed() : phones)
      if (await offer(phone).isVisible()) return phone;
  };
  for (;;) {
    let phone;
    await expect
      .poll(async () => (phone = await withOffer()) !== undefined || (await isOver()), { intervals: [10, 20, 50] })
      .toBe(true);
    if (!phone || (await ending(phone).isVisible())) return tapped;
    const foot = phone.page.locator('.table-foot');
    const before = await foot.textContent();
    // A real tap would wait out the guard against double taps, some hundreds of times.
    const name = await offer(phone).evaluateAll((buttons) =>
      buttons.map((button) => (button.click(), button.textContent)).join(),
    );
    await expect(foot).not.toHaveText(before);
    tapped.push(name);
    await look(phone, name, tapped.length);
  }
}
