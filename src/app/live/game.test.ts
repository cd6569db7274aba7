import { expect, test } from 'vitest';
import { turnOrder } from '../../rules/crypt-master/turn/order';
import { turnId } from '../../rules/crypt-master/turn/state';
import { act, redo, undo } from '../dispatch/act';
import { createOn } from '../phone.fixture';
import { readLog } from '../saving/log';
import { correct } from '../undo/corrections';
import { applyMessage, waitingMessages } from './messages/inbox';
import { progressOf } from './messages/outbox';
import { publish } from './publish';
import { leaveTable } from './session/session';
import { applyFirst, does, fightWith, labels, on, reconnect, reload, settle, whoHasTheTurn } from './table.fixture';

test('heroes enter the fight as they join, every phone has the same order, and notes stay home', async () => {
  const { table, gm, ann, cy } = await fightWith('orc');
  await act(ann, { on: 'phone', type: 'notes', id: 'Ann', text: 'a secret' });
  await createOn(ann, 'Spare');
  await settle(table);
  for (const phone of table.phones) expect(turnOrder(phone.scene.value)).toEqual(['Ann', 'Cy', 'orc.1']);
  const published = JSON.stringify([...gm.table.sections.value.values()].map((each) => [...each]));
  expect([published.includes('secret'), published.includes('Spare')]).toEqual([false, false]);
  expect(await act(cy, { on: 'creature', actor: 'Ann', type: 'hurt', amount: 1 })).toBe(false);
});

test('a blow lands on the GM’s phone by itself, and word of the wound brings Assassinate', async () => {
  const { play, gm, ann } = await fightWith('ettin');
  await play(gm, { actor: 'ettin.1', type: 'edit-stats', own: { DEF: 0 } });
  await play(ann, { actor: 'Ann', type: 'attack' }, 'ettin.1', 1);
  expect([on(gm, 'ettin.1').damage, on(ann, 'ettin.1').damage]).toEqual([1, 1]);
  await play(ann, () => applyMessage(ann.table, waitingMessages(ann.table)[0]), 6, 1);
  expect(on(ann, 'ettin.1').damage).toBe(3);
  expect((await readLog(gm, 20)).map(({ report }) => report.what)).toContain('Attack on Ettin 1');
});

test('a foe’s blow waits for the player’s own defence, with its poison, and outlives a reload with no link', async () => {
  const { table, play, gm } = await fightWith('giant-scorpion');
  await play(gm, { actor: 'giant-scorpion.1', type: 'attack' }, 'Ann', 2);
  expect(progressOf(gm.table, gm.table.messages.value.out.at(-1))).toBe('arrived');
  const ann = await reload(table, 1);
  expect(labels(ann)).toEqual([expect.stringContaining('defend against 2')]);
  const [card] = waitingMessages(ann.table);
  await applyFirst(ann, 0, 5);
  await does(ann, () => applyMessage(ann.table, card), 0, 5);
  expect(on(ann, 'Ann')).toMatchObject({ damage: 2, ailments: ['poison'] });
  reconnect(table, 1);
  await settle(table, 1000);
  expect([on(gm, 'Ann').damage, labels(ann)]).toEqual([2, []]);
});

test('two people who press Next turn together pass it once, and the poison runs once', async () => {
  const { table, play, gm, ann, cy } = await fightWith('orc');
  await play(cy, { actor: 'Cy', type: 'ailment', ailment: 'poison' });
  await play(gm, { type: 'next-turn' });
  const ends = turnId(gm.scene.value);
  await Promise.all([does(ann, { actor: 'Ann', type: 'next-turn', ends }), does(gm, { type: 'next-turn', ends })]);
  await settle(table);
  await applyFirst(cy, 12);
  await settle(table);
  expect([whoHasTheTurn(ann), on(gm, 'Cy').damage, on(gm, 'Cy').turn]).toEqual(['Cy', 1, 1]);
  expect(table.phones.flatMap(labels)).toEqual([]);
});

test('Undo takes an impact back at once if it waits or is the latest action, and otherwise by a card', async () => {
  const { play, gm, ann, cy } = await fightWith('orc');
  await play(gm, { actor: 'orc.1', type: 'attack' }, 'Ann', 2);
  await play(gm, () => undo(gm));
  expect(labels(ann)).toEqual([]);

  const bless = [cy, { actor: 'Cy', type: 'cast', spell: 'minor-bless' }, 'Ann', 1];
  await play(...bless);
  await play(cy, () => undo(cy));
  expect([on(ann, 'Ann').effects, ann.head.value.redo]).toEqual([[], []]);

  await play(cy, () => redo(cy));
  await play(ann, { actor: 'Ann', type: 'hurt', amount: 1 });
  await play(cy, () => undo(cy));
  expect(on(ann, 'Ann').effects).toHaveLength(1);
  await applyFirst(ann);
  expect(on(ann, 'Ann')).toMatchObject({ effects: [], damage: 1 });
});

test('a corrected die corrects the blow on the other phone', async () => {
  const { play, gm, cy } = await fightWith('ettin');
  await play(gm, { actor: 'ettin.1', type: 'edit-stats', own: { DEF: 0 } });
  await play(cy, { actor: 'Cy', type: 'attack', dice: 2 }, 'ettin.1', 2);
  await play(cy, () => correct(cy, cy.result.value.report.rolls[0].key, 0), 1);
  expect(on(gm, 'ettin.1').damage).toBe(1);
});

