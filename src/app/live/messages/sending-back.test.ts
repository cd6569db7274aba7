import { expect, test } from 'vitest';
import { undo } from '../../commands/act';
import { moveHere } from '../heroes-at-table';
import { addPhone, fightWith, handOver, join, on, reconnect, settle } from '../table.fixture';
import { sendBack, waitingMessages } from './inbox';

test('a gift that is sent back just before its hero changes phones is not doubled', async () => {
  const { table, play, ann, cy } = await fightWith('orc');
  table.network.freeze(cy);
  await play(ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } });
  table.cables[2].cut = true;
  table.network.thaw(cy);
  await settle(table);
  await play(cy, () => undo(cy));
  await play(cy, () => sendBack(cy.table, waitingMessages(cy.table)[0]));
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
