// What is left of a turn is saved, so no Undo, Redo or restart gives it back.
import { expect, test } from './support/player';
import { foes, newRoom } from './support/saved';

const ZOMBIE = { kindId: 'zombie', kind: foes.zombie, own: { HP: 50 } };
const CELL = { name: 'Cell', rooms: [newRoom('r', 'The cell', [ZOMBIE])] };
const lit = ({ page }) => page.locator('.table-foot').locator('.turn-panel .ready, .next-turn.primary');

test('with no GM a Thief attacks once a turn, through Undo, Redo and a restart, unless the table overrules', async ({
  player,
}) => {
  await player.startFrom(async (game) => {
    await game.create('Thief');
    await game.fight('choose-board', { onScreen: false });
    await game.act({ on: 'party', type: 'play-adventure', id: 'cell', body: CELL });
    await game.fight('next-turn');
  }, 'table');
  await player.act('Thief attacks Zombie 1');
  await player.act('Undo');
  await expect(lit(player)).toHaveText([/^Zombie 1/]);
  await player.act('Redo');
  await expect(lit(player)).toHaveText([/^End turn/]);
  await player.act('Move');
  await player.page.reload();
  await expect(lit(player)).toHaveText([/^End turn/]);
  await player.open('play');
  await player.act('Attack');
  await player.says('Thief has no action left this turn');
  await player.tap('Overrule');

  await player.says('Attack on Zombie 1');
});

test('a foe’s open sheet closes when the foe leaves, and no fault shows', async ({ player }) => {
  await player.startFrom(async (game) => {
    await game.create('Knight');
    await game.fight('add-foe', { kindId: 'orc' });
  }, 'table');
  await player.tap('Defend');
  await expect(player.dialog).toContainText('1 skull');
  const other = await player.page.context().newPage();
  await other.goto(`${player.url}#/table/orc.1`);
  await other.getByRole('button', { name: 'Remove Orc 1' }).click();
  await expect(player.dialog).toBeHidden();
  await expect(player.page.getByRole('alert')).toHaveCount(0);
  await player.act('Add foe', 'Goblin', 'Done');
});

test('a lost weapon and a lasting cost stay in view on a small phone', async ({ player }) => {
  await player.page.setViewportSize({ width: 320, height: 568 });
  await player.startAs('Mage Warrior', { tableDice: true, mana: [1] });
  await player.act('Shinraken', 8);
  await expect(player.page.getByText('The Shinraken is on the floor')).toBeInViewport({ ratio: 1 });
  await expect(player.page.getByText('Tell the GM')).toBeInViewport();
});
