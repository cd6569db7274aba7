import { expect, test } from 'vitest';
import { act } from '../../../app/dispatch/act';
import { create, seededPhone } from '../../../app/phone.fixture';
import { readLog } from '../../../app/saving/log';
import { newRoom } from '../../../rules/crypt-master/model/adventure';
import { foeIds } from '../../../rules/crypt-master/scene/scene';
import { entrants } from '../../../rules/crypt-master/simulator/danger.fixture';
import { reportOf } from '../../../rules/results/report';
import { splitByDay } from '../../hero/log/arrange';
import { BREAK, lastEvening, recapOf } from '../../hero/log/evening';
import { chaptersOf, concerns, linesOf } from './story';

/** Takes entries in the order of play, each a command's type or its fields, and numbers them from 0. */
const logOf = (...played) =>
  played
    .map((each, index) => {
      const { did, undoes, redoes, about, facts, at = 0, ...report } = typeof each === 'string' ? { did: each } : each;
      return { id: String(index), at, did, undoes, redoes, about, facts, report: reportOf({ who: 'Ann', ...report }) };
    })
    .reverse();
const marks = (log) => linesOf(log).map(({ entry, struck = '' }) => entry.id + struck);
const outline = (log) =>
  chaptersOf(linesOf(log)).map(
    ({ kind, quest, lines }) => `${quest?.id ?? '-'} ${kind} ${lines.map(({ entry }) => entry.id)}`,
  );
const oldUndo = (what, who = 'Ann') => ({ who, what: 'Undo', lines: [`Took back: ${what}.`] });

test('Undo strikes an entry out, Redo restores it, and a correction replaces it', () => {
  expect(marks(logOf('hurt', 'heal', { undoes: '1' }))).toEqual(['0', '1Undone']);
  expect(marks(logOf('hurt', { undoes: '0' }, { did: 'hurt', redoes: '0' }))).toEqual(['0']);
  expect(marks(logOf('cast', { did: 'cast', undoes: '0' }, { undoes: '1' }))).toEqual(['0Corrected', '1Undone']);
  expect(marks(logOf({ undoes: 'long ago' }))).toEqual(['0']);
});

test('format 1 is struck out by its words, latest first, and by whose they were', () => {
  const hurt = { what: 'Hurt 1' };
  const log = [hurt, hurt, hurt, { ...hurt, who: 'Bo' }, oldUndo('Hurt 1', 'Bo'), oldUndo('Hurt 1'), oldUndo('Hurt 1')];
  expect(marks(logOf(...log))).toEqual(['0', '1Undone', '2Undone', '3Undone']);
  expect(marks(logOf(...log, { what: 'Redo: Hurt 1' }))).toEqual(['0', '1', '2Undone', '3Undone']);
  expect(marks(logOf(hurt, { undoes: '0' }))).toEqual(['0Undone']);
});

test('quests hold fights, visits to town and the way between', () => {
  const log = logOf(
    'create',
    'buy',
    'equip',
    'new-quest',
    'task',
    'cast',
    'attack',
    'check',
    'end-fight',
    'loot',
    'cast',
    'end-fight',
    'new-quest',
  );
  expect(outline(log)).toEqual([
    '- road 0',
    '- town 1,2',
    '3 road 3,4',
    '3 fight 5,6,7,8',
    '3 road 9',
    '3 fight 10,11',
    '12 road 12',
  ]);
});

test('when every phone begins the quest and ends the fight, there is still one of each', () => {
  const bo = (did) => ({ did, who: 'Bo' });
  const log = logOf('new-quest', bo('new-quest'), 'attack', bo('defend'), 'end-fight', bo('land'), bo('end-fight'));
  expect(outline(log)).toEqual(['0 road 0,1', '0 fight 2,3,4,5,6']);
});

test('an ending that was undone ends nothing, and format 1 is grouped too', () => {
  expect(outline(logOf('attack', 'end-fight', { undoes: '1' }, 'new-quest', { undoes: '3' }, 'attack'))).toEqual([
    '- fight 0,1,3,5',
  ]);
  const old = ['New quest', 'Attack', 'Hurt 1', 'End fight', 'Buy Ward'].map((what) => ({ what }));
  expect(outline(logOf(...old))).toEqual(['0 road 0', '0 fight 1,2,3', '0 town 4']);
});

