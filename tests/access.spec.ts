import { faultsOn } from './support/access';
import { FULL } from './support/matrix';
import { expect, test } from './support/player';

test('a fight is played by keyboard alone, and each outcome reaches the status', FULL, async ({ player, page }) => {
  const press = async (role, name, within) => {
    const control = player.find(role, name, within);
    await control.waitFor();
    for (
      let tabs = 0;
      tabs < 60 && !(await control.evaluate((element) => element === document.activeElement));
      tabs++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
    await page.keyboard.press('Enter');
  };
  const act = (name, ...answers) =>
    player.until(async () => {
      await press('button', name);
      for (const answer of answers) await press('button', answer, player.dialog);
    });
  await player.open();
  await player.find('radio', 'Barbarian').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await press('button', 'Create hero');
  await press('button', 'Table dice');
  await act('STR 6', '6');
  await player.says('Success');
  await expect(player.button('STR 6')).toBeFocused();
  await act('Attack 2');
  await player.says('Roll 2 combat dice');
  await act('Defend 1', '3 skulls', '1');
  await player.says('2 damage');
  await act('Next turn');
  await player.says('Turn 1');
  await press('link', 'Spells', page.getByRole('navigation'));
  await act('Cast Lesser Heal', 'Me', '1', '2');
  await player.says('Success · heals 2');
});

for (const [name, width, height] of [
  ['a phone on its side', 780, 360],
  ['a tablet', 768, 1024],
  ['a desktop', 1440, 900],
]) {
  test(`${name} puts the result beside the controls`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.startAs('Wizard');
    const [result, strength] = [await player.result.boundingBox(), await player.button('STR').boundingBox()];
    expect(strength.x).toBeGreaterThan(result.x + result.width);
    await expect(player.button('Next turn')).toBeInViewport({ ratio: 1 });
    expect(await faultsOn(page)).toEqual([]);
  });
}

test('a result does not move when reduced motion is asked for', async ({ player }) => {
  await player.startAs('Thief');
  await player.act('DEX');
  const durations = await player.page.evaluate(() =>
    [...document.querySelectorAll('main *')].map((part) => getComputedStyle(part).animationDuration),
  );
  expect([...new Set(durations)]).toEqual(['0s']);
});
