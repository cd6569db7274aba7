import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { span } from '../../parts';
import { runs } from '../../runs.fixture';
import { allFoes } from '../book/all-foes';
import { canBeFinished, faultsOf, surestRun } from '../dungeon/faults';
import { endOf, exitsFrom } from '../map/exits';
import { fitsBoard, isFloor, overlaps } from '../map/squares';
import { adventureSchema } from '../model/adventure';
import { unfitText } from '../queries/wares';
import { bandOf } from '../simulator/balance';
import { seasonedParty } from '../simulator/danger.fixture';
import { sampleParty } from '../simulator/party';
import { draft } from './draft';
import { book, PARTIES, replayed } from './generator.fixture';
import { makeDungeon } from './make';
import { LENGTHS } from './plans';
import { freshSeeds, storyOf } from './themes';

const classes = [...book.classes].filter(([, { fee }]) => !fee).map(([id]) => id);
const dial = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((each) => each / 100);

const anyOrder = fc.record({
  party: fc
    .tuple(fc.integer({ min: 1, max: 8 }), fc.array(fc.constantFrom(...classes), { minLength: 1, maxLength: 6 }))
    .map(([level, ids]) => seasonedParty(book, level, ids)),
  length: fc.constantFrom(...LENGTHS),
  difficulty: fc.constantFrom('Easy', 'Fair', 'Hard'),
  seed: fc.string({ unit: 'grapheme' }),
});

/** Balancing only chooses a strength, so any strength stands in for it. */
const anyDungeon = fc
  .tuple(anyOrder, dial(0.25, 3.5))
  .map(([order, strength]) => ({ ...order, adventure: draft({ ...order, book }, strength) }));

