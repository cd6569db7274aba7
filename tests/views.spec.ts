import { hardFaultsOn } from './support/access';
import { layoutFaultsAtEverySize, layoutFaultsOn, SIZES } from './support/layout';
import { FULL, MATRIX, matrix } from './support/matrix';
import { expect, test } from './support/player';
import { TOURS, walk } from './support/views';

const QUICK = ['first launch', 'a hero alone', 'a GM’s goblins', 'the first fight', 'exploring on the board'];

for (const [name, tour] of Object.entries(TOURS)) {
  const tag = QUICK.includes(name) ? MATRIX.tag : [MATRIX.tag, FULL.tag];
  test(`${name}: every view can be read and used`, { tag }, async ({ player, page }) => {
    test.setTimeout(900_000);
    const { sizes, passes } = matrix();
    await walk(player, tour, async (view) => {
      const faults = await layoutFaultsAtEverySize(page, sizes);
      await page.setViewportSize(SIZES.smallest);
      expect.soft([...faults, ...(await hardFaultsOn(page, passes))], view).toEqual([]);
    });
  });
}

test('the walk sees each kind of broken layout, and passes text that scrolls or opens', async ({ page }) => {
  const short = 'width: 40px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis';
  await page.setContent(`
    <p style="width: 12px; overflow-wrap: anywhere">Kind</p>
    <p style="${short}">Champion of the King</p>
    <p style="font-size: 10px">mana</p>
    <p><span>Orc</span><button style="margin-left: -20px">Cast</button></p>
    <button style="width: 30px">Overrule</button>
    <p style="width: 40px; white-space: nowrap; overflow: auto">This one scrolls</p>
    <button aria-haspopup="dialog"><p style="${short}">This one opens</p></button>`);
  const faults = (await layoutFaultsOn(page)).join('\n');
  expect(faults).toContain('broken word: “Kind”');
  expect(faults).toContain('cut off: “Champion of the King”');
  expect(faults).toContain('too small: “mana”');
  expect(faults).toContain('outside its control: “Overrule”');
  expect(faults).toContain('overlap: “Orc” and “Cast”');
  expect(faults).not.toContain('This one');
});
