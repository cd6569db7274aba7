// Ruling 49: a hireling belongs to his employer.

import { describe, expect, test } from 'vitest';
import { withDatabase } from '../../storage/database';
import { readSafetyRows } from '../../storage/earlier-copies';
import { backupWith, heroRecord } from '../../storage/records.fixture';
import { writeOthers } from '../../storage/saves';
import { redo, undo } from '../dispatch/act';
import { newPhone } from '../phone.fixture';
import { bringBackCopy, readSafety } from './earlier-copies';
import { planFor, restore, takeBackRestore } from './restores';

const version = (id, gold, edits, hiredBy) => ({ ...heroRecord(id, { name: id, gold, hiredBy }), line: [[id, edits]] });
const kay = (gold, edits = 1) => version('Kay', gold, edits);
const galen = (gold, edits = 1) => version('Galen', gold, edits, 'Kay');
const WREN = [version('Wren', 1, 1), version('Ulf', 2, 1, 'Wren')];

async function phoneWith(records) {
  const phone = await newPhone();
  await restore(phone, backupWith(...records), 'code');
  return phone;
}

/** Each hero's name and gold, and its employer's name. */
function textOf(records) {
  const employer = (id) => (id ? ` for ${records.find((each) => each.id === id)?.body.name}` : '');
  return records.map(({ body }) => `${body.name} ${body.gold}${employer(body.hiredBy)}`).sort();
}
const heroesOn = (phone) => textOf([...phone.records.value.values()]);
const copiesOn = async (phone) => (await readSafety(phone)).copies;
const copyOf = async (phone, id) => (await copiesOn(phone)).findLast(({ record }) => record.id === id);

/** Answers every question alike. */
function restoreWith(phone, records, verdict, source = 'file') {
  const backup = backupWith(...records);
  const { conflicts } = planFor(phone, backup).value;
  return restore(phone, backup, source, new Map(conflicts.map(({ mine }) => [mine.id, verdict])));
}

describe.each([
  ['dismissed here, older employer', [kay(50, 2)], [kay(0), galen(50)]],
  ['dismissed here, identical employer', [kay(0)], [kay(0), galen(50)]],
  ['hired there, newer employer', [kay(90)], [galen(0), kay(0, 2)]],
  ['dismissed there, newer employer', [kay(0), galen(50)], [kay(50, 2)]],
  ['dismissed there, identical employer', [kay(0), galen(50)], [kay(0)]],
  ['hired here, older employer', [kay(0, 2), galen(0)], [kay(90)]],
  ['played there, identical employer', [kay(0), galen(0)], [kay(0), galen(50, 2)]],
  ['played there, newer employer', [kay(0), galen(0)], [kay(5, 2), galen(50, 2)]],
  ['identical, newer employer', [kay(0), galen(50)], [kay(5, 2), galen(50)]],
])('a hireling who is %s', (_, mine, theirs) => {
  const restored = theirs.map((each) => ({ ...each, body: { ...each.body, name: `${each.id} (restored)` } }));
  const expected = { mine: textOf(mine), theirs: textOf(theirs), both: [...textOf(mine), ...textOf(restored)] };
  const withWren = (texts) => [...texts, ...textOf(WREN)].sort();

  test.each(['mine', 'theirs', 'both'])('goes with the employer, keeping %s', async (verdict) => {
    const phone = await phoneWith([...mine, ...WREN]);
    expect(planFor(phone, backupWith(...theirs)).value.conflicts).toHaveLength(1);
    await restoreWith(phone, theirs, verdict, 'code');
    expect(heroesOn(phone)).toEqual(withWren(expected[verdict]));
    if (verdict === 'mine') return;
    await undo(phone);
    expect(heroesOn(phone)).toEqual(withWren(expected.mine));
    await redo(phone);
    expect(heroesOn(phone)).toEqual(withWren(expected[verdict]));
    expect(planFor(phone, backupWith(...theirs)).value).toMatchObject({ changes: [], conflicts: [] });
  });

  test('comes and goes with Take back the restore', async () => {
    const phone = await phoneWith(mine);
    await restoreWith(phone, theirs, 'theirs');
    for (const side of ['mine', 'theirs']) {
      await takeBackRestore(phone);
      expect(heroesOn(phone)).toEqual(expected[side]);
    }
  });

  test.each(['Kay', 'Galen'])('comes and goes with an earlier copy of %s', async (id) => {
    const phone = await phoneWith([...mine, ...WREN]);
    await restoreWith(phone, theirs, 'theirs');
    const replaced = textOf(mine).filter((each) => !expected.theirs.includes(each));
    expect(await copiesOn(phone)).toHaveLength(replaced.length);
    const copy = await copyOf(phone, id);
    if (!copy) return;
    await bringBackCopy(phone, copy);
    expect(heroesOn(phone)).toEqual(withWren(expected.mine));
    await undo(phone);
    expect(heroesOn(phone)).toEqual(withWren(expected.theirs));
  });
});

test('a hireling who is handed over alone does not rejoin an employer unasked', async () => {
  const phone = await phoneWith([kay(50, 2)]);
  const [conflict] = planFor(phone, backupWith(galen(50))).value.conflicts;
  expect(conflict.remark).toBe(
    'Kay’s hirelings go with this choice. This phone has none, and the other copy has Galen.',
  );
  const { heroes } = (await restoreWith(phone, [galen(50)], 'mine', 'code')).value;
  expect([heroesOn(phone), heroes]).toEqual([['Kay 50'], []]);
  await restoreWith(phone, [galen(50)], 'theirs', 'code');
  expect(heroesOn(phone)).toEqual(['Galen 50 for Kay', 'Kay 50']);
});

test('an employer who arrives having dismissed a hireling sets this phone’s copy of him aside', async () => {
  const phone = await phoneWith([galen(50)]);
  await restoreWith(phone, [kay(50, 2)], 'both');
  expect([heroesOn(phone), (await copyOf(phone, 'Galen')).record.body.gold]).toEqual([['Kay 50'], 50]);
});

test('an employer that was played there and a hireling that was played here count as both played', async () => {
  const phone = await phoneWith([kay(0), galen(50, 2)]);
  expect(planFor(phone, backupWith(kay(5, 2), galen(0))).value.conflicts[0].relation).toBe('both-played');
});

test('taking back a restore that changed only the hireling also takes back what he has paid out since', async () => {
  const phone = await phoneWith([kay(0), galen(40)]);
  await restoreWith(phone, [kay(0), galen(50, 2)], 'theirs');
  await restoreWith(phone, [kay(50, 2)], 'theirs', 'code');
  await takeBackRestore(phone);
  expect(heroesOn(phone)).toEqual(['Galen 40 for Kay', 'Kay 0']);
});

test('copies that an earlier release set aside together come back together', async () => {
  const phone = await phoneWith([kay(0), galen(50)]);
  await restoreWith(phone, [kay(50, 2)], 'theirs', 'code');
  const put = (await readSafetyRows(phone.storage)).map(({ party: _, ...row }) => row);
  await withDatabase(phone.storage, (database) => writeOthers(database, { safety: { put, remove: [] } }));
  await bringBackCopy(phone, await copyOf(phone, 'Galen'));
  expect(heroesOn(phone)).toEqual(['Galen 50 for Kay', 'Kay 0']);
});
