import { expect, test } from 'vitest';
import { newNetwork } from '../../live/network.fixture';
import { createOn, newPhone } from '../phones.fixture';

async function tableOfTwo() {
  const network = newNetwork();
  const [gm, ann] = [await newPhone(), await newPhone()];
  network.clocks.add(gm).add(ann);
  await createOn(ann, 'ann', 'Ann');
  await createOn(ann, 'bo', 'Bo');
  gm.hostTable();
  const code = gm.invitation();
  ann.joinTable(code, ['ann']);
  expect(ann.membership.value).toBeUndefined();
  network.connect(gm, ann);
  network.run();
  return { network, gm, ann, code };
}

async function reloaded(phone, network) {
  phone.suspendTable();
  await phone.savePreferences();
  const again = await newPhone(phone);
  network.clocks.add(again);
  again.resumeTable();
  return again;
}

const rows = (phone) => phone.phones.value.map(({ label, inReach }) => `${label}${inReach ? '' : ' away'}`);

test('a player becomes a member when let in, is known by its heroes, and trades sections', async () => {
  const { network, gm, ann } = await tableOfTwo();
  const { table, host } = gm.membership.value;
  expect(ann.membership.value).toMatchObject({ table, host, role: 'player', heroes: ['ann'] });
  expect([ann.isLive.value, rows(ann), rows(gm)]).toEqual([true, ['GM', 'Ann'], ['GM', 'Ann']]);
  ann.bringHeroes(['ann', 'bo']);
  expect(gm.publish('trial', { round: 2 })).toBe(true);
  expect(gm.publish('trial', 'x'.repeat(512_000))).toBe(false);
  network.run();
  expect(rows(gm)).toEqual(['GM', 'Ann, Bo']);
  expect(ann.sections.value.get(host).get('trial')).toEqual({ round: 2 });
});

test('the table resumes after both phones reload, with no new code', async () => {
  const { network, ...before } = await tableOfTwo();
  const [gm, ann] = [await reloaded(before.gm, network), await reloaded(before.ann, network)];
  expect([rows(gm), rows(ann)]).toEqual([
    ['GM', 'Ann away'],
    ['GM away', 'Ann'],
  ]);
  network.connect(gm, ann);
  network.run();
  expect([rows(gm), ann.isLive.value]).toEqual([['GM', 'Ann'], true]);
});

test('a removed phone is told so, and its code stays dead after the host reloads', async () => {
  const { network, gm, ann, code } = await tableOfTwo();
  gm.removePhone(ann.membership.value.me);
  network.run();
  expect([ann.membership.value, ann.phones.value]).toEqual([undefined, []]);
  expect(ann.farewell.value).toContain('removed this phone');
  const again = await reloaded(gm, network);
  ann.joinTable(code, ['ann']);
  network.connect(again, ann);
  network.run();
  expect(ann.rebuff.value).toContain('no longer works');
  expect([ann.membership.value, rows(again)]).toEqual([undefined, ['GM']]);
});

test('a phone that left unheard comes back as the same row, and is told when the table ends', async () => {
  const { network, gm, ann, code } = await tableOfTwo();
  network.faults.drop = 1;
  await ann.leaveTable();
  network.faults.drop = 0;
  ann.joinTable(code, ['bo']);
  network.connect(gm, ann);
  network.run();
  expect(rows(gm)).toEqual(['GM', 'Bo']);
  await gm.leaveTable();
  network.run();
  expect([ann.farewell.value, ann.membership.value]).toEqual(['The GM has ended the table.', undefined]);
});
