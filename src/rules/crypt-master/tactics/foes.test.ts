import { expect, test } from 'vitest';
import { after, archmage, casting, foe, hero, NEXT, sceneOf } from '../scene.fixture';
import { foeIntent, quarryOf } from './foes';

const FIRST = () => 1;
const LAST = (sides) => sides;
const room = (kindId, me = hero('knight')) =>
  sceneOf({ me, thief: hero('thief'), it: foe(kindId), other: foe('orc', { number: 2 }) });
const under = (scene, fields) => ({
  ...scene,
  creatures: new Map(scene.creatures).set('it', {
    ...scene.creatures.get('it'),
    effects: [{ key: 'spell/any', name: 'A spell', origin: 'spell', ...fields }],
  }),
});

test('a foe strikes a random hero among those in reach, and waits if there is none', () => {
  const intent = (die, inReach) => foeIntent(room('goblin'), 'it', die, { inReach });
  expect([intent(FIRST).target, intent(LAST).target, intent(FIRST, ['thief']).target]).toEqual([
    'me',
    'thief',
    'thief',
  ]);
  expect(intent(FIRST).command).toEqual({ on: 'creature', actor: 'it', type: 'attack', target: 'me' });
  expect(intent(FIRST, [])).toEqual({ reason: 'has nobody in reach' });
});

test('a caster needs only sight, and takes up its staff when it is silenced', () => {
  const position = { inReach: ['me'], inSight: ['thief'] };
  expect(foeIntent(room('enchanter'), 'it', FIRST, position)).toMatchObject({
    command: { type: 'cast' },
    target: 'thief',
  });
  const silenced = under(room('enchanter'), { condition: 'silenced' });
  expect(foeIntent(silenced, 'it', FIRST, position)).toMatchObject({ command: { type: 'attack' }, target: 'me' });
});

test('Peace Aura holds until the Cleric casts', () => {
  const scene = room('goblin', archmage('cleric'));
  expect(quarryOf(scene, 'it')).toEqual(['thief']);
  expect(quarryOf(after(scene, [casting('protection'), 'me', 1]), 'it')).toEqual(['me', 'thief']);
});

test('a sleeper does nothing, and a charmed foe turns on its own side', () => {
  expect(foeIntent(under(room('goblin'), { condition: 'asleep' }), 'it', FIRST)).toEqual({ reason: 'is asleep' });
  expect(quarryOf(under(room('goblin'), { condition: 'charmed' }), 'it')).toEqual(['other']);
});

test.each([
  [2, { target: 'other' }],
  [3, { reason: 'misses this turn' }],
  [4, { target: 'me' }],
])('a confused foe does what the table’s %i says', (face, intent) => {
  const scene = after(under(room('goblin'), { condition: 'confused' }), [{ ...NEXT, actor: 'it' }, face]);
  expect(foeIntent(scene, 'it', FIRST)).toMatchObject(intent);
});

test.each([
  ['wolf', {}, 'flee'],
  ['wolf', { boss: true }, 'attack'],
  ['cave-bear', {}, 'attack'],
  ['cave-bear', { damage: 1 }, 'flee'],
  ['goblin', {}, 'attack'],
])('the last one standing, a %s with %j, will %s', (kindId, fields, type) => {
  const it = foe(kindId, fields);
  const intent = (others) => {
    const { flees, command } = foeIntent(sceneOf({ me: hero('knight'), it, ...others }), 'it', FIRST);
    return flees ? 'flee' : command.type;
  };
  expect(intent({ other: foe('orc', { damage: 2 }) })).toBe(type);
  expect([intent({ other: foe('orc') }), intent({})]).toEqual(['attack', 'attack']);
});

test('a Kobold steals from whoever has something loose, and only once', () => {
  expect(foeIntent(room('kobold'), 'it', FIRST)).toMatchObject({ command: { type: 'steal' }, target: 'thief' });
  const robbed = after(room('kobold'), [{ type: 'steal', actor: 'it' }, 'thief', 1]);
  expect(foeIntent(robbed, 'it', FIRST).command.type).toBe('attack');
});
