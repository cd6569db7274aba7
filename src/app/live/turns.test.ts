// A hero runs each turn once. A 12 never ends a Barbarian's poison, which then does 1 damage.

import { expect, test } from 'vitest';
import { turnOrder } from '../../rules/crypt-master/turn/order';
import { canAct } from '../../rules/crypt-master/turn/state';
import { span } from '../../rules/parts';
import { withTurnsJoined } from '../../ui/hero/log/arrange';
import { linesOf } from '../../ui/kit/result/story';
import { undo } from '../dispatch/act';
import { prefer } from '../saving/local-values';
import { readLog } from '../saving/log';
import { moveHere } from './moving';
import { hostTable, leaveTable, removePhone } from './session/session';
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
  turnMoveOf,
  whoHasTheTurn,
} from './table.fixture';

async function poisonedBrom() {
  const fight = await fightWith('zombie', { Brom: 'barbarian' });
  const { table, play } = fight;
  await play(table.phones[1], { actor: 'Brom', type: 'ailment', ailment: 'poison' });
  const move = () => turnMoveOf(table.phones[1], 'Brom');
  return {
    ...fight,
    move,
    press: (...dice) => play(table.phones[1], move().run, ...dice),
    pass: () => play(table.phones[0], { type: 'next-turn' }),
    ticks: () => [on(table.phones[1], 'Brom').turn, on(table.phones[1], 'Brom').damage],
  };
}

test('a turn that waits for real dice is still there to start after the GM reloads', async () => {
  const { table, move, press, pass, ticks } = await poisonedBrom();
  await pass();
  await reload(table, 0);
  reconnect(table, 1);
  await settle(table, 2000);
  expect(move()).toMatchObject({ kind: 'start', due: true });
  await press(12);
  expect([ticks(), move().kind, whoHasTheTurn(table.phones[0])]).toEqual([[1, 1], 'end', 'Brom']);
});

test('turns that are started with the GM out of reach do not run again when the GM’s arrive', async () => {
  const { table, move, press, pass, ticks } = await poisonedBrom();
  table.cables[1].cut = true;
  await settle(table, 20_000);
  expect(move()).toMatchObject({ kind: 'start', due: false });
  for (const _ of span(1, 2)) {
    await pass();
    await press(12);
    await pass();
  }
  await pass();
  reconnect(table, 1);
  await settle(table, 2000);
  expect([ticks(), labels(table.phones[1]).length]).toEqual([[2, 2], 1]);
  await press(12);
  expect(ticks()).toEqual([3, 3]);
});

test('a turn that the GM undoes after the player has acted is run when it is passed again', async () => {
  const { play, gm, ann: brom, press, pass, ticks } = await poisonedBrom();
  await pass();
  await press(12);
  await play(brom, { actor: 'Brom', type: 'gold', by: 1 });
  await play(gm, () => undo(gm));
  await play(brom, () => applyFirst(brom));
  expect(ticks()).toEqual([0, 0]);
  await pass();
  await press(12);
  expect(ticks()).toEqual([1, 1]);
});

test('a turn does not end past an unanswered blow until the player overrules', async () => {
  const { play, gm, ann: brom, press, pass } = await poisonedBrom();
  await play(gm, { actor: 'zombie.1', type: 'attack' }, 'Brom', 1);
  await pass();
  await press(12);
  await press();
  expect([brom.refusal.value.report.lines, whoHasTheTurn(gm)]).toEqual([['Brom has 1 blow to answer first.'], 'Brom']);
  await play(brom, brom.refusal.value.overrule);
  expect(whoHasTheTurn(gm)).toBe('zombie.1');
});

test('removing the player whose turn it is passes the turn, and the GM’s older copy does not stand in', async () => {
  const { table, gm, ann: brom, pass } = await poisonedBrom();
  await handOver(table, 1, 0, 'Brom');
  const copy = gm.records.value.get('Brom');
  await pass();
  removePhone(gm.table, brom.table.membership.value.me);
  await settle(table, 1000);
  expect([turnOrder(gm.scene.value), whoHasTheTurn(gm)]).toEqual([['zombie.1'], 'zombie.1']);
  expect([gm.records.value.get('Brom'), gm.result.value.report.lines[0]]).toEqual([copy, 'Brom has left the table.']);
  join(table, 1, ['Brom']);
  await settle(table, 1000);
  expect([turnOrder(gm.scene.value), gm.scene.value.remote.has('Brom')]).toEqual([['Brom', 'zombie.1'], true]);
});

