import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readBackup } from './backup-file';
import { FORMAT } from './records';

// A schema drops any field that it does not name, so a renamed field would be lost without a word.
test('the current format’s frozen backup opens with every field', () => {
  const text = readFileSync(`tests/frozen/format-${FORMAT}/backup.json`, 'utf8');
  const { records, log } = JSON.parse(text);
  expect(readBackup(text).value).toMatchObject({ records, log, unreadable: [] });
});

test('the current format has a frozen backup, code and database', () => {
  expect(readdirSync(`tests/frozen/format-${FORMAT}`)).toEqual(
    expect.arrayContaining(['backup.json', 'code.txt', 'database.json']),
  );
});
