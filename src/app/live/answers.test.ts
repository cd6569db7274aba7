import { expect, test } from 'vitest';
import { does, settle, tableOf } from './table.fixture';

// Gold that answers a letter goes to the phone that sent it, whether or not its hero is still in view.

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
    applyFirst: (phone) => play(phone, () => phone.applyCard(phone.waitingCards.value[0])),
    purses: () => [ann.records.value.get('Ann').body.gold, cy.records.value.get('Cy').body.gold],
  };
}

test('an undone gift returns to a giver who is no longer at the table', async () => {
  const { ann, play, applyFirst, purses } = await twoPlayers();
  await play(ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } });
  await play(ann, () => ann.bringHeroes([]));
  await play(ann, ann.undo);
  expect(ann.waitingCards.value).toHaveLength(1);
  await applyFirst(ann);
  expect(purses()).toEqual([100, 100]);
});

test('a share of a raising reaches a dead hero who is no longer at the table', async () => {
  const { ann, cy, play, applyFirst, purses } = await twoPlayers();
  await play(ann, { actor: 'Ann', type: 'hurt', amount: 9 });
  await play(ann, { actor: 'Ann', type: 'gold', by: -60 });
  await play(ann, { actor: 'Ann', type: 'raise', shares: [{ payer: 'Cy', gold: 60 }] });
  await play(ann, () => ann.bringHeroes([]));
  await applyFirst(cy);
  expect(ann.waitingCards.value).toHaveLength(1);
  await applyFirst(ann);
  expect([ann.records.value.get('Ann').body.damage, purses()]).toEqual([0, [0, 40]]);
});
