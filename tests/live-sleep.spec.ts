import { layoutFaultsAtEverySize } from './support/layout';
import { expect, freeze, host, join, linkSays, test } from './support/live';
import { FULL } from './support/matrix';

/** Notes the pitch of each note that the page plays, and each vibration. */
function listen() {
  window.calls = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) {
    window.calls.push(this.frequency.value);
    start.call(this, at);
  };
  navigator.vibrate = () => window.calls.push('buzz');
}

test(
  'a frozen GM and a frozen player lose nothing, and do nothing twice',
  FULL,
  async ({ player: gm, otherPhone, relay }) => {
    const [ann, cy] = [await otherPhone(), await otherPhone()];
    const calls = () => cy.page.evaluate(() => window.calls.splice(0));
    const purse = async (phone, gold) => {
      await phone.tab('Gear');
      await expect(phone.page.getByRole('main')).toContainText(new RegExp(`(?<!\\d)${gold} GP`));
    };
    const give = async (gold) => {
      await ann.tab('Gear');
      await ann.tap('Gold');
      await ann.pick(...String(gold));
      await ann.until(() => ann.pick('Give', 'Give to Cy'));
    };
    await cy.page.addInitScript(listen);
    const link = await host(gm, relay);
    await ann.startAs('Ranger', { name: 'Ann', gold: 100 });
    await cy.startAs('Cleric', { name: 'Cy of the Very Long and Winding Road' });
    for (const phone of [ann, cy]) await join(phone, link);
    await gm.tap('Add foe');
    await gm.pick('Orc', 'Done');
    await gm.tableDice();

    // A gift through a frozen GM waits, with no way to say it aloud. A blow can be said instead.
    let wake = await freeze(gm);
    await give(30);
    await linkSays(ann, 'GM out of reach');
    await expect(ann.button('Tell them instead')).toBeHidden();
    await ann.tab('Play');
    await ann.tableDice();
    await ann.act('Attack', 'Orc 1', 1);
    expect(await layoutFaultsAtEverySize(ann.page)).toEqual([]);
    await ann.act('Tell them instead');
    await ann.says('Tell the host, for Orc 1: defend against 1.');
    wake();
    await purse(cy, 30);
    await linkSays(ann, 'Live');
    await expect(gm.button('Defend against 1')).toBeHidden();

    // A frozen player's blow is there on waking, with its own sound. Then the phone defends by itself, in silence.
    await cy.tab('Play');
    await calls();
    wake = await freeze(cy);
    await gm.act('Attack', 'Cy', 1);
    await expect(gm.page.getByRole('list', { name: 'Turn order' })).toContainText('Not answered: defend against 1');
    wake();
    await cy.act('Defend against 1');
    expect(await calls()).toEqual(['buzz', 330, 220]);
    await cy.tap('Live table');
    for (const name of ['Sound', 'Roll my defence automatically']) await cy.find('checkbox', name).click();
    await cy.pick('Close');
    await cy.until(() => gm.act('Attack', 'Cy', 1));
    await cy.says('Attack from Orc 1');
    expect(await calls()).toEqual(['buzz']);

    // What is left when its sender leaves is listed first, stays in view, and can be taken back.
    wake = await freeze(cy);
    await give(25);
    await ann.tap('Live table');
    await ann.pick('Leave the table');
    await expect(ann.dialog).toContainText('Still on its way');
    expect(await layoutFaultsAtEverySize(ann.page)).toEqual([]);
    await ann.pick('Leave the table');
    await ann.page.reload();
    await ann.tap('Live table: 1 thing on its way');
    expect(await layoutFaultsAtEverySize(ann.page)).toEqual([]);
    await ann.pick('Take it back');
    await purse(ann, 70);
    wake();
    await join(ann, link);
    await cy.says('Undone');
    await purse(cy, 30);
  },
);
