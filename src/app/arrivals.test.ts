import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { span } from '../rules/parts';
import { backupFrom, codeFrom, createOn, newPhone } from './phones.fixture';

const earn = (phone, id, amount) => phone.act({ on: 'creature', actor: id, type: 'exp', amount });
const expOf = (phone, id) => phone.records.value.get(id)?.body.exp;
const copiesOn = async (phone) =>
  (await phone.readSafety()).copies.map(({ record }) => `${record.body.name} ${record.body.exp}`);
const kinship = async (to, from, id) => to.planFor(await codeFrom(from, id)).value.conflicts[0]?.kinship ?? 'same';
const handOver = async (from, to, id, verdict = 'theirs') =>
  to.restore(await codeFrom(from, id), 'code', new Map([[id, verdict]]));
const setClock = (year) => vi.setSystemTime(new Date(year, 0));

afterEach(() => vi.useRealTimers());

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
    setClock(2099);
    await earn(a, 'Kay', 1);
    await a.undo();
    await a.act({ on: 'creature', actor: 'Kay', type: 'bench', benched: true });
    await a.act({ on: 'phone', type: 'delete', id: 'Kay' });
    expect([await kinship(a, b, 'Kay'), await kinship(b, a, 'Kay')]).toEqual(['newer', 'older']);
  });

  test('tells when both were played', async () => {
    const [a, b] = await kayOnTwoPhones();
    await earn(a, 'Kay', 1);
    await earn(b, 'Kay', 2);
    expect(await kinship(a, b, 'Kay')).toBe('both-played');
  });

  test('on one phone, play from a restored file does not continue the play that it replaced', async () => {
    const phone = await newPhone();
    await createOn(phone, 'Kay');
    const early = await backupFrom(phone);
    await earn(phone, 'Kay', 1);
    const late = await backupFrom(phone);
    await phone.restore(early, 'file', new Map([['Kay', 'theirs']]));
    for (const amount of [2, 3]) await earn(phone, 'Kay', amount);
    expect(phone.planFor(late).value.conflicts[0].kinship).toBe('both-played');
  });
});

test('after a clock was set ahead, the log keeps its order and its dates come back', async () => {
  const phone = await newPhone();
  setClock(2099);
  await createOn(phone, 'Kay');
  setClock(2027);
  await earn(phone, 'Kay', 1);
  expect((await phone.readLog(9)).map(({ at }) => new Date(at).getFullYear())).toEqual([2027, 2099]);
});

test('restoring, playing, taking it back and restoring again loses neither the play nor a new hero', async () => {
  const [source, phone] = [await newPhone(), await newPhone()];
  await createOn(source, 'Kay');
  const file = await backupFrom(source);
  await phone.restore(file, 'file');
  await earn(phone, 'Kay', 70);
  await createOn(phone, 'Wren');
  await phone.takeBackRestore();
  await phone.restore(file, 'file');
  expect([expOf(phone, 'Kay'), expOf(phone, 'Wren'), await copiesOn(phone)]).toEqual([0, 0, ['Kay 70']]);
  await phone.bringBackCopy((await phone.readSafety()).copies[0]);
  expect([expOf(phone, 'Kay'), await copiesOn(phone)]).toEqual([70, ['Kay 0']]);
});

test('accepting a hero is one Undo, which leaves the player’s own play and earlier Undo alone', async () => {
  const [friend, phone] = [await newPhone(), await newPhone()];
  await createOn(friend, 'Kay');
  await createOn(phone, 'Wren');
  await earn(phone, 'Wren', 9);
  await handOver(friend, phone, 'Kay');
  await phone.undo();
  expect([expOf(phone, 'Kay'), expOf(phone, 'Wren')]).toEqual([undefined, 9]);
  await phone.undo();
  expect(expOf(phone, 'Wren')).toBe(0);
});

