// Gold that answers a message goes to the phone that sent it, whether or not its hero is still in view.

import { expect, test } from 'vitest';
import { undo } from '../../dispatch/act';
import { bringHeroes } from '../session/session';
import { does, settle, tableOf } from '../table.fixture';
import { applyMessage, waitingMessages } from './inbox';

async function twoPlayers() {
  const table = await tableOf({ Ann: 'assassin', Cy: 'cleric' });
  const [, ann, cy] = table.phones;
  const play = async (phone, action) => {
    await does(phone, action);
    await settle(table);
  };
  return {
    ann,
    cy,
    play,
    applyFirst: (phone) => play(phone, () => applyMessage(phone.table, waitingMessages(phone.table)[0])),
    purses: () => [ann.records.value.get('Ann').body.gold, cy.records.value.get('Cy').body.gold],
  };
}

test('an undone gift returns to a giver who is no longer at the table', async () => {
  const { ann, play, applyFirst, purses } = await twoPlayers();
  await play(ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } });
  await play(ann, () => bringHeroes(ann.table, []));
  await play(ann, () => undo(ann));
  expect(waitingMessages(ann.table)).toHaveLength(1);
  await applyFirst(ann);
  expect(purses()).toEqual([100, 100]);
});

test('a share of a raising reaches a dead hero who is no longer at the table', async () => {
  const { ann, cy, play, applyFirst, purses } = await twoPlayers();
  await play(ann, { actor: 'Ann', type: 'hurt', amount: 9 });
  await play(ann, { actor: 'Ann', type: 'gold', by: -60 });
  await play(ann, { actor: 'Ann', type: 'raise', shares: [{ payer: 'Cy', gold: 60 }] });
  await play(ann, () => bringHeroes(ann.table, []));
  await applyFirst(cy);
  expect(waitingMessages(ann.table)).toHaveLength(1);
  await applyFirst(ann);
  expect([ann.records.value.get('Ann').body.damage, purses()]).toEqual([0, [0, 40]]);
});
