import { expect, test } from 'vitest';
import { NO_FIGHT } from '../rules/crypt-master/creature';
import { foe } from '../rules/crypt-master/scene.fixture';
import { applied } from './history';
import { titleOf, upgrade } from './records';
import { heroRecord, parcelOf } from './records.fixture';
import { planRestore } from './restore-plan';

let serial = 0;
function restored(mine, theirs, policy = 'both', unreadable = []) {
  const records = new Map(mine.map((record) => [record.id, record]));
  const plan = planRestore({ records, unreadable }, parcelOf(...theirs), policy, () => `new ${++serial}`);
  return plan.ok ? { ...plan.value, after: [...applied(records, plan.value.changes).values()] } : plan;
}

const old = heroRecord('z', { name: 'Zoë' }, 1000);
const played = heroRecord('z', { name: 'Zoë', gold: 50 }, 2000);
const purses = ({ after }) => after.map(({ body }) => `${body.name} ${body.gold}`);
const record = (id, kind, body) => upgrade({ id, format: 1, changedAt: 0, game: 'crypt-master', kind, body });

test('the same hero again changes nothing', () => {
  expect(restored([old], [old, old])).toMatchObject({ changes: [], conflicts: [] });
});

test.each([
  ['both', ['Zoë 50', 'Zoë (restored) 0']],
  ['theirs', ['Zoë 0']],
  ['mine', ['Zoë 50']],
])('a disagreement, keeping %s', (policy, expected) => {
  expect(purses(restored([played], [old], policy))).toEqual(expected);
});

test('keeping both twice makes one copy', () => {
  const once = restored([played], [old]);
  expect(restored(once.after, [old])).toMatchObject({ changes: [], conflicts: [] });
});

test('a deleted hero comes back', () => {
  expect(restored([{ ...old, hidden: true }], [old]).after).toEqual([old]);
});

test('an unreadable record is never overwritten', () => {
  const { after } = restored([], [old], 'theirs', [{ raw: { id: 'z' } }]);
  expect(after).toEqual([{ ...old, id: 'z+' }]);
  expect(restored([{ ...played, id: 'z+' }], [old], 'mine', [{ raw: { id: 'z' } }]).after).toHaveLength(1);
});

test('a phone keeps one set of house rules', () => {
  const [mine, theirs] = [record('m', 'house-rules', {}), record('t', 'house-rules', { guildDiscount: true })];
  expect(restored([mine], [theirs]).after).toEqual([mine]);
  expect(restored([mine], [theirs], 'theirs').after).toEqual([{ ...theirs, id: 'm' }]);
});

test('a second fight is kept as an encounter, and one that has since ended is not revived', () => {
  const fight = (id, kind) => record(id, 'fight', { ...NO_FIGHT, seats: ['f'], foes: [{ id: 'f', foe: foe(kind) }] });
  expect(restored([fight('m', 'orc')], [fight('t', 'wolf')]).after.map(titleOf)).toEqual([
    'The fight',
    'Encounter (restored)',
  ]);
  const ended = { ...record('t', 'fight', { ...NO_FIGHT, foes: [] }), changedAt: 9 };
  expect(restored([ended], [fight('t', 'wolf')], 'mine').after).toEqual([ended]);
});

test('a restore that would pass 500 heroes is refused', () => {
  const crowd = Array.from({ length: 500 }, (_, id) => ({ ...old, id: `${id}` }));
  expect(restored(crowd, [played]).reason).toContain('500 heroes');
});