test('a hero whose creation is undone is kept through the next action, and not twice through Redo', async () => {
  const phone = await newPhone();
  await createOn(phone, 'Kay');
  await phone.undo();
  await phone.redo();
  expect(await copiesOn(phone)).toEqual([]);
  await phone.undo();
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
  const { copies } = await a.readSafety();
  expect(a.crowdedOut(copies, a.records.value.get('Kay'), b.records.value.get('Kay'))).toEqual([copies[0]]);
  expect((await handOver(b, a, 'Kay')).value.lines.join()).toContain('dropped: Kay');
  expect(await copiesOn(a)).toEqual(span(1, 10).map((exp) => `Kay ${exp}`));
});

test.each([false, true])('a backup brings its log to a hero who came by link (disk full: %s)', async (full) => {
  const [a, b] = await kayOnTwoPhones();
  b.disk.full = full;
  expect((await b.restore(await backupFrom(a), 'file')).value.lines).toEqual([
    'Already here: Kay.',
    'Added to the log: 1 entry.',
  ]);
  const made = async () => (await b.readLog(9)).filter(({ report }) => report.what === 'Create hero');
  expect(await made()).toHaveLength(1);
  b.disk.full = false;
  await b.catchUp();
  expect([b.unsaved.value, (await made()).length]).toEqual([[], 1]);
});

test('no mix of play, hand-overs, restores, take-backs, deletions and clock changes loses a played state', async () => {
  const [a, b] = [await newPhone(), await newPhone()];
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
    [...phone.records.value.values(), ...(await phone.readSafety()).copies.map(({ record }) => record)].map(
      ({ body }) => body.notes,
    );

  const property = fc.asyncProperty(fc.array(anyMove, { minLength: 30, maxLength: 40 }), async (moves) => {
    const files = [];
    for (const phone of [a, b]) {
      await phone.inTransaction('rw', (database) => Promise.all(database.tables.map((table) => table.clear())));
      phone.records.value = new Map();
      await phone.refresh();
    }
    for (const { kind, onA, pick, verdict } of moves) {
      const [phone, other] = onA ? [a, b] : [b, a];
      const one = (all) => all[pick % all.length];
      const hero = one(phone.roster.value);
      const before = await findable(phone);
      const bringIn = (parcel, carrier) =>
        phone.restore(parcel, carrier, new Map(parcel.records.map(({ id }) => [id, verdict])));
      const note = (id, notes) => phone.act({ on: 'phone', type: 'notes', id, text: `${notes}<${++plays}>` });
      // Undoing a play is the one move that means to give a state up.
      const givesUp = kind === 'undo' && phone.head.value.undo.at(-1)?.label.startsWith('Edit notes');
      if (kind === 'create' && (await createOn(phone, `hero ${++plays}`))) await note(`hero ${plays}`, '');
      else if (kind === 'play' && hero) await note(hero.id, hero.body.notes);
      else if (kind === 'hand' && other.roster.value.length > 0)
        await bringIn(await codeFrom(other, one(other.roster.value).id), 'code');
      else if (kind === 'back up') files.push(await backupFrom(phone));
      else if (kind === 'restore' && files.length > 0) await bringIn(one(files), 'file');
      else if (kind === 'take back') await phone.takeBackRestore();
      else if (kind === 'delete' && hero) await phone.act({ on: 'phone', type: 'delete', id: hero.id });
      else if (kind === 'undo' || kind === 'redo') await phone[kind]();
      else if (kind === 'clock') setClock(1990 + pick);
      else if (kind === 'bring back' && before.length > phone.records.value.size)
        await phone.bringBackCopy(one((await phone.readSafety()).copies));
      const after = await findable(phone);
      const lost = before.filter((notes) => !after.some((each) => each.startsWith(notes)));
      expect(lost.length).toBeLessThanOrEqual(givesUp ? 1 : 0);
    }
  });
  await fc.assert(property, { seed: 11, numRuns: 40 });
});
