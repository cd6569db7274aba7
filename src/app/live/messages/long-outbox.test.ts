import { expect, test } from 'vitest';
import { withSent } from '../../../storage/messages';
import { moveHere } from '../moving';
import { addPhone, fightWith, handOver, join, on, reconnect, settle } from '../table.fixture';
import { dismissMessages, waitingMessages } from './inbox';
import { onTheirWay } from './outbox';
import { updateMessages } from './receipts';

/** The GM has sent so many blows to Ann, whose phone is asleep. */
async function blowsForSleeper(count) {
  const fight = await fightWith('orc');
  const { table, play, gm } = fight;
  table.cables[1].cut = true;
  await settle(table, 20_000);
  await play(gm, { actor: 'orc.1', type: 'attack' }, 'Ann', 1);
  const [blow] = gm.table.messages.value.out;
  const more = Array.from({ length: count - 1 }, (_, at) => ({
    ...blow,
    command: { ...blow.command, impact: { ...blow.command.impact, id: `-${at}` } },
  }));
  updateMessages(gm.table, (messages) => (messages.out.length > 1 ? messages : withSent(messages, more, 0)));
  await settle(table);
  return fight;
}

const unsettled = (phone) => phone.table.messages.value.out.filter(({ state }) => state !== 'settled');

test('2,000 messages for a sleeping phone are all kept, fit a section and hold up no other', async () => {
  const { play, gm, cy } = await blowsForSleeper(2000);
  expect(onTheirWay(gm.table)).toHaveLength(2000);
  const published = gm.table.sections.value.get(gm.table.membership.value.me).get('mail');
  expect(JSON.stringify(published).length).toBeLessThan(100_000);
  await play(gm, { actor: 'orc.1', type: 'attack' }, 'Cy', 1);
  expect(waitingMessages(cy.table)).toHaveLength(1);
});

test('a long outbox arrives in order, and is settled', { timeout: 60_000 }, async () => {
  const { table, play, gm, ann } = await blowsForSleeper(400);
  const sent = onTheirWay(gm.table).map(({ seq }) => seq);
  reconnect(table, 1);
  await settle(table, 2000);
  expect(ann.table.messages.value.held.map(({ seq }) => seq)).toEqual(sent);
  // Cards that wait for a tap hold up nothing either.
  await play(gm, { type: 'end-fight', gold: 20 });
  expect(on(ann, 'Ann').gold).toBe(110);

  await dismissMessages(ann.table, ann.table.messages.value.held, 'Done');
  await settle(table, 2000);
  expect([unsettled(gm), ann.table.messages.value.held, gm.table.tooLarge.value]).toEqual([[], [], []]);
});

test('a long outbox follows its hero to another phone, once', { timeout: 60_000 }, async () => {
  const { table, gm, ann } = await blowsForSleeper(400);
  reconnect(table, 1);
  await settle(table, 2000);
  const at = await addPhone(table);
  await handOver(table, 1, at, 'Ann');
  join(table, at, ['Ann']);
  await settle(table, 2000);
  await moveHere(table.phones[at].table, 'Ann');
  await settle(table, 2000);
  const held = [ann, table.phones[at]].map((phone) => phone.table.messages.value.held.length);
  expect([held, unsettled(ann).length, unsettled(gm).length]).toEqual([[0, 400], 0, 400]);
});
