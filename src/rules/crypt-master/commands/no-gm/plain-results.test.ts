import { expect, test } from 'vitest';
import { does, run } from '../../board/board.fixture';
import { withAdventure } from '../../dungeon/dungeon.fixture';
import { newRoom } from '../../model/adventure';
import { briefName, peaceAtStake } from '../../queries';
import { casting, foe, hero, play, sceneOf, sheet, using } from '../../scene.fixture';
import { mending } from '../../tactics/heroes';

const TRICK = { everyone: true, steps: [{ do: 'effect', modifiers: { ATT: 1 }, turns: '1' }] };
const features = [
  { id: 'pause', name: 'Catch your breath', kind: 'choice', success: { rest: { heal: 0 } } },
  { id: 'trick', name: 'Say that he has come', kind: 'choice', success: TRICK },
];
const HALL = { name: 'Crypt', rooms: [{ ...newRoom('hall', 'The Hall'), features }] };

function calm() {
  const party = { kay: hero('knight', { damage: 5, carries: ['healing-potion'] }), me: hero('cleric', { level: 2 }) };
  return run(withAdventure(HALL, party), { on: 'party', type: 'play-adventure', id: 'a' }).state;
}
const trying = (scene, feature) => does(scene, 'me', { type: 'try', feature });

test('a rest that heals nothing says only that mana is back', () => {
  expect(trying(calm(), 'pause').report.lines).toEqual(['Cleric: all mana is back.']);
});

test('an effect’s ending reads well whatever its name, and is told once for several heroes', () => {
  const { report } = run(trying(calm(), 'trick').state, { on: 'fight', type: 'pass-time', turns: 3 });
  expect(report.lines).toEqual([expect.stringMatching(/^\w+ and \w+: The effect of “Extra ATT” ends\.$/)]);
});

test('with no GM, a search offers no turns to pass', () => {
  const { report } = does(trying(calm(), 'trick').state, 'me', { type: 'task', task: 'search' });
  expect([report.what, report.offers]).toEqual([expect.stringMatching(/Search/), undefined]);
});

test('anyone’s spell comes before a potion, and neither asks again for its target', () => {
  const scene = calm();
  expect(mending(scene, ['kay', 'me'])).toMatchObject({
    command: { actor: 'me', spell: 'lesser-heal' },
    target: 'kay',
  });
  expect(sheet(play(scene, { ...casting('lesser-heal'), target: 'kay' }, [1, 3]).state, 'kay').damage).toBe(2);
  const carrier = sceneOf({ me: hero('thief', { carries: ['healing-potion'] }), kay: hero('knight', { damage: 5 }) });
  expect(sheet(play(carrier, { ...using('healing-potion'), target: 'kay' }).state, 'kay').damage).toBe(2);
});

test('healing between fights costs no Peace Aura, where every foe is known', () => {
  expect(sheet(play(calm(), { ...casting('lesser-heal'), target: 'kay' }, [1, 3]).state).spent).toEqual([]);
  expect(peaceAtStake(sceneOf({ me: hero('cleric') }), 'me')?.[0]).toBe('peace-aura');
});

test('a Mana Bolt that goes wide is no success', () => {
  expect(play(sceneOf({ me: hero('wizard') }), casting('mana-bolt'), [1, 8]).report.headline).toBe('Missed');
});

test.each([
  ['Heckling Skull 2', 'Skull 2'],
  ['Dancing Suit of Armor 12', 'Suit 12'],
  ['The Warden of the Deep', 'Warden'],
  ['Morwenna, the Drowned', 'Morwenna'],
])('a foe called %s is %s in brief', (name, brief) => {
  expect(briefName(sceneOf({ it: foe('orc', { name }) }), 'it')).toBe(brief);
});
