import { expect, test } from 'vitest';
import { chapterOf, isPublic, maySend } from './command-kinds';
import { foeView, heroView } from './crypt-master/queries/views';
import { foe, hero, sceneOf } from './crypt-master/scene.fixture';
import { ACTION_KINDS, FIGHT_COMMAND_KINDS } from './crypt-master/traits/commands';

const landing = (...marks) => ({ on: 'creature', actor: 'me', type: 'land', impact: { marks } });

test('a phone sends only impacts, a host also halts, and a player a few requests of the host', () => {
  const commands = [
    ...Object.keys(ACTION_KINDS).map((type) => ({ on: 'creature', type })),
    ...Object.keys(FIGHT_COMMAND_KINDS).map((type) => ({ on: 'fight', type })),
    { on: 'phone', type: 'purge' },
    { on: 'realmz', type: 'hurt' },
  ];
  const sentBy = (from) => commands.filter((each) => maySend(each, from)).map(({ on, type }) => `${on} ${type}`);
  expect(sentBy('host')).toEqual(['creature land', 'creature halted']);
  expect(sentBy('player')).toEqual([
    'creature land',
    'fight sense',
    'fight close-eye',
    'fight walked',
    'fight chopped',
    'fight summon',
    'fight unsummon',
    'fight next-turn',
    'fight tried',
  ]);
});

test.each(['turn', 'fight-over'])('only the host sends a %s mark, even beside a gift', (kind) => {
  const command = landing({ do: 'gift', gold: 1 }, { do: kind });
  expect([maySend(command, 'host'), maySend(command, 'player')]).toEqual([true, false]);
});

test('a command is public only if its actor is in view', () => {
  const scene = sceneOf({ me: hero('knight') });
  const move = { on: 'creature', actor: 'me', type: 'move' };
  expect([isPublic(scene, move, ['me']), isPublic(scene, move, [])]).toEqual([true, false]);
  expect(isPublic(scene, { on: 'realmz', actor: 'me', type: 'attack' }, ['me'])).toBe(false);
});

test('commands that share a type share a chapter, and an unknown type stays in the open one', () => {
  for (const [type, { chapter }] of Object.entries(FIGHT_COMMAND_KINDS)) expect(chapterOf(type), type).toBe(chapter);
  expect(chapterOf('constructor')).toBe('any');
});

test('a view holds no field that it does not name', () => {
  const orc = foe('orc');
  const views = [
    heroView({ ...hero('knight'), notes: 'secret', diary: 'secret' }),
    foeView(sceneOf({ orc }), 'orc', { ...orc, plan: 'secret', kind: { ...orc.kind, text: 'secret', lair: 'secret' } }),
  ];
  expect(JSON.stringify(views)).not.toContain('secret');
});