test('the log tells a turn once, however many phones it passes through', async () => {
  const { gm, press, pass } = await poisonedBrom();
  await pass();
  await press(12);
  await press();
  await expect
    .poll(async () => (await readLog(gm, 99)).filter(({ report }) => report.what === 'End turn').length)
    .toBe(1);
  const turns = withTurnsJoined(linesOf(await readLog(gm, 99))).filter(({ did }) => did === 'next-turn');
  expect(turns.map(({ entry }) => entry.report.headline)).toEqual(['Brom’s turn', 'Zombie 1’s turn']);
  expect(turns[0].entry.report.lines).toEqual(expect.arrayContaining(['Poison does 1 damage.', 'Round 1 begins.']));
});

test('turns that were missed at a table that has ended do not run at the next', async () => {
  const { table, play, gm, ann: brom, pass, ticks } = await poisonedBrom();
  table.cables[1].cut = true;
  for (const _ of span(1, 6)) await pass();
  await play(gm, { actor: 'zombie.1', type: 'attack' }, 'Brom', 1);
  await leaveTable(gm.table);
  await leaveTable(brom.table);
  await prefer(brom, 'tableDice', false);
  await prefer(brom, 'autoDefend', true);
  hostTable(gm.table);
  join(table, 1, ['Brom']);
  await settle(table, 3000);
  expect([ticks(), labels(brom)]).toEqual([[0, 0], [expect.stringMatching('defend against 1')]]);
  await pass();
  await expect.poll(() => ticks()[0]).toBe(1);
});

test('a turn that is started out of reach counts for the next fight, if that is the one that the GM has begun', async () => {
  const { table, play, gm, press, pass, ticks } = await poisonedBrom();
  await pass();
  await press(12);
  await press();
  table.cables[1].cut = true;
  await settle(table, 20_000);
  for (const command of [{ type: 'end-fight' }, { type: 'add-foe', kindId: 'zombie' }]) await play(gm, command);
  await pass();
  await press(12);
  reconnect(table, 1);
  await settle(table, 2000);
  expect([ticks()[1], labels(table.phones[1])]).toEqual([2, []]);
  await pass();
  await pass();
  await press(12);
  expect(ticks()[1]).toBe(3);
});

test('an action that was used stays used when the GM undoes the turn and passes it again', async () => {
  const { play, gm, ann: brom, press, pass } = await poisonedBrom();
  await pass();
  await press(12);
  await play(brom, { actor: 'Brom', type: 'attack', target: 'zombie.1' }, 0);
  await play(gm, () => undo(gm));
  await pass();
  await press(12);
  expect(canAct(brom.scene.value, 'Brom')).toBe(false);
});

test('a turn that waits is still there when its player leaves the table and comes back', async () => {
  const { table, ann: brom, press, pass, ticks } = await poisonedBrom();
  for (const _ of span(1, 2)) await pass();
  await leaveTable(brom.table);
  await settle(table, 1000);
  join(table, 1, ['Brom']);
  await settle(table, 3000);
  expect(labels(brom)).toHaveLength(1);
  await press(12);
  expect(ticks()).toEqual([1, 1]);
});

test('a turn that waits lapses when its phone is told that the table has ended', async () => {
  const { table, gm, ann: brom, pass } = await poisonedBrom();
  await pass();
  await leaveTable(gm.table);
  await settle(table, 3000);
  expect(labels(brom)).toEqual([]);
});

async function startedOutOfReach() {
  const fight = await poisonedBrom();
  const { table, press, pass } = fight;
  table.cables[1].cut = true;
  await settle(table, 20_000);
  await pass();
  await press(12);
  reconnect(table, 1);
  await settle(table, 2000);
  return fight;
}

test('Undo of a turn that was started out of reach makes the GM’s turn a card again', async () => {
  const { play, ann: brom, press, pass, ticks } = await startedOutOfReach();
  await pass();
  await play(brom, () => undo(brom));
  expect([ticks(), labels(brom).length]).toEqual([[0, 0], 1]);
  await press(12);
  expect([ticks(), labels(brom)]).toEqual([[1, 1], []]);
});

test('Undo of a turn that was started out of reach leaves no card if the GM has undone it too', async () => {
  const { play, gm, ann: brom, ticks } = await startedOutOfReach();
  await play(gm, () => undo(gm));
  await play(brom, () => undo(brom));
  expect([ticks(), labels(brom)]).toEqual([[0, 0], []]);
});

test('a turn that its player undid before changing phones is said aloud from the old phone', async () => {
  const { table, play, ann: old, press, pass } = await poisonedBrom();
  await pass();
  await press(12);
  await pass();
  await play(old, () => undo(old));
  const at = await addPhone(table);
  await handOver(table, 1, at, 'Brom');
  join(table, at, ['Brom']);
  await settle(table, 2000);
  await moveHere(table.phones[at].table, 'Brom');
  await settle(table, 2000);
  expect(labels(old)).toHaveLength(1);
  await play(old, () => applyFirst(old));
  expect([old.result.value.report.lines, labels(old)]).toEqual([[expect.stringMatching('press Next turn')], []]);
});
