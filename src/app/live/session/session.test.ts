import { expect, test } from 'vitest';
import { newNetwork } from '../../../live/network.fixture';
import { LIMITS } from '../../../live/packets';
import { createOn } from '../../phone.fixture';
import { saveLocalValues, writeLocal } from '../../saving/local-values';
import { publish, whyUnsent } from '../publish';
import { linkablePhone } from '../table.fixture';
import { placesAt } from './connections';
import { tellAgain } from './ended-table';
import { savedTable, serversInUse } from './saved-table';
import {
  attach,
  bringHeroes,
  changeServers,
  hostTable,
  invitation,
  joinTable,
  leaveTable,
  removePhone,
  resumeTable,
  suspendTable,
} from './session';

const RELAYS = { relays: ['wss://a.example'], ice: [] };
const HOUR = 3600_000;

/** The places at the relays that the phone wants, so many hours from now. */
const placesIn = (phone, hours) => placesAt(phone.table, phone.clock() + hours * HOUR).map(({ place }) => place);

async function tableOfTwo(servers = undefined) {
  const network = newNetwork();
  const [gm, ann] = [await linkablePhone(), await linkablePhone()];
  await createOn(ann, 'ann', 'Ann');
  await createOn(ann, 'bo', 'Bo');
  hostTable(gm.table, servers);
  const code = invitation(gm.table);
  joinTable(ann.table, code, ['ann']);
  expect(ann.table.membership.value).toBeUndefined();
  network.connect(gm, ann);
  network.run();
  return { network, gm, ann, code };
}

async function reloaded(phone) {
  suspendTable(phone.table);
  await saveLocalValues(phone);
  const again = await linkablePhone(phone);
  resumeTable(again.table);
  return again;
}

const rows = (phone) => phone.table.members.value.map(({ label, inReach }) => `${label}${inReach ? '' : ' away'}`);

test('a player becomes a member when let in, is known by its heroes, and trades sections', async () => {
  const { network, gm, ann } = await tableOfTwo();
  const { table, host } = gm.table.membership.value;
  expect(ann.table.membership.value).toMatchObject({ table, host, role: 'player', heroes: ['ann'] });
  expect([ann.table.isLive.value, rows(ann), rows(gm)]).toEqual([true, ['Host', 'Ann'], ['Host', 'Ann']]);
  bringHeroes(ann.table, ['ann', 'bo']);
  expect(publish(gm.table, 'trial', { round: 2 })).toBe(true);
  expect(publish(gm.table, 'trial', 'x'.repeat(LIMITS.section))).toBe(false);
  network.run();
  expect(rows(gm)).toEqual(['Host', 'Ann, Bo']);
  expect(ann.table.sections.value.get(host).get('trial')).toEqual({ round: 2 });
});

test('the table resumes after both phones reload, with no new code', async () => {
  const { network, ...before } = await tableOfTwo();
  const [gm, ann] = [await reloaded(before.gm), await reloaded(before.ann)];
  expect([rows(gm), rows(ann)]).toEqual([
    ['Host', 'Ann away'],
    ['Host away', 'Ann'],
  ]);
  network.connect(gm, ann);
  network.run();
  expect([rows(gm), ann.table.isLive.value]).toEqual([['Host', 'Ann'], true]);
});

test('a removed phone is told so, and its code stays dead after the host reloads', async () => {
  const { network, gm, ann, code } = await tableOfTwo();
  removePhone(gm.table, ann.table.membership.value.me);
  network.run();
  expect([ann.table.membership.value, ann.table.members.value]).toEqual([undefined, []]);
  expect(ann.table.dismissal.value).toContain('removed this phone');
  const again = await reloaded(gm);
  joinTable(ann.table, code, ['ann']);
  network.connect(again, ann);
  network.run();
  expect(ann.table.joinProblem.value).toContain('no longer works');
  expect([ann.table.membership.value, rows(again)]).toEqual([undefined, ['Host']]);
});

test('a phone that left unheard comes back as the same row, and is told when the table ends', async () => {
  const { network, gm, ann, code } = await tableOfTwo();
  network.faults.drop = 1;
  await leaveTable(ann.table);
  network.faults.drop = 0;
  joinTable(ann.table, code, ['bo']);
  network.connect(gm, ann);
  network.run();
  expect(rows(gm)).toEqual(['Host', 'Bo']);
  await leaveTable(gm.table);
  network.run();
  expect([ann.table.dismissal.value, ann.table.membership.value]).toEqual(['The host has ended the table.', undefined]);
});

