import { AxeBuilder } from '@axe-core/playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Both themes at the smallest phone size, with normal and doubled text. */
export const HARD_CASES = ['dark', 'light'].flatMap((colorScheme) =>
  ['100%', '200%'].map((text) => ({ colorScheme, text })),
);

export async function makeHard(page, { colorScheme, text }) {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await page.evaluate((size) => document.documentElement.style.setProperty('font-size', size), text);
}

/** What is wrong with the view: axe's violations, sideways scrolling, and buttons under 44 px. Five dice or more get WCAG's 24. */
export async function faultsOn(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  const layout = await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const boxes = all('html, header, main, .play-hand, .play-controls, .table-order, .combatant, .sheet, .sheet-body');
    const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    const small = all('button:not(.rolls:is(.many, .heap) > *), .button').filter(
      (box) => box.offsetParent && Math.min(box.offsetWidth, box.offsetHeight) < 44,
    );
    return [
      ...wide.map((box) => `wide: ${box.tagName}.${box.className}`),
      ...small.map((box) => `small: ${box.textContent}`),
    ];
  });
  return [...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`), ...layout];
}
