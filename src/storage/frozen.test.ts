import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from './backup-file';
import { FORMAT } from './records';

/** The newest format that a release has written. A later one may still change, and is frozen when it is released. */
const RELEASED = 2;

const released = readFileSync(`tests/frozen/format-${RELEASED}/backup.json`, 'utf8');

test('at most one format is unreleased', () => {
  expect([RELEASED, RELEASED + 1]).toContain(FORMAT);
});

test.each(Array.from({ length: RELEASED }, (_, index) => index + 1))(
  'format %i has a frozen backup, code and database',
  (format) => {
    expect(readdirSync(`tests/frozen/format-${format}`)).toEqual(
      expect.arrayContaining(['backup.json', 'code.txt', 'database.json']),
    );
  },
);

// A schema drops any field that it does not name, so a renamed field would be lost without a word.
test('the last release’s backup opens in the current format, with every field', () => {
  const { records, log } = JSON.parse(released);
  expect(readBackup(released).value).toMatchObject({
    records: records.map((record) => ({ ...record, format: FORMAT })),
    log,
    unreadable: [],
  });
});
