// Playing with no GM, by tapping only what the screen offers.
import { expect } from './player';
import { FIRST_DUNGEON } from './saved';

export const ending = ({ page }) => page.getByRole('region', { name: /^The end of/ }).first();

/** What is under the result: a card, a hero's attack, the wide button, or the things to try and the ways out. */
const offers = ({ page }) =>
  page
    .locator('.table-foot')
    .locator('.waiting .primary, .turn-panel .ready, .next-turn.primary, .explore button.room-tile');
export const offer = (phone) => offers(phone).first();

/** Runs in the page. Taps what is lit or else, as nothing is while exploring, the choice that it has taken least. */
export function tapOneOf(buttons) {
  window.taken ??= {};
  const keyOf = (button) =>
    `${document.querySelector('.room-head h3')?.textContent} ${button.textContent.split(/ · |:/)[0]}`;
  const cost = (button) =>
    (window.taken[keyOf(button)] ?? 0) + (/^(Back to|Search)/.test(button.textContent) ? 1.5 : 0);
  const button =
    buttons.find((each) => !each.matches('.room-tile')) ?? buttons.toSorted((a, b) => cost(a) - cost(b))[0];
  if (button) window.taken[keyOf(button)] = (window.taken[keyOf(button)] ?? 0) + 1;
  button?.click();
  return button?.textContent;
}

/** The first of the phones that is offered something, or `over` once they all show the ending. */
async function whoIsNext(phones) {
  for (const phone of phones) if (await offer(phone).isVisible()) return phone;
  return (await Promise.all(phones.map((phone) => ending(phone).isVisible()))).every(Boolean) && 'over';
}

/** The phones take what they are offered until all show the ending, or `look` gives true. Gives each tap, as its phone and its words. */
export async function playToTheEnd(phones, look = async () => {}) {
  const taps = [];
  for (;;) {
    let phone = false;
    await expect(async () => {
      // They take turns to look first, so that each phone does some of everything.
      phone = await whoIsNext(taps.length % 3 ? phones.toReversed() : phones);
      expect(phone).toBeTruthy();
    }).toPass({ intervals: [10, 20, 50], timeout: 15_000 });
    if (phone === 'over') return taps;
    const foot = phone.page.locator('.table-foot');
    const before = await foot.textContent();
    // Another phone's tap may have taken the offer away since, so this never waits for it.
    const words = await offers(phone).evaluateAll(tapOneOf);
    if (!words) continue;
    // A trap's ward, a choice of ending, or who is under a great blow.
    await expect(async () => {
      await phone.dialog.locator('.option').evaluateAll(([first]) => first?.click());
      expect(await foot.textContent()).not.toBe(before);
    }).toPass({ intervals: [10, 20, 50], timeout: 30_000 });
    taps.push([phone, words]);
    if (await look(phone, words, taps.length)) return taps;
  }
}

/** With no GM, a table starts on the screen's board. */
export async function chooseMiniatures(phone) {
  await phone.tap('More for the adventure');
  await phone.until(() => phone.find('radio', 'Miniatures').click());
}

/** A Knight, a Ranger, a Cleric and a Wizard in the first dungeon. Their ids are their names. */
export function readyParty(game, gold = 0, names = ['Kay', 'Ann', 'Cy', 'Wyn']) {
  const classes = ['knight', 'ranger', 'cleric', 'wizard'];
  const recruits = Object.fromEntries(
    names.map((name, at) => [name, { name, class: classes[at], race: 'human', level: 1, gold }]),
  );
  return game.act({ on: 'party', type: 'play-adventure', id: 'first', body: FIRST_DUNGEON, recruits });
}
