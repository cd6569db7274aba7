import { describe, expect, test } from 'vitest';
import { turnOrder } from '../../rules/crypt-master/turn/order';
import { hasTheTurn } from '../../rules/crypt-master/turn/state';
import { putLocal } from '../../storage/saves';
import { act } from '../dispatch/act';
import { prefer } from '../saving/local-values';
import { bringHeroes, hostTable, leaveTable, removePhone } from './session/session';
import { fightWith, handOver, join, on, reconnect, reload, settle } from './table.fixture';

const ORDER = ['Ann', 'Cy', 'orc.1'];

/** Passes turns until the round ends, and gives who had them. */
async function restOfRound(table) {
  const [gm] = table.phones;
  const { round } = gm.scene.value.fight;
  const turns = [];
  await prefer(gm, 'tableDice', false);
  for (;;) {
    expect(await act(gm, { on: 'fight', type: 'next-turn' })).toBe(true);
    await settle(table);
    if (gm.scene.value.fight.round > round) return turns;
    turns.push(...ORDER.filter((id) => hasTheTurn(gm.scene.value, id)));
  }
}

/** Packets take time, so the host acts on a phone's entry before it has seen that phone's heroes. */
async function rejoin(table) {
  table.network.faults.delay = 200;
  join(table, 1, ['Ann']);
  for (let step = 0; step < 30; step++) await settle(table, 50);
  table.network.faults.delay = 0;
  await settle(table, 2000);
}

const LEAVING = {
  leaves: ({ phones }) => leaveTable(phones[1].table),
  'is removed': ({ phones }) => removePhone(phones[0].table, phones[1].table.membership.value.me),
  'withdraws the hero': ({ phones }) => bringHeroes(phones[1].table, []),
  async 'moves to the GM’s new table'(table) {
    await leaveTable(table.phones[0].table);
    await settle(table, 1000);
    hostTable(table.phones[0].table);
    join(table, 2, ['Cy']);
  },
};

async function reloadHost(table) {
  await reload(table, 0);
  reconnect(table, 2);
}

const MEANWHILE = {
  'nothing happens': () => undefined,
  'the host reloads': reloadHost,
  'a foe arrives': ({ phones }) => act(phones[0], { on: 'fight', type: 'add-foe', kindId: 'zombie' }),
};

describe.each(Object.keys(LEAVING))('a player who %s', (how) => {
  const cases = [1, 2].flatMap((turns) =>
    [false, true].flatMap((realDice) => Object.keys(MEANWHILE).map((meanwhile) => ({ turns, realDice, meanwhile }))),
  );
  test.each(cases)('in turn $turns is back in the order once (real dice: $realDice, $meanwhile)', async (each) => {
    const { table, play, gm } = await fightWith('orc');
    for (let turn = 0; turn < each.turns; turn++) await play(gm, { type: 'next-turn' });
    for (const phone of table.phones) await prefer(phone, 'tableDice', each.realDice);
    for (const step of [LEAVING[how], MEANWHILE[each.meanwhile], rejoin]) {
      await step(table);
      await settle(table, 2000);
    }
    for (const phone of table.phones)
      expect(turnOrder(phone.scene.value).filter((id) => ORDER.includes(id))).toEqual(ORDER);
    expect(await restOfRound(table)).not.toContain('Ann');
    expect([hasTheTurn(table.phones[0].scene.value, 'Ann'), on(table.phones[1], 'Ann').turn]).toEqual([true, 2]);
  });

  test.each([false, true])('between fights shares the next loot (the GM has an older copy: %s)', async (hasCopy) => {
    const { table, play, gm, ann } = await fightWith('orc');
    if (hasCopy) await handOver(table, 1, 0, 'Ann');
    await LEAVING[how](table);
    await settle(table, 2000);
    await play(gm, { type: 'end-fight' });
    await rejoin(table);
    await play(gm, { type: 'end-fight', gold: 20 });
    expect([turnOrder(gm.scene.value), on(ann, 'Ann').gold]).toEqual([['Ann', 'Cy'], 110]);
  });
});

test('a hero whom the host forgot in a reload is back in the order when its phone is', async () => {
  const { table, play, gm } = await fightWith('orc');
  await gm.table.others.save();
  gm.table.others.save = () => putLocal(gm.storage, 'heard', {});
  await reloadHost(table);
  await settle(table, 2000);
  await play(table.phones[0], { type: 'end-fight' });
  reconnect(table, 1);
  await settle(table, 2000);
  expect(turnOrder(table.phones[0].scene.value)).toEqual(['Ann', 'Cy']);
});

test.each([false, true])(
  'a player who leaves while the GM’s app is closed goes from the order (reloaded: %s)',
  async (reloads) => {
    const { table, ann } = await fightWith('orc');
    table.cables[1].cut = true;
    await leaveTable(ann.table);
    if (reloads) await reload(table, 1);
    await reloadHost(table);
    reconnect(table, 1);
    await settle(table, 2000);
    const [gm, left] = table.phones;
    expect([turnOrder(gm.scene.value), gm.table.members.value.length]).toEqual([['Cy', 'orc.1'], 2]);
    expect([left.table.membership.value, left.table.ended.value]).toEqual([undefined, undefined]);
  },
);

test('a player who was away at the end is told of a share, which arrives at the next table', async () => {
  const { table, play, gm, ann } = await fightWith('orc');
  table.cables[1].cut = true;
  await play(gm, { type: 'end-fight', gold: 60 });
  await leaveTable(gm.table);
  await reload(table, 0);
  reconnect(table, 1);
  await settle(table, 2000);
  expect(ann.table.dismissal.value).toMatch(/^The host has ended the table. Waiting .* 30 GP for Ann.$/);
  hostTable(table.phones[0].table);
  await rejoin(table);
  expect(on(ann, 'Ann').gold).toBe(130);
});

test('a hero whom the GM took out of the order stays out after a reload', async () => {
  const { table, play, gm } = await fightWith('orc');
  await play(gm, { type: 'remove', id: 'Ann' });
  await reloadHost(table);
  reconnect(table, 1);
  await settle(table, 2000);
  expect(turnOrder(table.phones[0].scene.value)).toEqual(['Cy', 'orc.1']);
});
