import { expect, test } from 'vitest';
import { span } from '../../rules/parts';
import { reportOf } from '../../rules/results/report';
import { inTransaction, withDatabase } from '../../storage/database';
import { readSafety } from '../backups/earlier-copies';
import { restore } from '../backups/restores';
import { act, undo } from '../dispatch/act';
import { backupFrom, createOn, newPhone } from '../phone.fixture';
import { catchUp } from './saving';

const names = (phone) => phone.roster.value.map(({ body }) => `${body.name} ${body.exp}`).sort();
const erase = (phone) =>
  inTransaction(phone.storage, 'rw', (database) => Promise.all(database.tables.map((table) => table.clear())));

test.each([0, 1, 2, 3, 5])('an erasure is noticed after another tab has rolled %i dice', async (rolls) => {
  const holder = await newPhone();
  for (const name of ['Kay', 'Wren']) await createOn(holder, name);
  await erase(holder);
  const newcomer = await newPhone(holder);
  for (let roll = 0; roll < rolls; roll++) await act(newcomer, { on: 'phone', type: 'tray', notation: 'd6' });
  await act(holder, { on: 'creature', actor: 'Kay', type: 'exp', amount: 5 });
  await catchUp(newcomer);
  expect([names(holder), names(newcomer)]).toEqual(Array(2).fill(['Kay 5', 'Wren 0']));
});

test('a second tab that wakes after an erasure neither doubles a hero nor rolls one back', async () => {
  const first = await newPhone();
  await createOn(first, 'Kay');
  const second = await newPhone(first);
  await erase(first);
  await act(first, { on: 'creature', actor: 'Kay', type: 'exp', amount: 5 });
  await catchUp(second);
  expect(names(second)).toEqual(['Kay 5']);
});

test('two tabs that each make the 500th hero leave 500, and the other among the earlier copies', async () => {
  const first = await newPhone();
  await createOn(first, 'Kay');
  const crowd = span(1, 498).map((number) => ({ ...first.records.value.get('Kay'), id: `extra ${number}` }));
  await restore(first, { records: crowd, unreadable: [], log: [] }, 'file');
  const second = await newPhone(first);
  second.storage.full = true;
  await createOn(second, 'Wren');
  await createOn(first, 'Osric');
  second.storage.full = false;
  await catchUp(second);
  expect(second.roster.value).toHaveLength(500);
  expect((await readSafety(second)).copies.map(({ record }) => record.id)).toEqual(['Wren']);
  expect(second.result.value.report.lines[0]).toContain('Wren is kept under Earlier copies');
});

test.each([
  ['has no changes', ({ id, entry }) => ({ id, entry })],
  ['has no entry', ({ id, changes }) => ({ id, changes })],
  ['has an empty change', (step) => ({ ...step, changes: [{ id: 'Kay' }] })],
  ['has a broken snapshot', (step) => ({ ...step, changes: [{ id: 'Kay', before: { format: 2 } }] })],
])('Undo says so when its step %s', async (_, damage) => {
  const phone = await newPhone();
  await createOn(phone, 'Kay');
  await act(phone, { on: 'creature', actor: 'Kay', type: 'exp', amount: 5 });
  await withDatabase(phone.storage, async ({ steps }) => steps.put(damage(await steps.get(phone.head.value.last.id))));
  await undo(phone);
  expect(phone.result.value.report.lines[0]).toMatch(/cannot be undone.*damaged/);
  expect(names(phone)).toEqual(['Kay 5']);
});

test('a tap goes ahead of a long backup', async () => {
  const phone = await newPhone();
  await createOn(phone, 'Kay');
  const log = span(1, 1500).map((at) => ({ id: `0${at}`, at, report: reportOf({}) }));
  await restore(phone, { records: [], unreadable: [], log }, 'file');
  const finished = [];
  await Promise.all([
    backupFrom(phone).then((backup) => finished.push(`backup of ${backup.log.length > 1500}`)),
    act(phone, { on: 'creature', actor: 'Kay', type: 'exp', amount: 5 }).then(() => finished.push('tap')),
  ]);
  expect(finished).toEqual(['tap', 'backup of true']);
});

test('a mercenary whose employer was deleted hands his gold to another hero, or stays', async () => {
  const phone = await newPhone();
  await createOn(phone, 'Kay');
  await act(phone, { on: 'creature', actor: 'Kay', type: 'gold', by: 600 });
  await act(phone, { on: 'creature', actor: 'Kay', type: 'hire', class: 'galen', id: 'galen' });
  await act(phone, { on: 'creature', actor: 'Kay', type: 'give', to: 'galen', gift: { gold: 100 } });
  await act(phone, { on: 'creature', actor: 'galen', type: 'next-turn' });
  await act(phone, { on: 'phone', type: 'delete', id: 'Kay' });
  expect(await act(phone, { on: 'creature', actor: 'galen', type: 'new-quest' })).toBe(false);
  await createOn(phone, 'Wren');
  await act(phone, { on: 'creature', actor: 'galen', type: 'new-quest' });
  expect(phone.roster.value.map(({ body }) => [body.name, body.gold])).toEqual([['Wren', 100]]);
});
