import axe from 'axe-core';
import { drawn, setTextSize } from './layout';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** All of axe runs once. The other theme, and doubled text, need only the rules that they can change. */
export const PASSES = [
  ['dark', '100%', WCAG_22_AA],
  ['light', '100%', ['color-contrast', 'link-in-text-block']],
  ['dark', '200%', ['target-size', 'scrollable-region-focusable']],
];

/** What is wrong with the view in either theme, or with doubled text. */
export async function hardFaultsOn(page, passes = PASSES) {
  const faults = [];
  for (const [colorScheme, text, rules] of passes) {
    await page.emulateMedia({ colorScheme });
    await setTextSize(page, text);
    await drawn(page);
    faults.push(...(await faultsOn(page, rules)).map((fault) => `${colorScheme}, ${text}: ${fault}`));
  }
  await setTextSize(page, '');
  return faults;
}

/** What is wrong with the view: axe's violations, sideways scrolling, and buttons under 44 px. Five dice or more get WCAG's 24. */
export async function faultsOn(page, rules = WCAG_22_AA) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (runOnly) => {
    // axe takes a control that has scrolled away under the tabs for one that covers them. They are measured below.
    window.axe.configure({ rules: [{ id: 'target-size', selector: ':not(.tabs a)' }] });
    return (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations;
  }, rules);
  const layout = await page.evaluate(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const boxes = all('html, header, main,  .play-controls, .table-order, .combatant, .sheet, .sheet-body');
    const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
    const small = all('button:not(.rolls.many > *), .button, .tabs a').filter(
      (box) => box.offsetParent && Math.min(box.offsetWidth, box.offsetHeight) < 44,
    );
    return [
      ...wide.map((box) => `wide: ${box.tagName}.${box.className}`),
      ...small.map((box) => `small: ${box.textContent}`),
    ];
  });
  return [...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`), ...layout];
}
