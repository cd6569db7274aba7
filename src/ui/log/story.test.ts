import { expect, test } from 'vitest';
import { reportOf } from '../../rules/dice/report';
import { BREAK, lastEvening, recapOf } from './evening';
import { chaptersOf, concerns, linesOf } from './story';

/** Takes entries in the order of play, each a command's type or its fields, and numbers them from 0. */
const logOf = (...played) =>
  played
    .map((each, index) => {
      const { did, undoes, redoes, about, at = 0, ...report } = typeof each === 'string' ? { did: each } : each;
      return { id: String(index), at, did, undoes, redoes, about, report: reportOf({ who: 'Ann', ...report }) };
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

test('the recap tells the last evening only, and nothing that was undone', () => {
  const evening = [
    { did: 'attack', deaths: ['Orc 1', 'Orc 2'] },
    { did: 'defend', deaths: ['Ann'] },
    { undoes: '2' },
    { did: 'defend', who: 'Bo', deaths: ['Bo'] },
    { did: 'end-fight' },
    { did: 'loot', what: 'Find Ward ×2' },
    { did: 'raise', who: 'Bo', tone: 'good' },
    { did: 'level-up' },
  ].map((each) => ({ ...each, at: BREAK + 1 }));
  expect(recapOf(lastEvening(logOf({ did: 'buy', what: 'Buy Lamp' }, ...evening)), ['Ann', 'Bo'])).toEqual([
    '1 fight, and 2 foes slain.',
    'Bo fell.',
    'The Shrine raised Bo.',
    'Ann gained a level.',
    'Found Ward ×2.',
  ]);
});
