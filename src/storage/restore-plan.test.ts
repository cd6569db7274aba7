import { describe, expect, test } from 'vitest';
import { NO_FIGHT } from '../rules/crypt-master/model/fight';
import { foe } from '../rules/crypt-master/scene.fixture';
import { readBackup } from './backup-file';
import { applied } from './history';
import { titleOf, upgrade } from './records';
import { backupWith, fileOf, heroRecord } from './records.fixture';
import { planRestore } from './restore-plan';

let serial = 0;
function restored(mine, theirs, policy = 'both', unreadable = []) {
  const records = new Map(mine.map((record) => [record.id, record]));
  const verdicts = new Map(mine.map(({ id }) => [id, policy[id] ?? policy]));
  const plan = planRestore({ records, unreadable }, backupWith(...theirs), verdicts, () => `new ${++serial}`);
  return plan.ok ? { ...plan.value, after: [...applied(records, plan.value.changes).values()] } : plan;
}

const old = { ...heroRecord('z', { name: 'Zoë' }), line: [['a', 1]] };
const played = { ...heroRecord('z', { name: 'Zoë', gold: 50 }), line: [['a', 2]] };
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

test('the copy sits out, and is still known as the copy once it has joined the quest', () => {
  const { after, lines } = restored([played], [old]);
  expect(after.map(({ body }) => body.benched)).toEqual([undefined, true]);
  expect(lines.at(-1)).toContain('sits out');
  const joined = after.map((each) => ({ ...each, body: { ...each.body, benched: false } }));
  expect(restored(joined, [old])).toMatchObject({ changes: [], conflicts: [] });
});

test('a deleted hero comes back', () => {
  expect(restored([{ ...old, hidden: true }], [old]).after).toEqual([old]);
});

test('each hero gets its own verdict', () => {
  const [kay, laterKay] = [old, played].map((each) => ({ ...each, id: 'k' }));
  expect(purses(restored([played, laterKay], [old, kay], { z: 'theirs', k: 'mine' }))).toEqual(['Zoë 0', 'Zoë 50']);
});

test.each(['both', 'theirs', 'mine'])(
  'whichever copy is the deleted one, keeping %s leaves a hero in play',
  (verdict) => {
    for (const [mine, theirs] of [
      [{ ...old, hidden: true }, played],
      [played, { ...old, hidden: true }],
    ]) {
      expect(restored([mine], [theirs], verdict).after.filter(({ hidden }) => hidden)).toEqual([]);
    }
  },
);

describe('a hero’s homebrew', () => {
  const knife = (ATT) =>
    record('knife', 'homebrew', {
      shelf: 'item',
      entry: { name: 'Knife', text: '', price: 1, slot: 'weapon', modifiers: { ATT } },
    });
  const armed = heroRecord('z', { gear: [{ item: 'knife', name: 'Knife', count: 1, equipped: true }] });
  const weaponIn = ({ after }) => {
    const { item } = after.findLast(({ kind }) => kind === 'hero').body.gear[0];
    return after.find(({ id }) => id === item).body.entry.modifiers.ATT;
  };

  test('is the file’s when both are kept, and a second restore adds nothing', () => {
    const once = restored([knife(1)], [armed, knife(4)]);
    expect(weaponIn(once)).toBe(4);
    expect(restored(once.after, [armed, knife(4)])).toMatchObject({ changes: [], conflicts: [] });
  });

  test('is repaired under its own id, and the damaged record is kept under another', () => {
    const plan = restored([armed], [knife(4)], 'both', [{ raw: { id: 'knife', body: 7 } }]);
    expect(weaponIn(plan)).toBe(4);
    expect(plan.unreadable).toEqual({
      remove: ['knife'],
      put: [{ raw: { id: expect.stringMatching(/^new/), body: 7 } }],
    });
  });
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
  const ended = {
    ...record('t', 'fight', { ...NO_FIGHT, foes: [] }),
    line: [
      ['0', 0],
      ['a', 1],
    ],
  };
  expect(restored([ended], [fight('t', 'wolf')], 'mine').after).toEqual([ended]);
});

test('a restore that would pass 500 heroes is refused', () => {
  const crowd = Array.from({ length: 500 }, (_, id) => ({ ...old, id: `${id}` }));
  expect(restored(crowd, [played]).reason).toContain('500 heroes');
});

test('a backup that two merging tabs took to 501 heroes still restores', () => {
  const crowd = Array.from({ length: 501 }, (_, id) => ({ ...old, id: `${id}` }));
  expect(restored([], readBackup(fileOf(...crowd)).value.records).after).toHaveLength(501);
});
