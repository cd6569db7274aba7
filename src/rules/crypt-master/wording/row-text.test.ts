import { expect, test } from 'vitest';
import { add, afterTable, PASS, run } from '../commands/fight/fight.fixture';
import { after, receiving, sceneOf } from '../scene.fixture';
import { healthOf, statesOf } from './row-text';

test('a veiled foe’s hit points show only on the phone that keeps it', () => {
  const scene = afterTable(sceneOf({}), add('orc'), { type: 'veil' });
  expect(healthOf(scene, 'orc.1')).toEqual({ left: 2, most: 2 });
  expect(healthOf({ ...scene, remote: new Set(['orc.1']) }, 'orc.1')).toBeUndefined();
});

test('a row says whose side a summoned creature is on', () => {
  const summons = { type: 'summon', kindId: 'wolf', count: 1, summoned: { casting: 'c', forHeroes: true } };
  expect(statesOf(run(sceneOf({}), summons).state, 'wolf.1')).toEqual(['summoned for the heroes']);
});

test('a row names every condition, and a sleeper’s turn says that it sleeps', () => {
  const ettin = (action) => ({ ...action, actor: 'ettin.1' });
  const scene = after(
    afterTable(sceneOf({}), add('ettin')),
    ettin({ type: 'ailment', ailment: 'poison' }),
    ettin(receiving('haste')),
    [ettin(receiving('sleep')), '3'],
  );
  expect(statesOf(scene, 'ettin.1').join()).toMatch(/poisoned.*Haste.*Sleep/);
  expect(run(scene, PASS, [1]).text).toContain('Ettin 1 is asleep');
});
