import { expect, test } from 'vitest';
import { alarm, foe } from '../adventure/writing';
import { run as anyDice } from '../board/board.fixture';
import { newRoom } from '../model/adventure';
import { enemiesStanding } from '../queries/fight-state';
import { inRoom, slay } from './dungeon.fixture';
import { dungeonInPlay, roomHere } from './views';

const lever = (id, success, more) => ({
  id,
  name: id,
  kind: 'lever',
  success: { text: `The ${id} moves.`, ...success },
  ...more,
});
const CELLAR = {
  name: 'Cellar',
  rooms: [
    {
      ...newRoom('top'),
      readAloud: 'Stairs.',
      features: [lever('gong', { noise: 2 }, { stakes: 'Loud.' }), lever('drum', { noise: 2 })],
    },
    {
      ...newRoom('bottom'),
      readAloud: 'A rat is here.',
      afterFight: 'It is quiet.',
      foes: [foe('rat', 'goblin', undefined)],
      features: [lever('late'), lever('early'), lever('hatch'), lever('trick', {}, { when: 'fight' })],
    },
  ],
  exits: [{ id: 'down', from: 'top', to: 'bottom', kind: 'stairs', hint: 'Squeaking.' }],
  countdowns: [
    alarm('Noise', 3, 'rat', 'They heard.', 'orc', 'wolf'),
    { id: 'tide', name: 'Tide', counts: 'time', from: 2, outcome: { text: 'The tide is in.', closes: ['hatch'] } },
  ],
};
const run = (scene, action) => anyDice(scene, { on: 'fight', ...action });
const pull = (scene, feature) => run(scene, { type: 'put-to', feature, id: 'me' });
const go = (scene) => run(scene, { type: 'go', exit: 'down' });
const left = (scene) => dungeonInPlay(scene).countdowns.map((each) => each.left);
const top = () => inRoom('top', undefined, CELLAR);

test('noise is stated beforehand, brings wandering foes when it runs out, and starts again', () => {
  expect(roomHere(dungeonInPlay(top())).features[0].stakes).toBe('Loud. Costs 2 noise.');
  const once = pull(top(), 'gong').state;
  expect([left(once), enemiesStanding(once)]).toEqual([[1, 2], 0]);
  expect(roomHere(dungeonInPlay(once)).features[1].stakes).toBe('Costs 2 noise, and that brings a fight.');
  const { state, text } = pull(once, 'drum');
  expect([left(state), enemiesStanding(state)]).toEqual([[3, 2], 2]);
  expect(text).toContain('They heard.');
});

test('each exit takes time, a hint lasts until its room is opened, and what is lost when time is up stays lost', () => {
  expect(roomHere(dungeonInPlay(top())).exits[0].hint).toBe('Squeaking.');
  const below = slay(go(top()).state);
  expect(left(below)).toEqual([1]);
  const { state, text } = go(run(below, { type: 'end-fight' }).state);
  expect(text).toContain('The tide is in.');
  expect([roomHere(dungeonInPlay(state)).exits[0].hint, left(state)]).toEqual([undefined, []]);
  expect(dungeonInPlay(state).rooms[1].features[2].state).toBe('closed');
});

test('a room’s text is true after its fight, and things are told as they happened', () => {
  const fighting = pull(pull(inRoom('bottom', undefined, CELLAR), 'early').state, 'trick').state;
  expect(dungeonInPlay(fighting).here.story).toEqual(['A rat is here.', 'The early moves.', 'The trick moves.']);
  const after = pull(run(slay(fighting), { type: 'end-fight' }).state, 'late').state;
  expect(dungeonInPlay(after).here.story).toEqual(['The early moves.', 'It is quiet.', 'The late moves.']);
});

test('what belongs to a room’s own fight is not offered against wandering foes', () => {
  const [upper, lower] = CELLAR.rooms;
  const loud = {
    ...CELLAR,
    rooms: [upper, { ...lower, features: [...lower.features, lever('bell', CELLAR.countdowns[0].outcome)] }],
  };
  const trick = (scene) => roomHere(dungeonInPlay(scene)).features.find(({ id }) => id === 'trick');
  const fighting = inRoom('bottom', undefined, loud);
  expect(trick(fighting).waits).toBeUndefined();
  const heard = pull(run(slay(fighting), { type: 'end-fight' }).state, 'bell').state;
  expect(enemiesStanding(heard)).toBe(2);
  expect(trick(heard)).toBeUndefined();
});
