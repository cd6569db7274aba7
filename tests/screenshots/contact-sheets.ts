// Draws every view and sheet onto a few large pictures in contact-sheets/, to be looked through by eye.
import { SIZES } from '../support/layout';
import { test } from '../support/player';
import { TOURS, walk } from '../support/views';
import { usePhoneFonts } from './fonts';

const FOLDER = process.env.SHEETS ?? 'contact-sheets';
const LOOKS = [
  { size: SIZES.usual, colorScheme: 'dark', across: 5, down: 2 },
  { size: SIZES.smallest, colorScheme: 'light', across: 6, down: 3 },
];

test.use({ deviceScaleFactor: 1 });

for (const [name, tour] of Object.entries(TOURS)) {
  test(name, async ({ player, page, browser }) => {
    test.setTimeout(600_000);
    await usePhoneFonts(page);
    const figures = LOOKS.map(() => []);
    await walk(player, tour, async (view) => {
      // Parts of a screen load after it.
      await page.waitForTimeout(400);
      for (const [index, { size, colorScheme }] of LOOKS.entries()) {
        await page.setViewportSize(size);
        await page.emulateMedia({ colorScheme });
        const picture = (await page.screenshot()).toString('base64');
        figures[index].push(`<div><p>${view}</p><img src="data:image/png;base64,${picture}"></div>`);
      }
    });
    const sheet = await browser.newPage();
    for (const [index, { size, across, down }] of LOOKS.entries()) {
      for (let number = 1; figures[index].length > 0; number++) {
        const some = figures[index].splice(0, across * down);
        await sheet.setContent(`
          <style>p { margin: 4px 0; height: 16px; overflow: hidden; font: 13px sans-serif }</style>
          <body style="display: inline-grid; gap: 0 8px; background: #888; margin: 0;
            grid-template-columns: repeat(${Math.min(across, some.length)}, ${size.width}px)">${some.join('')}`);
        const path = `${FOLDER}/${name.toLowerCase().replaceAll(' ', '-')}-${size.width}-${number}.png`;
        await sheet.locator('body').screenshot({ path });
      }
    }
    await sheet.close();
  });
}
