import { expect, test } from 'vitest';
import { redo, undo } from '../../dispatch/act';
import { moveHere } from '../moving';
import { addPhone, applyFirst, fightWith, handOver, join, labels, on, reconnect, settle } from '../table.fixture';
import { sendBack, waitingMessages } from './inbox';
import { updateMessages } from './receipts';

test.each([
  ['sent back', false],
  ['sent back and asked for again', true],
])('a gift that is %s just before its hero changes phones is not doubled', async (_, undoes) => {
  const { table, play, ann, cy } = await fightWith('orc');
  table.network.freeze(cy);
  await play(ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } });
  table.cables[2].cut = true;
  table.network.thaw(cy);
  await settle(table);
  await play(cy, () => undo(cy));
  await play(cy, () => sendBack(cy.table, waitingMessages(cy.table)[0]));
  if (undoes) await play(cy, () => undo(cy));
  const at = await addPhone(table);
  await handOver(table, 2, at, 'Cy');
  join(table, at, ['Cy']);
  await settle(table, 2000);
  await moveHere(table.phones[at].table, 'Cy', 'mine');
  await settle(table, 2000);
  reconnect(table, 2);
  await settle(table, 2000);
  expect(on(ann, 'Ann').gold + on(table.phones[at], 'Cy').gold).toBe(200);
});

test('a gift that has been given back cannot be made a card again by Undo, and sent back a second time', async () => {
  const { play, ann, cy } = await fightWith('orc');
  await play(ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } });
  await play(ann, () => undo(ann));
  await play(ann, { actor: 'Ann', type: 'gold', by: -1 });
  await play(cy, () => undo(cy));
  expect(await play(cy, () => undo(cy))).toBe(false);
  expect(cy.refusal.value.report.lines.join()).toContain('has since given that away');
  await play(ann, () => applyFirst(ann));
  expect([on(ann, 'Ann').gold, on(cy, 'Cy').gold, labels(cy)]).toEqual([69, 130, []]);
});

/** Cy goes to a new phone, which is given, while the old one lies locked. */
async function moveCy(table) {
  table.network.freeze(table.phones[2]);
  const at = await addPhone(table);
  await handOver(table, 2, at, 'Cy');
  join(table, at, ['Cy']);
  await settle(table, 2000);
  await moveHere(table.phones[at].table, 'Cy');
  await settle(table, 2000);
  return table.phones[at];
}

async function wakeOldPhone(table) {
  table.network.thaw(table.phones[2]);
  reconnect(table, 2);
  await settle(table, 2000);
}

const grant = (type, amount) => ({ type: 'grant', ids: ['Cy'], grant: { type, amount } });

test('loot that the GM has taken back does not land when a hero’s old phone forwards it', async () => {
  const { table, play, gm, cy } = await fightWith('orc');
  await play(gm, grant('gold', 20));
  await play(cy, () => undo(cy));
  const moved = await moveCy(table);
  await play(gm, () => undo(gm));
  await wakeOldPhone(table);
  expect([on(moved, 'Cy').gold, labels(moved), labels(cy)]).toEqual([100, [], []]);
});

test('an old phone does not forward loot that it never settled, once its sender has let go of it', async () => {
  const { table, play, gm, cy } = await fightWith('orc');
  await play(gm, grant('gold', 20));
  const [loot] = gm.table.messages.value.out;
  await moveCy(table);
  await play(gm, { type: 'add-foe', kindId: 'orc' });
  await wakeOldPhone(table);
  // As when the phone wakes to an old copy of the GM's outbox.
  updateMessages(cy.table, (all) => ({ ...all, held: [{ ...loot, fresh: true }] }));
  await settle(table, 2000);
  expect([cy.table.messages.value.held, cy.table.messages.value.out]).toEqual([[], []]);
});

test('damage that is put right by hand on a hero’s new phone lands again with Redo', async () => {
  const { table, play, gm } = await fightWith('orc');
  await play(gm, grant('hurt', 1));
  const moved = await moveCy(table);
  await play(gm, () => undo(gm));
  await play(moved, () => applyFirst(moved));
  expect(moved.result.value.report.lines.join()).toContain('right by hand');
  await play(moved, { actor: 'Cy', type: 'heal', amount: 1 });
  await play(gm, () => redo(gm));
  expect(on(moved, 'Cy').damage).toBe(1);
});

test('a take-back that was left on a hero’s old phone is put right by hand', async () => {
  const { table, play, gm, cy } = await fightWith('orc');
  await play(gm, grant('hurt', 1));
  await play(cy, { actor: 'Cy', type: 'gold', by: 1 });
  await play(gm, () => undo(gm));
  await play(cy, () => applyFirst(cy));
  await play(cy, () => undo(cy));
  await moveCy(table);
  await wakeOldPhone(table);
  await play(cy, () => applyFirst(cy));
  expect(cy.result.value.report.lines.join()).toContain('right by hand');
});
