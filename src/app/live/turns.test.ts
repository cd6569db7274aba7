// A hero runs each turn once. A 12 never ends a Barbarian's poison, which then does 1 damage.

import { expect, test } from 'vitest';
import { turnOrder } from '../../rules/crypt-master/turn/order';
import { canAct } from '../../rules/crypt-master/turn/state';
import { span } from '../../rules/parts';
import { withTurnsJoined } from '../../ui/hero/log/arrange';
import { linesOf } from '../../ui/kit/result/story';
import { undo } from '../commands/act';
import { prefer } from '../saving/local-values';
import { readLog } from '../saving/log';
import { hostTable, leaveTable, removePhone } from './session/session';
import {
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
  expect(turns[0].entry.report.lines).toEqual(expect.arrayContaining(['Poison: 1 damage.', 'Round 1 begins.']));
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
