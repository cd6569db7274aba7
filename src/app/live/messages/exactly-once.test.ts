import { expect, test } from 'vitest';
import { giftsIn } from '../../../rules/crypt-master/model/impact';
import { hitPointsLeft } from '../../../rules/crypt-master/queries/stats';
import { span } from '../../../rules/parts';
import { impactIn } from '../../../storage/message';
import { withSent } from '../../../storage/messages';
import { act, undo } from '../../dispatch/act';
import { usesLiveTable } from '../../dispatch/live-table-calls';
import { isPlayedElsewhere } from '../heroes-at-table';
import { moveHere } from '../moving';
import { bringHeroes, hostTable, leaveTable } from '../session/session';
import {
  addPhone,
  applyFirst,
  fightWith,
  handOver,
  join,
  labels,
  on,
  reconnect,
  reload,
  settle,
} from '../table.fixture';
import { waitingMessages } from './inbox';
import { allOnTheirWay, canSettleByHand, onTheirWay, progressOf, settleByHand } from './outbox';
import { updateMessages } from './receipts';

const heroOn = (phone, id) => phone.records.value.get(id).body;
const GIFT = { actor: 'Ann', type: 'give', to: 'Cy', gift: { gold: 30 } };
const LOOT = { type: 'end-fight', gold: 210, exp: 40 };
const waitingOn = (phone) => onTheirWay(phone.table).map((message) => progressOf(phone.table, message));

async function party(kindId = 'orc') {
  const fight = await fightWith(kindId, { Ann: 'thief', Cy: 'cleric' });
  const { table } = fight;
  const newTable = async () => {
    await leaveTable(table.phones[0].table);
    await settle(table, 1000);
    hostTable(table.phones[0].table);
    for (const [at, hero] of ['Ann', 'Cy'].entries()) join(table, at + 1, [hero]);
    await settle(table, 2000);
  };
  const lose = async (at) => {
    table.cables[at].cut = true;
    await settle(table, 20_000);
  };
  const regain = async (at) => {
    reconnect(table, at);
    await settle(table, 2000);
  };
  const purses = () => [heroOn(table.phones[1], 'Ann').gold, heroOn(table.phones[2], 'Cy').gold];
  return { ...fight, newTable, lose, regain, purses };
}

test('a gift through a frozen GM waits, cannot be said aloud, and lands once by itself', async () => {
  const { table, play, gm, ann, cy, purses } = await party();
  table.network.freeze(gm);
  await play(ann, GIFT);
  await settle(table, 20_000);
  expect([waitingOn(ann), canSettleByHand(ann.table, onTheirWay(ann.table)[0])]).toEqual([['away'], false]);
  table.network.thaw(gm);
  await settle(table, 3000);
  expect([purses(), labels(cy), waitingOn(ann)]).toEqual([[70, 130], [], []]);
});

test('a receipt outlives the phone that gave it, and a reload', async () => {
  const { table, play, gm, ann } = await party();
  await play(gm, LOOT);
  await leaveTable(ann.table);
  await settle(table, 1000);
  expect([heroOn(ann, 'Ann').gold, waitingOn(await reload(table, 0))]).toEqual([205, []]);
});

test('a card outlives its table and a reload', async () => {
  const { table, play, gm } = await party();
  await play(gm, LOOT);
  await undo(table.phones[1]);
  await leaveTable(gm.table);
  await settle(table, 1000);
  const ann = await reload(table, 1);
  expect([ann.table.membership.value, usesLiveTable(ann), heroOn(ann, 'Ann').gold]).toEqual([undefined, true, 100]);
  await applyFirst(ann);
  expect(heroOn(ann, 'Ann')).toMatchObject({ gold: 205, exp: 20 });
});

test('a frozen player gets the loot that came just before the table ended', async () => {
  const { table, play, gm, ann } = await party();
  table.network.freeze(ann);
  await play(gm, LOOT);
  await leaveTable(gm.table);
  table.network.thaw(ann);
  await settle(table, 1000);
  expect(heroOn(ann, 'Ann').gold).toBe(205);
});

test('a gift that is left over is listed, and goes when the phones next share a table', async () => {
  const { play, gm, ann, lose, newTable, purses } = await party();
  await lose(2);
  await play(ann, GIFT);
  expect(allOnTheirWay(gm.table).map(([, { words }]) => words)).toEqual(['Tell Cy: add 30 GP.']);
  await leaveTable(ann.table);
  expect(waitingOn(ann)).toEqual(['gone']);
  await newTable();
  expect([purses(), waitingOn(ann)]).toEqual([[70, 130], []]);
});

test('a gift that is taken back by hand is given up by the phone that had it after all', async () => {
  const { table, play, gm, ann, newTable, purses } = await party();
  table.network.freeze(gm);
  await play(ann, GIFT);
  table.cables[1].cut = true;
  await leaveTable(ann.table);
  table.network.thaw(gm);
  await settle(table, 1000);
  await settleByHand(ann.table, onTheirWay(ann.table), true);
  expect(purses()).toEqual([100, 130]);
  await newTable();
  expect(purses()).toEqual([100, 100]);
});

test('Tell them instead gives the sentence and withdraws the message, and Undo sends it after all', async () => {
  const { play, ann, cy, lose, regain } = await party();
  await lose(1);
  await play(cy, { actor: 'Cy', type: 'cast', spell: 'minor-bless' }, 'Ann', 1);
  await settleByHand(cy.table, onTheirWay(cy.table));
  expect(cy.result.value.report.lines[0]).toMatch(/^Tell Ann: Minor Bless/);
  await regain(1);
  expect([on(ann, 'Ann').effects, labels(ann), waitingOn(cy)]).toEqual([[], [], []]);
  await play(cy, () => undo(cy));
  expect(on(ann, 'Ann').effects).toHaveLength(1);
  await play(cy, () => undo(cy));
  expect(on(ann, 'Ann').effects).toEqual([]);
});

