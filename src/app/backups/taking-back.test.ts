import { describe, expect, test } from 'vitest';
import { BOOK } from '../../rules/crypt-master/scene.fixture';
import { heroWith } from '../../rules/realmz/hero.fixture';
import { readCodes } from '../../storage/backup-file';
import { FORMAT, upgrade } from '../../storage/records';
import { backupWith } from '../../storage/records.fixture';
import { withItsMercenaries } from '../../storage/related-records';
import { act, redo, undo } from '../dispatch/act';
import { switchHero } from '../hero-in-hand';
import { backupFrom, createOn, newPhone } from '../phone.fixture';
import { readLog } from '../saving/log';
import { catchUp } from '../saving/saving';
import { codeFor } from './backups';
import { bringBackCopy, readSafety } from './earlier-copies';
import { restore, takeBackRestore } from './restores';

const play = (phone, actor, type, fields = {}) => act(phone, { on: 'creature', actor, type, ...fields });
const manage = (phone, type, id) => act(phone, { on: 'phone', type, id });
const idsOn = (phone) => [...phone.records.value.keys()].sort();
const copiesOn = async (phone) => (await readSafety(phone)).copies.map(({ record }) => record.id).sort();
const copyOf = async (phone, id) => (await readSafety(phone)).copies.find(({ record }) => record.id === id);

/** Kay carries a homebrew axe and has hired Galen, who carries a homebrew club. Wren has nothing to do with them. */
async function kayAndGalen() {
  const phone = await newPhone();
  for (const id of ['Kay', 'Wren']) await createOn(phone, id);
  for (const id of ['axe', 'club', 'unused']) {
    const body = { shelf: 'item', entry: { ...BOOK.items.get('dagger'), name: id } };
    await act(phone, { on: 'phone', type: 'homebrew', id, body });
  }
  await play(phone, 'Kay', 'gold', { by: 500 });
  await play(phone, 'Kay', 'hire', { class: 'galen', id: 'Galen' });
  await play(phone, 'Kay', 'loot', { found: { item: 'axe' } });
  await play(phone, 'Galen', 'loot', { found: { item: 'club' } });
  return phone;
}

describe.each([false, true])('a restored log follows its heroes (disk full: %s)', (full) => {
  async function restored() {
    const [source, phone] = [await newPhone(), await newPhone()];
    await createOn(source, 'Kay');
    await restore(phone, await backupFrom(source), 'file');
    phone.storage.full = full;
    const state = async () => {
      const { wayBack } = await readSafety(phone);
      const entries = (await readLog(phone, 99)).filter(({ did }) => did === 'create').length;
      return [idsOn(phone).join(), entries, wayBack && (wayBack.swapped ? 'put back' : 'take back')];
    };
    return { phone, state };
  }
  const [IN, OUT] = [
    ['Kay', 1, 'take back'],
    ['', 0, 'put back'],
  ];

  test('through Undo and Redo of the restore', async () => {
    const { phone, state } = await restored();
    await undo(phone);
    expect(await state()).toEqual(['', 0, undefined]);
    await redo(phone);
    expect(await state()).toEqual(IN);
  });

  test('through Take back, Put back, and Undo and Redo of each', async () => {
    const { phone, state } = await restored();
    for (const [move, expected] of [
      [takeBackRestore, OUT],
      [undo, IN],
      [redo, OUT],
      [takeBackRestore, IN],
      [undo, OUT],
      [undo, IN],
      [takeBackRestore, OUT],
      [takeBackRestore, IN],
    ]) {
      await move(phone);
      expect(await state()).toEqual(expected);
    }
    phone.storage.full = false;
    await catchUp(phone);
    expect([phone.unsaved.value, await state()]).toEqual([[], IN]);
  });
});

test('Undo takes back a restore that added only to the log, and leaves the entries that were there before', async () => {
  const [source, phone] = [await newPhone(), await newPhone()];
  await createOn(source, 'Kay');
  await restore(phone, await backupFrom(source), 'file');
  await play(source, 'Kay', 'check', { attribute: 'STR' });
  await restore(phone, await backupFrom(source), 'file');
  const deeds = async () => (await readLog(phone, 99)).flatMap(({ did }) => did ?? []);
  expect(await deeds()).toEqual(['check', 'create']);
  await undo(phone);
  expect([await deeds(), idsOn(phone)]).toEqual([['create'], ['Kay']]);
});

