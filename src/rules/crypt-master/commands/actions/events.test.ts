import { expect, test } from 'vitest';
import { inRoom } from '../../dungeon/dungeon.fixture';
import { newRoom } from '../../model/adventure';
import { changeRun } from '../../scene/runs';
import {
  ATTACK,
  ability,
  after,
  alone,
  archmage,
  BOOK,
  casting,
  foe,
  hero,
  play,
  sceneOf,
  tryTo,
  using,
} from '../../scene.fixture';
import { afterTable } from '../fight/fight.fixture';

// A result shows its headline, its deaths and losses, and its first line.
const inView = ({ headline, total, deaths, losses = [], lines }) =>
  [headline, total, ...deaths.map((name) => `${name} dies.`), ...losses, lines[0]].filter(Boolean).join(' | ');
const types = ({ events }) => events.map(({ type }) => type);

test('an attack reports who hit whom, the damage and the death', () => {
  const { events } = play(sceneOf({ me: hero('knight'), it: foe('goblin') }), ATTACK, ['it', 2, 0]).report;
  expect(events).toMatchObject([
    { type: 'hit', who: { id: 'me', side: 'hero' }, target: { id: 'it', side: 'enemy' }, skulls: 2 },
    { type: 'damaged', who: { id: 'it' }, amount: 2, defence: { against: 2, shields: 0 }, health: { left: 0 } },
    { type: 'died', who: { name: 'Goblin 1' } },
  ]);
  expect(types(play(alone('knight'), ATTACK, [0]).report)).toEqual(['missed']);
});

test('no event gives away the hit points of a foe whose figures are hidden', () => {
  const scene = afterTable(sceneOf({ me: hero('knight'), it: foe('ettin') }), { type: 'veil' });
  expect(JSON.stringify(play(scene, ATTACK, ['it', 1, 0]).report.events)).not.toMatch('left');
});

test('an Assassin’s instant kill is in view, on paper or on the Table, though the blade poisons too', () => {
  const told = play(after(alone('assassin'), [ATTACK, 1]), { type: 'wounded' }, [1, 1]).report;
  expect(inView(told)).toMatch('Tell the GM: it dies, unless it is a boss');
  const seen = play(sceneOf({ me: hero('assassin'), it: foe('ettin') }), ATTACK, ['it', 1, 0, 1, 1]).report;
  expect(inView(seen)).toMatch('Ettin 1 dies. | Assassinate kills Ettin 1 outright.');
});

test('Desoul’s lost CON and a dropped Shinraken are in view beside what is to be said aloud', () => {
  expect(inView(play(sceneOf({ me: archmage('wizard') }), casting('desoul'), [1, 12]).report)).toMatch(
    /Wizard loses 1 CON for good.*Tell the GM/,
  );
  const sides = BOOK.items.get('shinraken').returnDie;
  expect(inView(play(alone('mage-warrior'), ability('shinraken'), [1, sides]).report)).toMatch(
    /Shinraken is on the floor.*Tell the GM/,
  );
});

test('a spell that its target resists has failed', () => {
  const fight = (caster) => sceneOf({ me: archmage(caster), it: foe('skeleton') });
  expect(inView(play(fight('wizard'), casting('fear'), ['it', 5, 1]).report)).toMatch(
    /^Failed \| resisted \| Skeleton 1 resists/,
  );
  expect(inView(play(fight('wizard'), casting('fear'), ['it', 5, 12]).report)).toMatch(/^Success/);
  const novice = sceneOf({ me: hero('cleric'), it: foe('skeleton') });
  expect(inView(play(novice, casting('turn-undead'), ['it', 5, 1]).report)).toMatch(/^Failed \| resisted/);
});

test.each([
  ['a Tool Kit', using('tool-kit'), 'No trap has been found here.'],
  ['Lockpick', ability('lockpick'), 'There is no lock to pick here.'],
])('%s claims nothing in a room where it has nothing to act on', (_, action, reason) => {
  const trap = { id: 't', name: 'Pit', kind: 'trap', hidden: 'search', task: { id: 'trap', modifier: 0 } };
  const adventure = { name: 'Cave', rooms: [{ ...newRoom('r', 'Mouth'), features: [trap] }] };
  const room = inRoom('r', { me: hero('thief', { carries: ['tool-kit'] }) }, adventure);
  expect(play(room, action, [2]).text).not.toMatch(/disarmed|opens/);
  expect(tryTo(changeRun(room, 'a', { withoutGm: true }), action, [2]).reason).toBe(reason);
});
