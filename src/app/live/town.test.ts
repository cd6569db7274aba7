import { expect, test } from 'vitest';
import { FIRST_DUNGEON } from '../../rules/crypt-master/adventure/first-dungeon';
import { asked } from '../../rules/crypt-master/commands/no-gm/no-gm.fixture';
import { isInTown } from '../../rules/crypt-master/queries/town';
import { sheet } from '../../rules/crypt-master/scene.fixture';
import { act, undo } from '../dispatch/act';
import { play } from '../phone.fixture';
import { answerCard } from './evening.fixture';
import { settle, tableOf } from './table.fixture';

test('linked phones go to town together, and pool gold that Undo neither makes nor loses', async () => {
  const table = await tableOf({ Ann: 'thief', Cy: 'barbarian' }, 1);
  const [host, ann, cy] = table.phones;
  const then = (action) => action.then(() => settle(table, 2000));
  const purses = () => [sheet(ann.scene.value, 'Ann').gold, sheet(cy.scene.value, 'Cy').gold];
  const buy = () => then(play(ann, { actor: 'Ann', type: 'buy', item: 'small-helm', pooled: true }));
  await then(act(host, { on: 'party', type: 'play-adventure', id: 'a', body: FIRST_DUNGEON }));
  await play(ann, { actor: 'Ann', type: 'edit-counter', counter: 'gold', value: 100 });
  await play(cy, { actor: 'Cy', type: 'edit-counter', counter: 'gold', value: 80 });
  await then(play(cy, { actor: 'Cy', type: 'hurt', amount: 2 }));
  await then(act(host, { on: 'fight', type: 'end-adventure' }));
  await then(Promise.all([ann, cy].map((phone) => act(phone, asked(phone.scene.value, 'to-town')))));
  expect(table.phones.map(({ scene }) => isInTown(scene.value))).toEqual([true, true, true]);
  expect([sheet(cy.scene.value, 'Cy').damage, ann.scene.value.fight.chronicle.length]).toEqual([0, 1]);

  // Nothing leaves Cy's purse until Cy agrees, and Cy can take that back.
  await buy();
  expect(purses()).toEqual([100, 80]);
  await then(answerCard(cy));
  expect(purses()).toEqual([150, 30]);
  await then(undo(cy));
  expect(purses()).toEqual([100, 80]);

  // Once it is spent, it comes back only when the purchase is undone too.
  await buy();
  await then(answerCard(cy));
  await buy();
  expect([purses(), sheet(ann.scene.value, 'Ann').DEF]).toEqual([[0, 30], 2]);
  await then(undo(cy));
  await then(answerCard(ann));
  expect(purses()).toEqual([0, 30]);
  await then(undo(ann));
  await then(answerCard(ann));
  expect([purses(), sheet(ann.scene.value, 'Ann').DEF]).toEqual([[100, 80], 1]);
});
