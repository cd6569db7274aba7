import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { span } from '../../rules/parts';
import { runs } from '../../rules/runs.fixture';
import { crowdedOut } from '../../storage/earlier-copies';
import { act, redo, undo } from '../dispatch/act';
import { backupFrom, codeFrom, createOn, newPhone } from '../phone.fixture';
import { readLog } from '../saving/log';
import { catchUp } from '../saving/saving';
import { bringBackCopy, readSafety } from './earlier-copies';
import { planFor, restore, takeBackRestore } from './restores';

const earn = (phone, id, amount) => act(phone, { on: 'creature', actor: id, type: 'exp', amount });
const expOf = (phone, id) => phone.records.value.get(id)?.body.exp;
const copiesOn = async (phone) =>
  (await readSafety(phone)).copies.map(({ record }) => `${record.body.name} ${record.body.exp}`);
const relation = async (to, from, id) => planFor(to, await codeFrom(from, id)).value.conflicts[0]?.relation ?? 'same';
const handOver = async (from, to, id, verdict = 'theirs') =>
  restore(to, await codeFrom(from, id), 'code', new Map([[id, verdict]]));
const setClock = (phone, year) => Object.assign(phone, { clock: () => new Date(year, 0).getTime() });

test('a backup carries Earlier copies to a new phone, once', async () => {
  const [a, b] = await kayOnTwoPhones();
  await earn(a, 'Kay', 5);
  await earn(b, 'Kay', 7);
  await handOver(b, a, 'Kay');
  const [file, fresh] = [await backupFrom(a), await newPhone()];
  expect((await restore(fresh, file, 'file')).value.lines).toContain('Added to Earlier copies: 1 copy.');
  await restore(fresh, file, 'file');
  expect([expOf(fresh, 'Kay'), await copiesOn(fresh)]).toEqual([7, ['Kay 5']]);
  await bringBackCopy(fresh, (await readSafety(fresh)).copies[0]);
  await restore(fresh, file, 'file', new Map([['Kay', 'theirs']]));
  expect([expOf(fresh, 'Kay'), await copiesOn(fresh)]).toEqual([7, ['Kay 5']]);
});

test('a copy that Keep both made pays nothing towards a raising', async () => {
  const phone = await newPhone();
  for (const name of ['Kay', 'Wren']) await createOn(phone, name);
  await act(phone, { on: 'creature', actor: 'Wren', type: 'gold', by: 300 });
  const file = await backupFrom(phone);
  await earn(phone, 'Wren', 1);
  await restore(phone, file, 'file');
  await act(phone, { on: 'creature', actor: 'Kay', type: 'hurt', amount: 9 });
  await act(phone, { on: 'creature', actor: 'Kay', type: 'raise', shares: [], party: 100 });
  // A raising costs 100 gold a level.
  expect(phone.roster.value.map(({ body }) => `${body.name} ${body.gold}`).sort()).toEqual([
    'Kay 0',
    'Wren (restored) 300',
    'Wren 200',
  ]);
});

async function kayOnTwoPhones() {
  const [a, b] = [await newPhone(), await newPhone()];
  await createOn(a, 'Kay');
  await handOver(a, b, 'Kay');
  return [a, b];
}

describe('descent', () => {
  test('deleting, sitting out and a tap that was undone are not play, and the clock counts for nothing', async () => {
    const [a, b] = await kayOnTwoPhones();
    await earn(b, 'Kay', 500);
    setClock(a, 2099);
    await earn(a, 'Kay', 1);
    await undo(a);
    await act(a, { on: 'creature', actor: 'Kay', type: 'bench', benched: true });
    await act(a, { on: 'phone', type: 'delete', id: 'Kay' });
    expect([await relation(a, b, 'Kay'), await relation(b, a, 'Kay')]).toEqual(['newer', 'older']);
  });

  test('tells when both were played', async () => {
    const [a, b] = await kayOnTwoPhones();
    await earn(a, 'Kay', 1);
    await earn(b, 'Kay', 2);
    expect(await relation(a, b, 'Kay')).toBe('both-played');
  });

  test('on one phone, play from a restored file does not continue the play that it replaced', async () => {
    const phone = await newPhone();
    await createOn(phone, 'Kay');
    const early = await backupFrom(phone);
    await earn(phone, 'Kay', 1);
    const late = await backupFrom(phone);
    await restore(phone, early, 'file', new Map([['Kay', 'theirs']]));
    for (const amount of [2, 3]) await earn(phone, 'Kay', amount);
    expect(planFor(phone, late).value.conflicts[0].relation).toBe('both-played');
  });
});

test('after a clock was set ahead, the log keeps its order and its dates come back', async () => {
  const phone = await newPhone();
  setClock(phone, 2099);
  await createOn(phone, 'Kay');
  setClock(phone, 2027);
  await earn(phone, 'Kay', 1);
  expect((await readLog(phone, 9)).map(({ at }) => new Date(at).getFullYear())).toEqual([2027, 2099]);
});

test('restoring, playing, taking it back and restoring again loses neither the play nor a new hero', async () => {
  const [source, phone] = [await newPhone(), await newPhone()];
  await createOn(source, 'Kay');
  const file = await backupFrom(source);
  await restore(phone, file, 'file');
  await earn(phone, 'Kay', 70);
  await createOn(phone, 'Wren');
  await takeBackRestore(phone);
  await restore(phone, file, 'file');
  expect([expOf(phone, 'Kay'), expOf(phone, 'Wren'), await copiesOn(phone)]).toEqual([0, 0, ['Kay 70']]);
  await bringBackCopy(phone, (await readSafety(phone)).copies[0]);
  expect([expOf(phone, 'Kay'), await copiesOn(phone)]).toEqual([70, ['Kay 0']]);
});