test('a phone that was away is told of the end, after the host has reloaded and opened another table', async () => {
  const { network, ...before } = await tableOfTwo();
  const { host } = before.gm.table.membership.value;
  const ann = await reloaded(before.ann);
  await leaveTable(before.gm.table);
  hostTable(before.gm.table);
  const gm = await reloaded(before.gm);
  network.connect({ attach: (to) => attach(gm.table, to, host) }, ann);
  network.run();
  expect([ann.table.dismissal.value, rows(gm)]).toEqual(['The host has ended the table.', ['Host']]);
  expect([gm.table.ended.value, gm.local.value.endedTable]).toEqual([undefined, undefined]);
});

test('a host leaves an ended table’s relays within hours, unless it is asked to go back', async () => {
  const { ann, ...before } = await tableOfTwo(RELAYS);
  suspendTable(ann.table);
  await leaveTable(before.gm.table);
  const gm = await reloaded(before.gm);
  expect([placesIn(gm, 2), placesIn(gm, 4)]).toEqual([[''], []]);
  gm.clock = () => Date.now() + 7 * 24 * HOUR;
  tellAgain(gm.table);
  expect([placesIn(gm, 2), placesIn(gm, 4)]).toEqual([[''], []]);
});

test('a table that format 3 ended contacts no relay unasked', async () => {
  const { gm, ann } = await tableOfTwo(RELAYS);
  suspendTable(ann.table);
  await leaveTable(gm.table);
  const { host, keys, until } = gm.local.value.endedTable;
  await writeLocal(gm, 'endedTable', { host, keys, until });
  const again = await reloaded(gm);
  expect([again.table.ended.value.saved.host, placesIn(again, 0)]).toEqual([host, []]);
});

test('a removal moves the table, and the host stays behind for hours, or until every member has heard', async () => {
  const { network, gm, ann, code } = await tableOfTwo(RELAYS);
  const [bo, cy] = [await linkablePhone(), await linkablePhone()];
  for (const phone of [bo, cy]) {
    joinTable(phone.table, code, []);
    network.connect(gm, phone);
    network.run();
  }
  const away = await reloaded(cy);
  removePhone(gm.table, ann.table.membership.value.me);
  network.run();
  const { invite } = invitation(gm.table);
  expect([ann, bo, away].map((phone) => placesIn(phone, 0))).toEqual([[], [invite], ['']]);
  expect([JSON.stringify(ann.local.value).includes(invite), placesIn(gm, 99)]).toEqual([false, ['', invite]]);
  network.connect(gm, away);
  network.run();
  expect([placesIn(away, 0), placesIn(gm, 2), placesIn(gm, 4)]).toEqual([[invite], ['', invite], [invite]]);
  joinTable(bo.table, code, []);
  expect(placesIn(bo, 0)).toEqual([invite]);
});

test('a player that has left looks for the host only until it is heard, and for hours at most', async () => {
  const { network, gm, ann } = await tableOfTwo(RELAYS);
  await leaveTable(ann.table);
  expect([placesIn(ann, 2), placesIn(ann, 4)]).toEqual([[''], []]);
  network.run();
  expect([placesIn(ann, 0), ann.local.value.endedTable, rows(gm)]).toEqual([[], undefined, ['Host']]);
});

test('a host forgets an ended table after 15 days', async () => {
  const { gm, ann } = await tableOfTwo();
  suspendTable(ann.table);
  await leaveTable(gm.table);
  await saveLocalValues(gm);
  const after = async (days) => {
    const later = Object.assign(await linkablePhone(gm), { clock: () => gm.clock() + days * 24 * 3600_000 });
    resumeTable(later.table);
    return later.table.ended.value !== undefined;
  };
  expect([await after(14), await after(16)]).toEqual([true, false]);
});

test('members follow the host to other relays, and it listens at the earlier ones for 30 days', async () => {
  const { network, gm, ann: paired } = await tableOfTwo();
  const [first, second] = ['wss://a.example', 'wss://b.example'].map((url) => ({ relays: [url], ice: [] }));
  changeServers(gm.table, first);
  const bo = await linkablePhone();
  joinTable(bo.table, invitation(gm.table), []);
  changeServers(gm.table, second);
  network.connect(gm, bo);
  network.run();
  expect([bo, paired].map((phone) => savedTable(phone).keys.servers.relays)).toEqual([second.relays, []]);
  const listening = (days) => serversInUse(savedTable(gm).keys, gm.clock() + days * 24 * 3600_000).relays;
  expect([listening(29), listening(31)]).toEqual([[...second.relays, ...first.relays], second.relays]);
});

test('a large section is carried, and the sender of one that is too large is told until it fits', async () => {
  const { network, gm, ann } = await tableOfTwo();
  const large = 'x'.repeat(1_900_000);
  publish(gm.table, 'trial', large);
  publish(gm.table, 'rules', large + large);
  network.run();
  expect(ann.table.sections.value.get(gm.table.membership.value.me).get('trial')).toHaveLength(large.length);
  expect(whyUnsent(gm.table)).toContain('too much homebrew');
  publish(gm.table, 'rules', null);
  expect(whyUnsent(gm.table)).toBe('');
});
