import { expect, test } from 'vitest';
import { undo } from '../../commands/act';
import { moveHere } from '../heroes-at-table';
import { addPhone, applyFirst, fightWith, handOver, join, labels, on, reconnect, settle } from '../table.fixture';
import { sendBack, waitingMessages } from './inbox';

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
  await moveHere(table.phones[at].table, 'Cy');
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
