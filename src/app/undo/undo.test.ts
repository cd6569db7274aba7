import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyAction } from '../../rules/crypt-master/any-action.fixture';
import { anyTableAction, FOE_IDS } from '../../rules/crypt-master/commands/fight/fight.fixture';
import { runs } from '../../rules/runs.fixture';
import { readBackup } from '../../storage/backup-file';
import { withDatabase } from '../../storage/database';
import { backupOf } from '../../storage/records.fixture';
import { asExported } from '../../storage/versions';
import { restore } from '../backups/restores';
import { act, redo, undo } from '../dispatch/act';
import { create, newPhone, play, seededPhone, shown, stored } from '../phone.fixture';
import { readLog } from '../saving/log';

let phone = await newPhone();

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
      .map((action) => () => play(phone, action)),
    weight: 6,
  },
  { arbitrary: anyTableAction(HEROES).map((action) => () => play(phone, action)), weight: 3 },
  anyPhoneAction.map((action) => () => act(phone, { on: 'phone', ...action })),
);

function forAnyGame(check, numRuns) {
  const property = fc.asyncProperty(
    fc.array(anyMove, { minLength: 20, maxLength: 30 }),
    fc.nat(),
    async (moves, seed) => {
      phone = await seededPhone(seed);
      await create(phone, 'a', 'wizard');
      await create(phone, 'b', 'assassin', 'Zoë 🗡');
      await check(moves);
    },
  );
  return fc.assert(property, { seed: 2, numRuns });
}

test('Undo after any action restores the state exactly, Redo repeats it, and a refusal changes nothing', () =>
  forAnyGame(async (moves) => {
    for (const move of moves) {
      const before = shown(phone);
      const done = await move();
      const [after, { rolls }] = [shown(phone), phone.result.value.report];
      if (done) await undo(phone);
      expect(await stored(phone)).toEqual(before);
      if (!done) continue;
      await redo(phone);
      expect([shown(phone), await stored(phone), phone.result.value.report.rolls]).toEqual([after, after, rolls]);
    }
  }, runs(25)));

test('export, then restore on an empty phone, is the identity', () =>
  forAnyGame(async (moves) => {
    for (const move of moves) await move();
    const before = shown(phone);
    const log = (await readLog(phone, 1000)).reverse();
    const file = backupOf({ records: [...phone.records.value.values()], log }).text;
    phone = await newPhone();
    await restore(phone, readBackup(file).value, 'file');
    expect(Object.values(await stored(phone))).toEqual(expect.arrayContaining(Object.values(before).map(asExported)));
    expect(phone.records.value.size).toBe(Object.keys(before).length);
    const words = ({ id, report }) => [id, report.headline, report.lines, report.rolls.map(({ key, ...dice }) => dice)];
    expect(
      (await readLog(phone, 1000))
        .filter(({ report }) => report.what !== 'Restore')
        .reverse()
        .map(words),
    ).toEqual(log.map(words));
  }, runs(25)));

test('the latest 200 actions can be undone, and older steps are let go', async () => {
  phone = await seededPhone();
  await create(phone, 'a', 'knight');
  for (let action = 0; action < 205; action++) await play(phone, { type: 'gold', actor: 'a', by: 1 });
  expect(await withDatabase(phone.storage, (database) => database.steps.toArray())).toHaveLength(200);
  while (phone.head.value.undo.length > 0) await undo(phone);
  expect(shown(phone).a.body.gold).toBe(2005);
});

test('taps that do not wait for each other all count', async () => {
  phone = await seededPhone();
  await create(phone, 'a', 'barbarian');
  await Promise.all([1, 2, 3].map(() => play(phone, { type: 'hurt', actor: 'a', amount: 1 })));
  expect((await stored(phone)).a.body.damage).toBe(3);
});

test('the 501st hero is refused', async () => {
  phone = await seededPhone();
  await create(phone, 'a', 'knight');
  const crowd = Array.from({ length: 499 }, (_, index) => ({ ...phone.records.value.get('a'), id: `extra ${index}` }));
  await restore(phone, { records: crowd, unreadable: [], log: [] }, 'file');
  expect(await create(phone, 'b', 'knight')).toBe(false);
  expect(phone.result.value.report.lines[0]).toContain('500 heroes');
});
