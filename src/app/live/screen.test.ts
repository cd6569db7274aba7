import { expect, test } from 'vitest';
import { DROWNED_BELL } from '../../rules/crypt-master/adventure/drowned-bell';
import { turnOrder } from '../../rules/crypt-master/turn/order';
import { readSaved } from '../../storage/saves';
import { act } from '../dispatch/act';
import { createOn } from '../phone.fixture';
import { readLog } from '../saving/log';
import { publish } from './publish';
import { invitation, joinTable } from './session/session';
import { addPhone, fightWith, reconnect, settle, tableOf } from './table.fixture';

async function addScreen(table) {
  const at = await addPhone(table);
  joinTable(table.phones[at].table, invitation(table.phones[0].table), [], true);
  reconnect(table, at);
  await settle(table, 2000);
  return table.phones[at];
}

test('a full table has room for two screens, and no more', async () => {
  const table = await tableOf(Object.fromEntries([...'ABCDEF'].map((name) => [name, 'knight'])));
  const screens = [await addScreen(table), await addScreen(table), await addScreen(table)];
  expect(screens.map((screen) => screen.table.isLive.value)).toEqual([true, true, false]);
  expect(table.phones[1].table.phones.value).toHaveLength(9);
});

test('a screen sees the fight, is sent no message or pack, writes nothing to the table and keeps nothing', async () => {
  const { table, play, gm, ann } = await fightWith('orc');
  const screen = await addScreen(table);
  await play(ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } });
  publish(screen.table, 'views', { heroes: [], foes: [] });
  await settle(table, 2000);
  await screen.table.others.save();
  expect([turnOrder(screen.scene.value), screen.table.sinceOwnEntry.value.length > 0]).toEqual([
    ['Ann', 'Cy', 'orc.1'],
    true,
  ]);
  expect([...screen.table.sections.value.get(ann.table.membership.value.me).keys()].sort()).toEqual([
    'news',
    'rules',
    'views',
  ]);
  expect(gm.table.sections.value.has(screen.table.membership.value.me)).toBe(false);
  expect([(await readSaved(screen.storage)).local.heard, await readLog(screen, 9)]).toEqual([undefined, []]);
});

test.each([undefined, false])(
  'a screen turns the board on, unless the table chose miniatures (%s)',
  async (onScreen) => {
    const table = await tableOf({ Ann: 'knight' });
    const [gm] = table.phones;
    if (onScreen === false) await act(gm, { on: 'fight', type: 'choose-board', onScreen });
    await addScreen(table);
    expect(gm.scene.value.fight.onScreen).toBe(onScreen ?? true);
  },
);

test('with no GM, nobody is called one', async () => {
  const table = await tableOf({ Ann: 'knight' });
  const [host] = table.phones;
  await createOn(host, 'Kay');
  expect(host.table.phones.value[0].label).toBe('Host');
  await act(host, { on: 'party', type: 'play-adventure', id: 'bell', body: DROWNED_BELL });
  await settle(table, 2000);
  for (const phone of table.phones) expect(phone.table.phones.value.map(({ label }) => label)).toEqual(['Kay', 'Ann']);
});