test('any dungeon fits the board, can be finished, and has all its parts', { timeout: 120_000 }, () => {
  const holds = ({ adventure, party, length, seed }) => {
    const { rooms, exits } = adventure;
    expect(v.parse(adventureSchema, adventure)).toEqual(adventure);
    expect(faultsOf(book, adventure)).toEqual([]);
    expect(rooms).toHaveLength(length);
    for (const [at, room] of rooms.entries()) {
      expect(fitsBoard(room.layout)).toBe(true);
      expect(rooms.slice(0, at).some((other) => overlaps(room.layout, other.layout))).toBe(false);
      for (const foe of room.foes) expect(isFloor(room.layout, foe.at)).toBe(true);
      for (const exit of exitsFrom(adventure, room.id)) expect(endOf(adventure, exit, room).side).toBeDefined();
      expect(room.notes).toBe('');
      for (const text of [room.readAloud, room.afterFight ?? ''])
        expect(text).not.toMatch(/[{}[\]]|undefined|\. [a-z]|^[a-z]/);
      if (room.foes.length === 0) continue;
      // A fight has space, cover or a hazard, and a text for afterwards that names none of its foes.
      const { width, height, rock = [], water = [], chasm = [] } = room.layout;
      expect([width >= 7, height >= 6, rock.length + water.length + chasm.length > 3]).toEqual([true, true, true]);
      for (const { kind } of room.foes.filter(({ boss }) => !boss))
        expect(room.afterFight).not.toContain(`${kind.name.toLowerCase()}s are`);
      expect(room.afterFight).not.toBe(room.readAloud);
      if (room.foes.length > 1) expect(new Set(room.foes.map(({ kindId }) => kindId)).size).toBeGreaterThan(1);
    }
    // A party that finds no secret and fails every single try still sees all but the vault, and wins.
    expect(canBeFinished(book, adventure)).toBe(true);
    const opened = [...surestRun(book, adventure)];
    for (const { id } of rooms.filter(({ id }) => !opened.includes(id)))
      expect(exitsFrom(adventure, id)).toMatchObject([{ secret: true, from: expect.toBeOneOf(opened) }]);

    // What can be tried in plain sight is in its room's text, and the boss is heard before it is met.
    const { theme, story } = storyOf(seed);
    const textWith = (id) => rooms.find(({ features }) => features.some((each) => each.id === id))?.readAloud;
    expect(textWith('clue')).toContain(story.clue[1]);
    expect(textWith('chest')).toContain(theme.chest);
    if (textWith('lock')) expect(textWith('key')).toContain(theme.key[1]);
    const lair = rooms.find(({ foes }) => foes.some(({ boss }) => boss));
    for (const { to, hint } of exits) expect(hint).toContain(to === lair.id ? story.sign : '.');

    const features = rooms.flatMap((room) => room.features);
    expect(features.some(({ kind }) => kind === 'trap')).toBe(true);
    expect(features.some(({ kind, hidden }) => kind === 'chest' && hidden)).toBe(true);
    expect(features.some(({ success }) => success.rest)).toBe(true);
    const [boss, guard] = lair.foes;
    expect([boss.boss, boss.kind.stages.length > 0, boss.kind.greatBlow.dice > 0, guard.guard]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    for (const { name, hidden, stakes, success } of features)
      if (!hidden && !success.ending) expect(stakes, name).toBeDefined();
    expect(rooms.some(({ id }) => exits.filter(({ from }) => from === id).length > 1)).toBe(true);
    for (const { item } of features.flatMap(({ success }) => success.treasure?.items ?? []))
      expect(party.some((hero) => !unfitText(book, hero, book.items.get(item)))).toBe(true);
  };
  fc.assert(fc.property(anyDungeon, holds), { seed: 1, numRuns: runs(150, 20), endOnFailure: true });
});

test('no two fights of five rooms share a job or a dare, and a leader’s brings no foes', () => {
  for (const seed of span(1, 24)) {
    const { rooms } = draft({ book, party: sampleParty(book), length: 5, difficulty: 'Fair', seed: String(seed) }, 1);
    const fights = rooms.filter(({ foes }) => foes.length > 0 && !foes[0].boss);
    expect(
      rooms.filter(({ foes, features }) => foes.length > 0 && !features.some(({ id }) => id.endsWith('dare'))),
    ).toEqual([]);
    const dares = fights.map(({ id, features }) => features.find((each) => each.id === `${id}-dare`));
    const jobs = fights.map(({ foes }) => foes[0].job);
    expect(fights[0].foes.flatMap(({ job }) => job ?? [])).toEqual(['sleeper', 'looter']);
    expect([new Set(jobs).size, new Set(dares.map(({ name }) => name)).size]).toEqual([fights.length, fights.length]);
    for (const [at, { when, success }] of dares.entries()) {
      expect(when).toBe('fight');
      if (jobs[at] === 'leader') expect(success.wanderers).toBeUndefined();
    }
  }
});

test('the two ways of a fork hold different gear, and their hints name it', () => {
  for (const seed of span(1, 24)) {
    const { rooms, exits } = draft(
      { book, party: sampleParty(book), length: 5, difficulty: 'Fair', seed: String(seed) },
      1,
    );
    const gear = exits
      .filter(({ fork }) => fork)
      .map(({ to, hint }) => {
        const { success } = rooms.find(({ id }) => id === to).features.find(({ id }) => /^chest$|kit$/.test(id));
        expect(hint).toContain(success.treasure.items[0].name);
        return success.treasure.items[0].item;
      });
    expect(new Set(gear).size).toBe(2);
  }
});

test('the stories have three shapes: a hunt, a rescue against time, and an escape', () => {
  const shapeOf = (seed) => {
    const { countdowns, rooms } = draft(
      { book, party: sampleParty(book), length: 5, difficulty: 'Fair', seed: String(seed) },
      1,
    );
    return [
      ...countdowns.map(({ counts }) => counts),
      rooms.at(-1).foes.some(({ boss }) => boss) ? 'boss last' : 'boss early',
    ].join();
  };
  expect(new Set(span(1, 30).map(shapeOf))).toEqual(
    new Set(['noise,boss last', 'time,boss last', 'noise,time,boss early']),
  );
});

test('the seeds on offer go through every theme before one comes again, and then tell its other story', () => {
  const played = [];
  const themes = [];
  for (let night = 0; night < 12; night++) {
    const { theme, story } = storyOf(freshSeeds(played, 1000 + 37 * night)[0]);
    played.push(story.title);
    themes.push(theme);
  }
  expect(new Set(themes.slice(0, 6)).size).toBe(6);
  expect(new Set(played).size).toBe(12);
});

const pair = PARTIES['two fighters of level 3'];

test('a dungeon is as hard as was asked, and its seed makes it again', { timeout: 120_000 }, () => {
  const order = { book, party: pair, length: 3, difficulty: 'Fair', seed: 'Lantern' };
  const shares = [];
  const { adventure, band } = makeDungeon(order, (share) => shares.push(share));
  expect(band).toBe('Fair');
  expect(bandOf(replayed(pair, adventure, 300))).toBe('Fair');
  expect(adventure.about).toBe('Made Fair for Barbarian and Ranger, with miniatures · seed Lantern');
  expect(makeDungeon({ ...order, seed: ' lantern ' }).adventure.rooms).toEqual(adventure.rooms);
  expect(shares.length).toBeGreaterThan(10);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThan(1);
});

test('one hero cannot be given Hard, and is told so', { timeout: 120_000 }, () => {
  const party = sampleParty(book, ['knight']);
  const { adventure, band } = makeDungeon({ book, party, length: 3, difficulty: 'Hard', seed: '1' });
  expect(band).toBe('Fair');
  expect(adventure.about).toContain('Made Fair for Knight, with miniatures, the nearest to Hard');
});

test('wounds are carried from room to room, and a rest mends them', { timeout: 120_000 }, () => {
  const party = sampleParty(book, ['knight']);
  const room = (id, foes, features = []) => ({ id, name: '', readAloud: '', notes: '', foes, features });
  const ettin = (id) => room(id, [{ id: `${id} foe`, kindId: 'ettin', kind: allFoes(book).get('ettin') }]);
  const bed = (id) => room(id, [], [{ id: `${id} bed`, name: 'Bed', kind: 'choice', success: { rest: {} } }]);
  const doors = (rooms) =>
    rooms.slice(1).map(({ id }, n) => ({ id: `to ${id}`, from: rooms[n].id, to: id, kind: 'door' }));
  const death = (...rooms) => replayed(party, { name: '', rooms, exits: doors(rooms) }, 300).death;
  const rested = death(ettin('a'), bed('b'), ettin('c'), bed('d'), ettin('e'));
  expect(death(ettin('a'), ettin('c'), ettin('e'))).toBeGreaterThan(rested + 0.1);
});