test('a gift for a hero who has been deleted goes back', async () => {
  const { play, ann, cy, lose, regain } = await party();
  await lose(2);
  await play(ann, GIFT);
  await act(cy, { on: 'phone', type: 'delete', id: 'Cy' });
  await regain(2);
  expect([heroOn(ann, 'Ann').gold, heroOn(cy, 'Cy').gold, labels(cy)]).toEqual([100, 100, []]);
});

test('a second copy plays only once it is moved, and then gets what its dead phone was owed', async () => {
  const { table, play, gm, cy, lose, regain } = await party();
  const at = await addPhone(table);
  const spare = table.phones[at];
  await handOver(table, 2, at, 'Cy');
  await play(gm, { actor: 'orc.1', type: 'attack' }, 'Cy', 1);
  await lose(2);
  await play(gm, LOOT);
  join(table, at, ['Cy']);
  await settle(table, 2000);
  expect([isPlayedElsewhere(spare.table, 'Cy'), heroOn(spare, 'Cy').gold, labels(spare)]).toEqual([true, 100, []]);
  await play(spare, () => moveHere(spare.table, 'Cy'));
  expect([heroOn(spare, 'Cy').gold, labels(spare)]).toEqual([205, ['Tell Cy: defend against 1.']]);
  await regain(2);
  expect([isPlayedElsewhere(cy.table, 'Cy'), labels(cy), on(gm, 'Cy').gold]).toEqual([true, [], 205]);
});

test('a copy on a phone that joined earlier does not take over, even when the other phone leaves', async () => {
  const { table, play, gm, ann, cy } = await party();
  await handOver(table, 2, 1, 'Cy');
  await play(cy, { actor: 'Cy', type: 'gold', by: 7 });
  await play(ann, () => bringHeroes(ann.table, ['Ann', 'Cy']));
  expect(on(gm, 'Cy').gold).toBe(107);
  await play(cy, () => leaveTable(cy.table));
  expect([on(gm, 'Cy'), isPlayedElsewhere(ann.table, 'Cy')]).toEqual([undefined, true]);
});

test('a payout that could not be read is refused before it is sent', async () => {
  const { play, gm } = await party('ettin');
  await play(gm, { type: 'remove', id: 'Cy' });
  await play(gm, { actor: 'ettin.1', type: 'hurt', amount: 99 });
  expect(await play(gm, { type: 'end-fight', exp: 9_999_999 }, ...span(1, 9).map(() => 6))).toBe(false);
  expect(gm.refusal.value.report.lines).toEqual([
    'That cannot be sent to Ann: its “exp” is more than the limit of 9,999,999.',
  ]);
});

test('a message that arrives unreadable blocks no other, and its sender is told', async () => {
  const { table, play, gm, ann } = await party();
  const { me, table: id } = gm.table.membership.value;
  const impact = { name: 'Loot', origin: 'table', marks: [{ do: 'gift', exp: 1e9 }] };
  const bad = {
    from: me,
    table: id,
    to: ann.table.membership.value.me,
    words: '',
    command: { on: 'creature', actor: 'Ann', type: 'land', impact },
  };
  updateMessages(gm.table, (messages) => (messages.last ? messages : withSent(messages, [bad], 1)));
  await settle(table);
  await play(gm, LOOT);
  expect([heroOn(ann, 'Ann').exp, waitingOn(gm)]).toEqual([20, ['refused']]);
});

test.each([
  ['after the foe was dead', 2, 2, 0],
  ['that was more than enough', 1, 2, 0],
  ['that was only just enough', 1, 1, 1],
])('undoing the first of two blows keeps a second %s', async (_, first, second, left) => {
  const { table, play, gm, ann, cy } = await party('ettin');
  await play(gm, { actor: 'ettin.1', type: 'edit-stats', own: { DEF: 0, HP: 2 } });
  table.network.freeze(gm);
  await play(ann, { actor: 'Ann', type: 'attack', dice: 2 }, 'ettin.1', first);
  await play(cy, { actor: 'Cy', type: 'attack', dice: 2 }, 'ettin.1', second);
  table.network.thaw(gm);
  await settle(table, 1000);
  await play(ann, () => undo(ann));
  await play(gm, () => applyFirst(gm));
  expect([hitPointsLeft(gm.scene.value, 'ettin.1'), labels(gm)]).toEqual([left, []]);
});

test('Undo of a payout that is partly spent returns what is left, and the rest stays owed', async () => {
  const { play, gm, ann } = await party();
  await play(gm, LOOT);
  await play(ann, { actor: 'Ann', type: 'gold', by: -165 });
  await play(gm, () => undo(gm));
  await applyFirst(ann);
  expect(heroOn(ann, 'Ann')).toMatchObject({ gold: 0, exp: 0 });
  expect(giftsIn(impactIn(waitingMessages(ann.table)[0]))).toMatchObject([{ gold: 65 }]);
  await play(ann, { actor: 'Ann', type: 'gold', by: 70 });
  await applyFirst(ann);
  expect([heroOn(ann, 'Ann').gold, labels(ann)]).toEqual([5, []]);
});

test('a blow that outlives its fight leaves no card, and its sender hears why', async () => {
  const { play, gm, ann, lose, regain } = await party();
  await lose(1);
  await play(ann, { actor: 'Ann', type: 'attack' }, 'orc.1', 1);
  await play(gm, { type: 'end-fight' });
  await regain(1);
  const heard = ann.table.othersLog.value.get(gm.table.membership.value.me).at(-1).report;
  expect([labels(gm), heard.headline]).toEqual([[], 'Attack came too late: Orc 1 is gone']);
});