test('a hero is found by id, and by name only where an entry has no ids', () => {
  const log = logOf(
    { who: 'Orc 1', about: ['a'] },
    { about: ['namesake'] },
    {},
    { who: 'Bo' },
    { who: 'Orc 1', deaths: ['Ann'] },
  );
  expect(log.filter((entry) => concerns(entry, { id: 'a', name: 'Ann' })).map(({ id }) => id)).toEqual(['4', '2', '0']);
});

test('a fight that is left open is dated again on each day that it goes on', () => {
  const on = (day, hour) => ({ did: 'attack', at: new Date(2027, 0, day, hour).getTime() });
  const days = chaptersOf(linesOf(logOf(on(1, 20), on(1, 21), on(8, 23), on(9, 0)))).flatMap(splitByDay);
  expect(days.map(({ kind, lines }) => `${kind} ${lines.map(({ entry }) => entry.id)}`)).toEqual([
    'fight 0,1',
    'fight 2',
    'fight 3',
  ]);
});

const ANN = { id: 'a', name: 'Ann' };
const ward = { name: 'Ward', count: 1 };

test('the recap tells the last evening only, and nothing that was undone', () => {
  const gain = (hero, gold, exp) => ({ hero, gold, exp });
  const evening = [
    { did: 'attack', deaths: ['Orc 1', 'Orc 2'], facts: { slain: 2 } },
    { did: 'defend', deaths: ['Ann'], facts: { fell: ['Ann'] } },
    { undoes: '2' },
    { did: 'defend', deaths: ['Bo'], facts: { fell: ['Bo'] } },
    { did: 'end-fight', facts: { gains: [gain('a', 1000, 15), gain('b', 7, 7)] } },
    { did: 'loot', facts: { found: [ward], gains: [gain('a', 50, 0)] } },
    { did: 'loot', facts: { found: [ward] } },
    { did: 'raise', facts: { raised: ['Bo'] } },
  ].map((each) => ({ ...each, at: BREAK + 1 }));
  expect(recapOf(lastEvening(logOf({ did: 'level-up', facts: { levelled: ['Ann'] } }, ...evening)), ANN)).toEqual([
    '1 fight, 2 foes slain.',
    'Ann gained 1,050 GP and 15 EXP.',
    'Bo fell; Bo came back to life.',
    'Found Ward ×2.',
  ]);
});

test('the recap keeps to its four most important sentences', () => {
  const facts = { slain: 1, fell: ['Bo'], levelled: ['Ann'], found: [ward], bought: [ward] };
  expect(recapOf(logOf({ did: 'attack', facts }), ANN)).toEqual([
    '1 fight, 1 foe slain.',
    'Bo fell.',
    'Ann gained a level.',
    'Found Ward.',
  ]);
});

test('of entries with no facts, the recap names the dead without taking sides', () => {
  const log = logOf({ did: 'attack', deaths: ['Orc 1', 'Bo'] }, { did: 'loot', what: 'Find 50 GP' });
  expect(recapOf(log, ANN)).toEqual(['1 fight.', 'Orc 1 and Bo fell.']);
  expect(recapOf(logOf({ what: 'Attack' }, { what: 'Buy Ward' }), ANN)).toEqual(['1 fight.']);
});

test('each fight of a dungeon is a chapter of its own, under the quest that the dungeon began', async () => {
  const phone = await seededPhone();
  await create(phone, 'a', 'knight');
  const rooms = ['r1', 'r2', 'r3'].map((id) => newRoom(id, id, entrants('goblin')));
  await act(phone, { on: 'phone', type: 'adventure', id: 'cave', body: { name: 'Cave', rooms } });
  for (const { id } of rooms) {
    await act(phone, { on: 'fight', type: 'open-room', room: { adventure: 'cave', id } });
    const [actor] = foeIds(phone.scene.value);
    await act(phone, { on: 'creature', actor, type: 'attack', target: 'a' });
    await act(phone, { on: 'creature', actor, type: 'hurt', amount: 1 });
  }
  const entries = await readLog(phone, 99);
  const fights = chaptersOf(linesOf(entries)).filter(({ kind }) => kind === 'fight');
  expect(fights.map(({ quest }) => quest.report.what)).toEqual(Array(3).fill('Open r1'));
  expect(recapOf(entries)[0]).toBe('3 fights, 3 foes slain.');
});