test('accepting a hero is one Undo, which leaves the player’s own play and earlier Undo alone', async () => {
  const [friend, phone] = [await newPhone(), await newPhone()];
  await createOn(friend, 'Kay');
  await createOn(phone, 'Wren');
  await earn(phone, 'Wren', 9);
  await handOver(friend, phone, 'Kay');
  await undo(phone);
  expect([expOf(phone, 'Kay'), expOf(phone, 'Wren')]).toEqual([undefined, 9]);
  await undo(phone);
  expect(expOf(phone, 'Wren')).toBe(0);
});

test('a hero whose creation is undone is kept through the next action, and not twice through Redo', async () => {
  const phone = await newPhone();
  await createOn(phone, 'Kay');
  await undo(phone);
  await redo(phone);
  expect(await copiesOn(phone)).toEqual([]);
  await undo(phone);
  await createOn(phone, 'Wren');
  expect(await copiesOn(phone)).toEqual(['Kay 0']);
});

test('the eleventh copy of a hero drops the oldest, which is known beforehand and named afterwards', async () => {
  const [a, b] = await kayOnTwoPhones();
  for (let evening = 1; evening <= 10; evening++) {
    await earn(b, 'Kay', 1);
    await handOver(b, a, 'Kay');
  }
  await earn(b, 'Kay', 1);
  const { copies } = await readSafety(a);
  expect(crowdedOut(copies, a.records.value.get('Kay'), b.records.value.get('Kay'))).toEqual([copies[0]]);
  expect((await handOver(b, a, 'Kay')).value.lines.join()).toContain('dropped: Kay');
  expect(await copiesOn(a)).toEqual(span(1, 10).map((exp) => `Kay ${exp}`));
});

test.each([false, true])('a backup brings its log to a hero who came by link (disk full: %s)', async (full) => {
  const [a, b] = await kayOnTwoPhones();
  b.storage.full = full;
  expect((await restore(b, await backupFrom(a), 'file')).value.lines).toEqual([
    'Already here: Kay.',
    'Added to the log: 1 entry.',
  ]);
  const made = async () => (await readLog(b, 9)).filter(({ report }) => report.what === 'Create hero');
  expect(await made()).toHaveLength(1);
  b.storage.full = false;
  await catchUp(b);
  expect([b.unsaved.value, (await made()).length]).toEqual([[], 1]);
});

test('no mix of play, hand-overs, restores, take-backs, deletions and clock changes loses a played state', async () => {
  const kinds = [
    'play',
    'play',
    'play',
    'create',
    'hand',
    'hand',
    'back up',
    'restore',
    'restore',
    'take back',
    'delete',
    'undo',
    'redo',
    'bring back',
    'clock',
  ];
  const anyMove = fc.record({
    kind: fc.constantFrom(...kinds),
    onA: fc.boolean(),
    pick: fc.nat(99),
    verdict: fc.constantFrom('both', 'theirs', 'mine'),
  });
  // Each play leaves a new note, which adds to those before it: a state is recoverable if some copy's notes end as its do.
  let plays = 0;
  const findable = async (phone) =>
    [...phone.records.value.values(), ...(await readSafety(phone)).copies.map(({ record }) => record)].map(
      ({ body }) => body.notes,
    );

  const property = fc.asyncProperty(fc.array(anyMove, { minLength: 30, maxLength: 40 }), async (moves) => {
    const files = [];
    const [a, b] = [await newPhone(), await newPhone()];
    for (const { kind, onA, pick, verdict } of moves) {
      const [phone, other] = onA ? [a, b] : [b, a];
      const one = (all) => all[pick % all.length];
      const hero = one(phone.roster.value);
      const before = await findable(phone);
      const importRecords = (backup, carrier) =>
        restore(phone, backup, carrier, new Map(backup.records.map(({ id }) => [id, verdict])));
      const note = (id, notes) => act(phone, { on: 'phone', type: 'notes', id, text: `${notes}<${++plays}>` });
      // Undoing a play is the one move that means to give a state up.
      const givesUp = kind === 'undo' && phone.head.value.undo.at(-1)?.label.startsWith('Edit notes');
      if (kind === 'create' && (await createOn(phone, `hero ${++plays}`))) await note(`hero ${plays}`, '');
      else if (kind === 'play' && hero) await note(hero.id, hero.body.notes);
      else if (kind === 'hand' && other.roster.value.length > 0)
        await importRecords(await codeFrom(other, one(other.roster.value).id), 'code');
      else if (kind === 'back up') files.push(await backupFrom(phone));
      else if (kind === 'restore' && files.length > 0) await importRecords(one(files), 'file');
      else if (kind === 'take back') await takeBackRestore(phone);
      else if (kind === 'delete' && hero) await act(phone, { on: 'phone', type: 'delete', id: hero.id });
      else if (kind === 'undo' || kind === 'redo') await { undo, redo }[kind](phone);
      else if (kind === 'clock') setClock(phone, 1990 + pick);
      else if (kind === 'bring back' && before.length > phone.records.value.size)
        await bringBackCopy(phone, one((await readSafety(phone)).copies));
      const after = await findable(phone);
      const lost = before.filter((notes) => !after.some((each) => each.startsWith(notes)));
      expect(lost.length).toBeLessThanOrEqual(givesUp ? 1 : 0);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: runs(40) });
});
