import './phone.fixture';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyAction } from '../rules/crypt-master/any-action.fixture';
import { anyTableAction, FOE_IDS } from '../rules/crypt-master/moves/fight/fight.fixture';
import { readBackup } from '../storage/backup-file';
import { withDatabase } from '../storage/database';
import { inTransit } from '../storage/descent';
import { backupOf } from '../storage/records.fixture';
import { act } from './act';
import { readLog } from './log';
import { head, records, result } from './phone';
import { create, freshPhone, play, shown, stored } from './phone.fixture';
import { restore } from './restores';
import { redo, undo } from './undo';

const HEROES = ['a', 'b', 'c'];
const anyPhoneAction = fc
  .record({
    type: fc.constantFrom('delete', 'bring-back', 'purge', 'rename', 'notes'),
    id: fc.constantFrom(...HEROES),
    text: fc.string({ unit: 'grapheme', maxLength: 20 }),
  })
  .map(({ text, ...action }) => (['rename', 'notes'].includes(action.type) ? { ...action, text } : action));
const anyMove = fc.oneof(
  {
    arbitrary: anyAction([...HEROES, ...FOE_IDS.slice(0, 2)])
      .filter(({ type, actor, id }) => !(type === 'create' && actor.includes('.')) && !id?.includes('.'))
      .map((action) => () => play(action)),
    weight: 6,
  },
  { arbitrary: anyTableAction(HEROES).map((action) => () => play(action)), weight: 3 },
  anyPhoneAction.map((action) => () => act({ on: 'phone', ...action })),
);

function forAnyGame(check, numRuns) {
  const property = fc.asyncProperty(
    fc.array(anyMove, { minLength: 20, maxLength: 30 }),
    fc.nat(),
    async (moves, seed) => {
      const stop = await freshPhone(seed);
      await create('a', 'wizard');
      await create('b', 'assassin', 'Zoë 🗡');
      await check(moves).finally(stop);
    },
  );
  return fc.assert(property, { seed: 2, numRuns });
}

test('Undo after any action restores the state exactly, Redo repeats it, and a refusal changes nothing', () =>
  forAnyGame(async (moves) => {
    for (const move of moves) {
      const before = shown();
      const done = await move();
      const [after, { rolls }] = [shown(), result.value.report];
      if (done) await undo();
      expect(await stored()).toEqual(before);
      if (!done) continue;
      await redo();
      expect([shown(), await stored(), result.value.report.rolls]).toEqual([after, after, rolls]);
    }
  }, 25));

test('export, then restore on an empty phone, is the identity', () =>
  forAnyGame(async (moves) => {
    for (const move of moves) await move();
    const before = shown();
    const log = (await readLog(1000)).reverse();
    const file = backupOf({ records: [...records.value.values()], log }).text;
    (await freshPhone())();
    await restore(readBackup(file).value, 'file');
    expect(Object.values(await stored())).toEqual(expect.arrayContaining(Object.values(before).map(inTransit)));
    expect(records.value.size).toBe(Object.keys(before).length);
    const words = ({ id, report }) => [id, report.headline, report.lines, report.rolls.map(({ key, ...dice }) => dice)];
    expect(
      (await readLog(1000))
        .filter(({ report }) => report.what !== 'Restore')
        .reverse()
        .map(words),
    ).toEqual(log.map(words));
  }, 25));

test('the latest 200 actions can be undone, and older steps are let go', async () => {
  const stop = await freshPhone();
  await create('a', 'knight');
  for (let action = 0; action < 205; action++) await play({ type: 'gold', actor: 'a', by: 1 });
  expect(await withDatabase((database) => database.steps.count())).toBe(200);
  while (head.value.undo.length > 0) await undo();
  expect(shown().a.body.gold).toBe(2005);
  stop();
});

test('taps that do not wait for each other all count', async () => {
  const stop = await freshPhone();
  await create('a', 'barbarian');
  await Promise.all([1, 2, 3].map(() => play({ type: 'hurt', actor: 'a', amount: 1 })));
  expect((await stored()).a.body.damage).toBe(3);
  stop();
});

test('the 501st hero is refused', async () => {
  const stop = await freshPhone();
  await create('a', 'knight');
  const crowd = Array.from({ length: 499 }, (_, index) => ({ ...records.value.get('a'), id: `extra ${index}` }));
  await restore({ records: crowd, unreadable: [], log: [] }, 'file');
  expect(await create('b', 'knight')).toBe(false);
  expect(result.value.report.lines[0]).toContain('500 heroes');
  stop();
});
