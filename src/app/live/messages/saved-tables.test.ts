import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newNetwork } from '../../../live/network.fixture';
import { withDatabase } from '../../../storage/database';
import { undo } from '../../dispatch/act';
import { newPhone } from '../../phone.fixture';
import { resumeTable } from '../session/session';
import { applyFirst, atRest, labels, linkablePhone, on, settle } from '../table.fixture';
import { dismissMessages, waitingMessages } from './inbox';

/** A phone with a database that an earlier release saved. */
async function opened(file) {
  const old = await newPhone();
  const { stores } = JSON.parse(readFileSync(file, 'utf8'));
  await withDatabase(old.storage, (database) =>
    Promise.all(stores.filter(({ keyPath }) => keyPath).map(({ store, rows }) => database.table(store).bulkPut(rows))),
  );
  return linkablePhone(old);
}

async function updated(file) {
  const phone = await opened(file);
  resumeTable(phone.table);
  await atRest(phone);
  return phone;
}

// In both, Ann has a blow to answer, and the GM sent a second while she was out of reach. Format 2 said to tell her.
test.each([
  [2, 'protocol-1', true],
  [3, 'table-of-format-3', false],
])('a table of format %i carries on, with its cards and what was still on its way', async (_, folder, wasSaid) => {
  const [gm, ann] = [
    await updated(`tests/frozen/${folder}/gm.json`),
    await updated(`tests/frozen/${folder}/player.json`),
  ];
  const { id } = ann.currentHero.value;
  expect(labels(ann)).toEqual(['Tell Ann: defend against 2.']);

  const network = newNetwork();
  for (const phone of [gm, ann]) network.clocks.add(phone);
  const cable = network.connect(gm, ann);
  const table = { network, phones: [gm, ann], sent: () => cable.sent };
  await settle(table, 2000);
  expect(waitingMessages(ann.table).map(({ words, aloud }) => [words, Boolean(aloud)])).toEqual([
    ['Tell Ann: defend against 2.', false],
    ['Tell Ann: defend against 1.', wasSaid],
  ]);
  await applyFirst(ann, 0);
  await dismissMessages(ann.table, waitingMessages(ann.table), 'Already done');
  await settle(table, 2000);
  expect([on(gm, id).damage, labels(ann), gm.table.messages.value.out.map(({ state }) => state)]).toEqual([
    2,
    [],
    ['settled', 'settled'],
  ]);
});

test('a blow from format 2 that is undone before its table resumes leaves only its recall', async () => {
  const gm = await opened('tests/frozen/format-2/database.json');
  await undo(gm);
  expect(gm.table.messages.value.out.map(({ recalls }) => recalls !== undefined)).toEqual([true]);
});
