import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { frozenNumbers, shapesOf, VERSIONS } from '../../tests/support/shapes';
import { DROWNED_BELL } from '../rules/crypt-master/adventure/drowned-bell';
import { playedThrough, ruleOf } from '../rules/crypt-master/commands/no-gm/no-gm.fixture';
import { withAdventure } from '../rules/crypt-master/dungeon/dungeon.fixture';
import { BOOK } from '../rules/crypt-master/scene.fixture';
import { sampleParty } from '../rules/crypt-master/simulator/party';
import { finish } from '../rules/dice/given-dice.fixture';
import { flag, text, whole } from '../rules/fields';
import { readBackup } from './backup-file';
import { FORMAT } from './records';

/** The newest format that a release has written. A later one may still change, and is frozen when it is released. */
const RELEASED = Math.max(...frozenNumbers('format'));

const backupOf = (format) => readFileSync(`tests/frozen/format-${format}/backup.json`, 'utf8');

test.each(VERSIONS)('at most one $name is unreleased', ({ name, number }) => {
  expect([0, 1]).toContain(number - Math.max(...frozenNumbers(name)));
});

test.for(VERSIONS)('a released $name keeps its shapes', ({ name, number, file, shapes }, { skip }) => {
  skip(!frozenNumbers(name).includes(number), `${name} ${number} is unreleased, and may change`);
  const advice = `${name} ${number} is released: raise ${name.toUpperCase()}, and leave ${file} as it is`;
  expect(shapes(), advice).toBe(readFileSync(file, 'utf8'));
});

test('shapes show a new field, option, limit or kind, and not the order in which they are written', () => {
  const [a, b] = [v.object({ do: v.literal('a'), n: whole([1, 9]) }), v.object({ do: v.literal('b'), s: text(5) })];
  const textOf = (...options) => shapesOf({ it: v.array(v.variant('do', options)) });
  const changes = [
    { more: flag },
    { s: v.optional(text(5)) },
    { s: text(6) },
    { s: v.picklist(['x']) },
    { s: whole([1, 5]) },
  ];
  const texts = [textOf(a), textOf(a, b), ...changes.map((change) => textOf(a, v.object({ ...b.entries, ...change })))];
  expect(new Set(texts).size).toBe(texts.length);
  expect(textOf(b, a)).toBe(textOf(a, b));
});

test.each(Array.from({ length: RELEASED }, (_, index) => index + 1))(
  'format %i has a frozen backup, code and database',
  (format) => {
    expect(readdirSync(`tests/frozen/format-${format}`)).toEqual(
      expect.arrayContaining(['backup.json', 'code.txt', 'database.json']),
    );
  },
);

/** Format 4 holds whose turn it is in `turn`. */
const withTurn = ({ current, reached, ...body }) =>
  current ? { ...body, turn: { holders: [current], ...(reached && { reached }) } } : body;

// A schema drops any field that it does not name, so a renamed field would be lost without a word.
test('the last release’s backup opens in the current format, with every field', () => {
  const { records, log } = JSON.parse(backupOf(RELEASED));
  expect(readBackup(backupOf(RELEASED)).value).toMatchObject({
    records: records.map((record) => ({ ...record, body: withTurn(record.body), format: FORMAT })),
    log,
    unreadable: [],
  });
});

test('a format 2 backup opens with every field, and its obstacles as features', () => {
  const { records, log } = JSON.parse(backupOf(2));
  // Format 3 has features where a room had obstacles, and notes in the run which rooms were cleared.
  const feature = ({ name, task, check, steps }) => ({
    name,
    ...(task ? { task } : { [steps.length > 0 ? 'save' : 'check']: check }),
    ...(steps.length > 0 && { failure: { steps } }),
  });
  const adventure = ({ name, rooms }) => {
    const opened = rooms.filter(({ cleared }) => cleared).map(({ id }) => id);
    const now = rooms.map(({ obstacles, cleared: _, ...room }) => ({ ...room, features: obstacles.map(feature) }));
    return { name, rooms: now, ...(opened.length > 0 && { run: { opened } }) };
  };
  const bodyOf = ({ kind, body }) => (kind === 'adventure' ? adventure(body) : withTurn(body));
  expect(readBackup(backupOf(2)).value).toMatchObject({
    records: records.map((record) => ({ ...record, body: bodyOf(record), format: FORMAT })),
    log,
    unreadable: [],
  });
});

test.each([2, 3])('the adventures that format %i saved are played to an ending on the board', (format) => {
  const adventures = readBackup(backupOf(format)).value.records.filter(({ kind }) => kind === 'adventure');
  expect(adventures.length).toBeGreaterThan(0);
  for (const { body } of adventures) {
    const party = Object.fromEntries(sampleParty(BOOK).map((hero, nth) => [`hero-${nth}`, hero]));
    const boards = new Set();
    const { ending } = playedThrough(withAdventure({ ...body, run: undefined }, party), 1, (scene) =>
      boards.add(scene.fight.board?.id),
    );
    expect([ending.id, boards.size > 1], body.name).toEqual([expect.any(String), true]);
  }
});

test('a run with no GM that format 3 saved carries on with miniatures', () => {
  const run = { withoutGm: true, opened: [DROWNED_BELL.rooms[0].id] };
  const { state } = finish(
    ruleOf(withAdventure({ ...DROWNED_BELL, run }), { on: 'party', type: 'play-adventure', id: 'a' }),
  );
  expect([state.fight.rooms.length, state.fight.board]).toEqual([1, undefined]);
});