test.each(['Wren', 'unused'])('a purge keeps one copy of %s, which can be brought back later', async (id) => {
  const phone = await kayAndGalen();
  const { body } = phone.records.value.get(id);
  for (const type of ['delete', 'purge']) await manage(phone, type, id);
  await undo(phone);
  expect(await copiesOn(phone)).toEqual([]);
  await redo(phone);
  await play(phone, 'Kay', 'exp', { amount: 1 });
  expect([phone.records.value.has(id), await copiesOn(phone)]).toEqual([false, [id]]);
  await bringBackCopy(phone, await copyOf(phone, id));
  expect(phone.records.value.get(id)).toMatchObject({ body, hidden: undefined });
});

test('a hero is handed over with its mercenary and their homebrew, and Bring back returns them all', async () => {
  const [source, phone] = [await kayAndGalen(), await newPhone()];
  const going = withItsMercenaries(source.records.value, source.records.value.get('Kay'));
  const [backup] = (await readCodes((await codeFor(source, going)).value)).value;
  expect((await restore(phone, backup, 'code')).value.heroes[0]).toBe('Kay');
  const all = ['Galen', 'Kay', 'axe', 'club'];
  expect(idsOn(phone)).toEqual(all);
  await undo(phone);
  const { report } = (await bringBackCopy(phone, await copyOf(phone, 'Kay'))).value;
  expect([idsOn(phone), await copiesOn(phone), report.lines]).toEqual([
    all,
    [],
    ['Also back: Galen Fyrspan, axe and club.'],
  ]);
});

test('Bring back fetches homebrew that was purged after its hero', async () => {
  const phone = await kayAndGalen();
  for (const id of ['Kay', 'axe', 'unused']) for (const type of ['delete', 'purge']) await manage(phone, type, id);
  await bringBackCopy(phone, await copyOf(phone, 'Kay'));
  expect([phone.book.value.items.has('axe'), await copiesOn(phone)]).toEqual([true, ['unused']]);
});

describe('the modifier', () => {
  async function kay() {
    const phone = await newPhone();
    await createOn(phone, 'Kay');
    const check = async (by = phone.modifier.value) => {
      phone.modifier.value = by;
      await play(phone, 'Kay', 'check', { attribute: 'STR' });
      return phone.head.value.last.report.what;
    };
    return { phone, check };
  }

  test('comes back with Undo of its check, for the check rolled in its place, and goes with Redo', async () => {
    const { phone, check } = await kay();
    const [plain, modified] = [await check(0), await check(-2)];
    await undo(phone);
    expect(await check()).toBe(modified);
    await undo(phone);
    await redo(phone);
    expect(await check()).toBe(plain);
    expect(plain).not.toBe(modified);
  });

  test('follows a run of Undos, but one that was set since stays', async () => {
    const { phone, check } = await kay();
    for (const by of [1, 0, 3]) await check(by);
    for (const by of [3, 0]) {
      await undo(phone);
      expect(phone.modifier.value).toBe(by);
    }
    phone.modifier.value = 2;
    await undo(phone);
    expect(phone.modifier.value).toBe(2);
  });

  test('does not pass to the hero who is in hand at the Undo', async () => {
    const { phone, check } = await kay();
    await createOn(phone, 'Wren');
    await switchHero(phone, 'Kay');
    await check(3);
    await switchHero(phone, 'Wren');
    await undo(phone);
    expect(phone.modifier.value).toBe(0);
    await switchHero(phone, 'Kay');
    expect(phone.modifier.value).toBe(3);
  });

  test('of a Realmz hero reaches no Crypt Master check, at the Table or after a deletion', async () => {
    const { phone, check } = await kay();
    const plain = await check();
    const record = upgrade({ id: 'r', format: FORMAT, changedAt: 0, game: 'realmz', kind: 'hero', body: heroWith() });
    await restore(phone, backupWith(record), 'code');
    await switchHero(phone, 'r');
    phone.realmzModifier.value = 20;
    expect([await check(), phone.realmzModifier.value]).toEqual([plain, 20]);
    await manage(phone, 'delete', 'r');
    expect([phone.currentHero.value.id, phone.realmzModifier.value, await check()]).toEqual(['Kay', 0, plain]);
  });
});
