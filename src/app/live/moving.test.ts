import { expect, test } from 'vitest';
import { readSafety } from '../backups/earlier-copies';
import { differenceFrom, moveHere, tablesCopy } from './moving';
import { removePhone } from './session/session';
import { addPhone, fightWith, handOver, join, on, reconnect, reload, settle } from './table.fixture';

/** A spare phone has Ann as she was before a purchase and a gift. It has not joined yet. */
async function withOldCopy() {
  const { table, play, gm, ann, cy } = await fightWith('orc');
  const at = await addPhone(table);
  await play(ann, { on: 'phone', type: 'notes', id: 'Ann', text: 'private' });
  expect(on(ann, 'Ann').notes).toBe('private');
  await handOver(table, 1, at, 'Ann');
  await play(ann, { actor: 'Ann', type: 'gold', by: 500 });
  await play(ann, { actor: 'Ann', type: 'buy', item: 'ward' });
  await play(cy, { actor: 'Cy', type: 'give', to: 'Ann', gift: { gold: 30 } });
  const arrive = async () => {
    join(table, at, ['Ann']);
    await settle(table, 2000);
  };
  return { table, play, gm, ann, spare: table.phones[at], arrive };
}

const labelsOn = ({ table }) => table.phones.value.map(({ label }) => label);

const OLD_PHONE = {
  'is at the table': () => undefined,
  'has died': ({ network, phones }) => network.freeze(phones[1]),
  async 'died before the host reloaded'(table) {
    await reload(table, 0);
    reconnect(table, 2);
  },
  'was removed': ({ phones }) => removePhone(phones[0].table, phones[1].table.membership.value.me),
};

test.each(Object.keys(OLD_PHONE))('a move brings the newest hero, whose old phone %s', async (fate) => {
  const { table, ann, spare, arrive } = await withOldCopy();
  const newest = ann.records.value.get('Ann').body;
  await OLD_PHONE[fate](table);
  await arrive();
  const { relation, mine, theirs } = differenceFrom(spare.table, 'Ann');
  expect([relation, mine.body.gold, theirs.body.gold]).toEqual(['newer', 100, newest.gold]);
  await moveHere(spare.table, 'Ann');
  await settle(table, 2000);
  expect([spare.records.value.get('Ann').body, on(table.phones[0], 'Ann').gold]).toEqual([newest, newest.gold]);
  expect((await readSafety(spare)).copies.map(({ record }) => record.body.gold)).toEqual([100]);
  expect(labelsOn(table.phones[0]).filter((label) => label === 'Ann')).toHaveLength(1);
  expect(JSON.stringify([...spare.table.sections.value.values()].map((each) => [...each]))).not.toContain('private');
});

test('the phones of one hero are told apart, before a move and after it', async () => {
  const { table, gm, spare, arrive } = await withOldCopy();
  await arrive();
  expect(labelsOn(gm)).toEqual(['GM', 'Ann', 'Cy', 'Second copy of Ann']);
  table.network.freeze(table.phones[1]);
  await moveHere(spare.table, 'Ann');
  await settle(table, 2000);
  for (const phone of [gm, spare]) expect(labelsOn(phone)).toEqual(['GM', 'Ann’s old phone', 'Cy', 'Ann']);
});

test('where both copies were played, the player can keep this phone’s', async () => {
  const { table, play, gm, spare, arrive } = await withOldCopy();
  await play(spare, { actor: 'Ann', type: 'gold', by: 1 });
  await arrive();
  expect([differenceFrom(spare.table, 'Ann').relation, tablesCopy(spare.table, 'Ann').records.length]).toEqual([
    'both-played',
    1,
  ]);
  await moveHere(spare.table, 'Ann', 'mine');
  await settle(table, 2000);
  expect(on(gm, 'Ann').gold).toBe(101);
});
