import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reportOf } from '../rules/results/report';
import { runs } from '../rules/runs.fixture';
import { readBackup, readBackupFile } from './backup-file';
import { FORMAT, isReadable, upgrade } from './records';
import { backupOf, backupWith, fileOf, heroRecord } from './records.fixture';

const zoe = heroRecord('z', { ailments: ['poison'], notes: 'line one\r\n<b>two</b>' });
const file = fileOf(zoe);
const data = JSON.parse(file);
const read = (text) => readBackupFile(new Blob([text]));

const reversed = (_, value) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;

test.each([
  ['as written', file],
  ['with a byte-order mark', `\uFEFF${file}`],
  ['with CRLF', file.replaceAll('\n', '\r\n')],
  ['re-indented', JSON.stringify(data, null, '\t')],
  ['on one line', JSON.stringify(data)],
  ['with keys reordered', JSON.stringify(data, reversed)],
  ['with blank lines around it', `\n\n${file}\n\n`],
])('a file %s restores the same', async (_, text) => {
  expect(JSON.stringify((await read(text)).value.records)).toBe(JSON.stringify([zoe]));
});

test.each([
  ['empty', '', 'empty'],
  ['blank', ' \r\n', 'empty'],
  ['truncated', file.slice(0, 300), 'cut short'],
  ['other JSON', '{"pilots": []}', 'not a Crypt Companion backup'],
  ['a list', '[1]', 'not a Crypt Companion backup'],
  ['a picture', '\x89PNG', 'not a Crypt Companion backup'],
  ['UTF-16', Buffer.from(`\uFEFF${file}`, 'utf16le'), 'UTF-8'],
  ['saved as Windows ANSI', Buffer.from(file.replace(' 🗡', ''), 'latin1'), 'saved it as ANSI'],
  ['cut inside a character', Buffer.from(file).subarray(0, Buffer.from(file).indexOf('ë') + 1), 'cut short'],
  ['too new', JSON.stringify({ ...data, format: FORMAT + 1 }), 'newer version'],
  ['of too-new heroes', fileOf({ ...zoe, format: FORMAT + 1 }), 'newer version'],
  ['with its format in quotes', JSON.stringify({ ...data, format: '1' }), '“format”'],
  ['without records', '{"app": "crypt-companion", "format": 1}', '“records”'],
  ['of one damaged hero', fileOf({ ...zoe, body: { ...zoe.body, gold: -1 } }), 'Zoë 🗡 cannot be read: its “gold”'],
  ['of 600 heroes', fileOf(...Array(600).fill(zoe)), 'limit is 500'],
  ['over 50 MB', new Uint8Array(50 * 2 ** 20 + 1), '50 MB'],
])('a file that is %s is refused, with the cause', async (_, text, cause) => {
  expect((await read(text)).reason).toContain(cause);
});

test.each([
  [{ notes: 'x'.repeat(20_001) }, '“notes” has 20,001 characters, and the limit is 20,000'],
  [{ name: 'x'.repeat(61) }, '“name” has 61 characters, and the limit is 60'],
  [{ gear: Array(201).fill({ item: 'a', name: 'A', count: 1 }) }, '“gear” has 201 entries, and the limit is 200'],
  [{ level: 1000 }, '“level” is 1,000, and the limit is'],
])('a file past a limit names the limit, and is not called damaged (%#)', (fields, cause) => {
  const { reason } = readBackup(fileOf({ ...zoe, body: { ...zoe.body, ...fields } }));
  expect(reason).toContain(cause);
  expect(reason).not.toContain('damaged');
});

test('one damaged hero does not block the others, and is carried as it was found', () => {
  const broken = { ...zoe, id: 'broken', body: 7 };
  const { records, unreadable } = readBackup(fileOf(zoe, broken)).value;
  expect([records, unreadable[0].raw]).toEqual([[zoe], broken]);
  expect(readBackup(backupOf({ unreadable, log: [] }).text).value.unreadable[0].raw).toEqual(broken);
});

describe('the log', () => {
  const entry = (at, report = {}) => ({ id: `entry ${at}`, at, report: reportOf(report) });

  test('from a file is text only', () => {
    const log = [entry(1, { offers: [{ label: 'Gift', action: { type: 'gold', by: 1 } }] })];
    expect(readBackup(JSON.stringify({ ...data, log })).value.log).toEqual([entry(1)]);
  });

  test('keeps its facts', () => {
    const log = [{ ...entry(1), facts: { slain: 2, fell: ['Bo'], gains: [{ hero: 'z', gold: 5, exp: 1 }] } }];
    expect(readBackup(backupOf({ log }).text).value.log).toEqual(log);
  });

  test('counts the entries that it cannot read', () => {
    const log = [entry(1), entry(2, { tone: 'Good.' })];
    expect(readBackup(JSON.stringify({ ...data, log })).value).toMatchObject({ log: [entry(1)], damagedEntries: 1 });
  });

  test('loses its oldest entries, and says so, rather than make a file too large to restore', () => {
    const log = Array.from({ length: 100 }, (_, at) => entry(at));
    const { text, leftOut } = backupOf({ ...backupWith(zoe), log }, 5000);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
    expect(readBackup(text).value.log).toEqual(log.slice(leftOut));
    expect(leftOut).toBeLessThan(100);
  });
});

test('upgrade runs each step from the record’s own format on', () => {
  const steps = [
    (record) => ({ ...record, body: { ...record.body, gold: record.body.purse } }),
    (record) => ({ ...record, body: { ...record.body, gold: record.body.gold + 1 } }),
  ];
  const old = { ...zoe, body: { ...zoe.body, gold: 5, purse: 40 } };
  expect([1, 2, 3].map((format) => upgrade({ ...old, format }, steps).body.gold)).toEqual([41, 6, 5]);
  expect(upgrade({ ...old, format: 4 }, steps).tooNew).toBe(true);
});

test('a mangled file is refused with a reason or accepted as valid records, and never throws', () => {
  const spliced = fc
    .tuple(fc.nat(file.length), fc.nat(12), fc.string({ maxLength: 4 }))
    .map(([at, cut, text]) => file.slice(0, at) + text + file.slice(at + cut));
  const replaced = fc
    .tuple(fc.constantFrom(...new Set(file.match(/(?<=")\w+(?=":)/g))), fc.jsonValue({ maxDepth: 2 }))
    .map(([field, junk]) => JSON.stringify(data, (key, value) => (key === field ? junk : value)));
  const nested = fc.constant(
    `{"app":"crypt-companion","format":1,"records":[],"unreadable":[${'['.repeat(50_000)}${']'.repeat(50_000)}]}`,
  );
  const property = fc.property(
    fc.oneof(
      { arbitrary: spliced, weight: 40 },
      { arbitrary: replaced, weight: 40 },
      { arbitrary: fc.json(), weight: 10 },
      nested,
    ),
    (text) => {
      const reading = readBackup(text);
      expect(
        reading.ok ? reading.value.records.every((record) => isReadable(upgrade(record))) : reading.reason.length > 10,
      ).toBe(true);
    },
  );
  fc.assert(property, { seed: 5, numRuns: runs(1500) });
});
