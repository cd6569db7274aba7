import { faultsOn } from './support/access';
import { expect, host, join, linkSays, test } from './support/live';

test('three phones play a whole fight, through a reload and a lost host', async ({ player: gm, otherPhone, relay }) => {
  const [ann, cy] = [await otherPhone(), await otherPhone()];
  const row = (phone, name) =>
    phone.page.getByRole('list', { name: 'Turn order' }).getByRole('listitem').filter({ hasText: name });
  const taps = async (play) => {
    const count = () => gm.taps + ann.taps + cy.taps;
    const before = count();
    await play();
    return count() - before;
  };
  const link = await host(gm, relay);
  await ann.startAs('Ranger', { name: 'Ann' });
  await cy.startAs('Cleric', { name: 'Cy' });
  for (const phone of [ann, cy]) await join(phone, link);
  await expect(gm.button('Host a table')).toBeHidden();
  await gm.tap('Add foe');
  await gm.pick('Zombie', 'Done');
  await expect(row(gm, 'Cy')).toContainText('4/4');
  for (const phone of [gm, ann, cy]) await phone.tableDice();

  // A hero's turn starts, and she wounds the foe. The GM rolls real dice, so its defence waits on a card.
  expect(await taps(() => gm.nextTurn())).toBe(1);
  await expect(ann.button('End my turn')).toContainText('Move, and take one action');
  await expect(ann.button('End my turn')).not.toHaveClass(/primary/);
  await ann.act('Attack', 'Zombie 1', 1);
  await expect(ann.button('End my turn')).toHaveClass(/primary/);
  await ann.says('Waiting for GM');
  await gm.act('Defend against 1', 0);
  await ann.says('takes 1 (1 HP left)');

  // Her own button passes the turn, and an ally is blessed.
  await ann.act('End my turn');
  await expect(cy.button('End my turn')).toBeVisible();
  await ann.says('Cy’s turn');
  await cy.tab('Spells');
  await cy.act('Cast Minor Bless', 'Ann', 1);
  await expect(ann.button('STR 7')).toBeVisible();
  await cy.tab('Play');
  await cy.act('End my turn');

  // The foe's blow waits through a reload, and brings its disease.
  await expect(row(gm, 'Zombie 1')).toHaveAttribute('aria-current', 'true');
  await gm.press(gm.find('button', 'Attack', row(gm, 'Zombie 1')));
  await gm.pick('Cy', 2);
  await expect(cy.button('Defend against 2')).toBeVisible();
  await expect(row(gm, 'Cy')).toContainText('Not answered: defend against 2');
  await cy.page.setViewportSize({ width: 320, height: 568 });
  for (const size of ['100%', '200%']) {
    await cy.page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    await expect(cy.button('Defend against 2')).toBeInViewport({ ratio: 1 });
    expect(await faultsOn(cy.page)).toEqual([]);
  }
  await cy.page.reload();
  await linkSays(cy, 'Live');
  await cy.act('Defend against 2', 1, 9);
  await cy.meter('Hit points', 3);
  await expect(row(gm, 'Cy')).toContainText('diseased');
  await expect(row(gm, 'Cy')).not.toContainText('Not answered');
  await ann.says('1 damage to Cy');
  for (const phone of [ann, cy])
    await expect(phone.page.locator('[data-moment=wound]')).toHaveCount(phone === cy ? 1 : 0);
  await expect(ann.find('link', 'The fight')).toHaveAccessibleName(/Cy: 3 of 4 hit points/);

  // Hidden figures leave only Cy's pips. A turn that waits for real dice is started by the player.
  await gm.act('More for the fight', 'Hide', 'Close');
  await expect(ann.find('link', 'The fight').locator('.pips')).toHaveCount(1);
  await gm.nextTurn();
  await ann.act('End my turn');
  await cy.act('Start my turn', 1);
  await expect(cy.button('End my turn')).toContainText('Your turn, round 2');
  await expect(cy.button('Diseased')).toHaveAttribute('aria-pressed', 'false');

  // With the host gone, a blow waits, and arrives when it is back.
  await gm.page.goto('about:blank');
  await linkSays(ann, 'GM out of reach');
  await ann.act('Attack', 'Zombie 1', 2);
  await ann.says('Waiting for GM, out of reach');
  await gm.open('table');
  await expect(gm.button('Defend against 2')).toBeVisible({ timeout: 30_000 });
  await gm.act('Defend against 2', 0);
  await ann.says('Zombie 1 dies');

  await gm.tableDice(false);
  await linkSays(gm, 'Live');
  await gm.tap('End fight');
  await gm.pick('End fight');
  await expect(ann.result).toContainText('13 EXP');
  await expect(cy.result).toContainText('12 EXP');
  await cy.open('log');
  await expect(cy.page.getByRole('main')).toContainText('Attack on Zombie 1');
});
