import { expect, test } from 'vitest';
import { newNetwork } from '../../live/network.fixture';
import { createOn } from '../phone.fixture';
import { saveLocalValues } from '../saving/local-values';
import { publish } from './publish';
import {
  bringHeroes,
  hostTable,
  invitation,
  joinTable,
  leaveTable,
  removePhone,
  resumeTable,
  suspendTable,
} from './session';
import { linkablePhone } from './table.fixture';

async function tableOfTwo() {
  const network = newNetwork();
  const [gm, ann] = [await linkablePhone(), await linkablePhone()];
  network.clocks.add(gm).add(ann);
  await createOn(ann, 'ann', 'Ann');
  await createOn(ann, 'bo', 'Bo');
  hostTable(gm.table);
  const code = invitation(gm.table);
  joinTable(ann.table, code, ['ann']);
  expect(ann.table.membership.value).toBeUndefined();
  network.connect(gm, ann);
  network.run();
  return { network, gm, ann, code };
}

async function reloaded(phone, network) {
  suspendTable(phone.table);
  await saveLocalValues(phone);
  const again = await linkablePhone(phone);
  network.clocks.add(again);
  resumeTable(again.table);
  return again;
}

const rows = (phone) => phone.table.members.value.map(({ label, inReach }) => `${label}${inReach ? '' : ' away'}`);

test('a player becomes a member when let in, is known by its heroes, and trades sections', async () => {
  const { network, gm, ann } = await tableOfTwo();
  const { table, host } = gm.table.membership.value;
  expect(ann.table.membership.value).toMatchObject({ table, host, role: 'player', heroes: ['ann'] });
  expect([ann.table.isLive.value, rows(ann), rows(gm)]).toEqual([true, ['GM', 'Ann'], ['GM', 'Ann']]);
  bringHeroes(ann.table, ['ann', 'bo']);
  expect(publish(gm.table, 'trial', { round: 2 })).toBe(true);
  expect(publish(gm.table, 'trial', 'x'.repeat(512_000))).toBe(false);
  network.run();
  expect(rows(gm)).toEqual(['GM', 'Ann, Bo']);
  expect(ann.table.sections.value.get(host).get('trial')).toEqual({ round: 2 });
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
  expect([rows(gm), ann.table.isLive.value]).toEqual([['GM', 'Ann'], true]);
});

test('a removed phone is told so, and its code stays dead after the host reloads', async () => {
  const { network, gm, ann, code } = await tableOfTwo();
  removePhone(gm.table, ann.table.membership.value.me);
  network.run();
  expect([ann.table.membership.value, ann.table.members.value]).toEqual([undefined, []]);
  expect(ann.table.dismissal.value).toContain('removed this phone');
  const again = await reloaded(gm, network);
  joinTable(ann.table, code, ['ann']);
  network.connect(again, ann);
  network.run();
  expect(ann.table.joinProblem.value).toContain('no longer works');
  expect([ann.table.membership.value, rows(again)]).toEqual([undefined, ['GM']]);
});

test('a phone that left unheard comes back as the same row, and is told when the table ends', async () => {
  const { network, gm, ann, code } = await tableOfTwo();
  network.faults.drop = 1;
  await leaveTable(ann.table);
  network.faults.drop = 0;
  joinTable(ann.table, code, ['bo']);
  network.connect(gm, ann);
  network.run();
  expect(rows(gm)).toEqual(['GM', 'Bo']);
  await leaveTable(gm.table);
  network.run();
  expect([ann.table.dismissal.value, ann.table.membership.value]).toEqual(['The GM has ended the table.', undefined]);
});