test.each([
  ['at once', false],
  ['once the GM, who has acted since, takes it back', true],
])('a killing blow is corrected to a wound %s', async (_, since) => {
  const { play, gm, cy } = await fightWith('ettin');
  await play(gm, { actor: 'ettin.1', type: 'edit-stats', own: { DEF: 0, HP: 2 } });
  await play(cy, { actor: 'Cy', type: 'attack', dice: 2 }, 'ettin.1', 2);
  if (since) await play(gm, { type: 'add-foe', kindId: 'orc' });
  expect(await play(cy, () => correct(cy, cy.result.value.report.rolls[0].key, 0), 1)).toBe(true);
  if (since) await play(gm, () => applyMessage(gm.table, waitingMessages(gm.table)[0]));
  expect([on(gm, 'ettin.1').damage, labels(gm)]).toEqual([1, []]);
});

test('a blow that is undone after it has left the other phone’s Undo list is not dropped in silence', async () => {
  const { play, gm, cy } = await fightWith('ettin', { Ann: 'thief', Cy: 'cleric' });
  await play(gm, { actor: 'ettin.1', type: 'edit-stats', own: { DEF: 0 } });
  await play(cy, { actor: 'Cy', type: 'attack' }, 'ettin.1', 1);
  await createOn(gm, 'Spare');
  for (let action = 0; action < 200; action++) await act(gm, { on: 'creature', actor: 'Spare', type: 'gold', by: 1 });
  await play(cy, () => undo(cy));
  await applyFirst(gm);
  expect(gm.result.value.report.lines).toEqual(['It is too late for Undo, so put it right by hand.']);
});

test('an undone gift comes back only from the phone that has it', async () => {
  const { play, ann, cy } = await fightWith('orc');
  const purses = () => [on(ann, 'Ann').gold, on(cy, 'Cy').gold];
  const give = [ann, { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } }];
  await play(...give);
  expect(purses()).toEqual([70, 130]);
  await play(ann, () => undo(ann));
  expect(purses()).toEqual([100, 100]);

  await play(...give);
  await play(cy, { actor: 'Cy', type: 'gold', by: -130 });
  await play(ann, () => undo(ann));
  expect([await applyFirst(cy), purses()]).toEqual([false, [70, 0]]);
});

test('a raising is shared between phones', async () => {
  const { play, ann, cy } = await fightWith('orc');
  await play(ann, { actor: 'Ann', type: 'hurt', amount: 9 });
  await play(ann, { actor: 'Ann', type: 'gold', by: -60 });
  await play(ann, { actor: 'Ann', type: 'raise', shares: [{ payer: 'Cy', gold: 60 }] });
  await play(cy, () => applyMessage(cy.table, waitingMessages(cy.table)[0]));
  expect([on(ann, 'Ann').damage, on(ann, 'Ann').gold, on(cy, 'Cy').gold]).toEqual([0, 0, 40]);
});

test('a Dispel Scroll cancels a Fireball that has not landed yet', async () => {
  const { play, gm, ann, cy } = await fightWith('enchanter');
  await play(cy, { actor: 'Cy', type: 'loot', found: { item: 'dispel-scroll' } });
  await play(gm, { actor: 'enchanter.1', type: 'cast', spell: 'fireball' }, 'Ann', 1, [5, 5, 5]);
  await play(cy, { actor: 'Cy', type: 'use', item: 'dispel-scroll' });
  if (waitingMessages(ann.table).length > 0) await applyFirst(ann);
  expect([on(ann, 'Ann').damage, on(gm, 'enchanter.1').mana]).toEqual([0, 7]);
});

test('the host’s rules apply without being saved, and hidden figures never leave its phone', async () => {
  const { play, gm, ann } = await fightWith('ettin');
  await play(gm, { on: 'phone', type: 'house-rules', id: 'rules', what: 'Black', rules: { foesBlockOnBlack: true } });
  await play(gm, { type: 'veil' });
  expect([ann.book.value.foeShield, ann.records.value.size, on(ann, 'ettin.1').kind.stats.DEF]).toEqual([
    'black',
    1,
    0,
  ]);
  await leaveTable(ann.table);
  expect([ann.book.value.foeShield, [...ann.scene.value.creatures.keys()]]).toEqual(['white', ['Ann']]);
});

test('a phone cannot change what it does not keep, except by an impact', async () => {
  const { table, gm, ann, cy } = await fightWith('orc');
  const { me, table: id } = cy.table.membership.value;
  const message = (seq, to, command) => ({ seq, table: id, to, words: '', command });
  const letters = [
    message(1, me, { on: 'creature', actor: 'Cy', type: 'gold', by: -50 }),
    message(2, me, { on: 'phone', type: 'delete', id: 'Cy' }),
    message(3, me, {
      on: 'creature',
      actor: 'Cy',
      type: 'land',
      impact: { name: '', origin: 'table', marks: [{ do: 'turn' }] },
    }),
    message(4, id, { on: 'fight', type: 'remove', id: 'orc.1' }),
  ];
  publish(ann.table, 'mail', { last: 4, letters, done: {}, seen: {} });
  publish(ann.table, 'views', {
    heroes: [['Cy', { ...on(ann, 'Cy'), damage: 4 }]],
    foes: [['orc.1', { ...on(ann, 'orc.1'), damage: 2 }]],
  });
  await settle(table);
  expect([on(cy, 'Cy'), on(gm, 'orc.1'), on(cy, 'orc.1')]).toMatchObject([
    { gold: 100, turn: 0, damage: 0 },
    { damage: 0 },
    { damage: 0 },
  ]);
  expect(table.phones.flatMap(labels)).toEqual([]);
});
