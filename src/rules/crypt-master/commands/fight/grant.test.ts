import { expect, test } from 'vitest';
import { maySend } from '../../../command-kinds';
import { ELSEWHERE } from '../../model/vocabulary';
import { presentGrantees } from '../../queries/spoils';
import { guestAt } from '../../scene/scene';
import { ability, after, hero, sceneOf, sheet } from '../../scene.fixture';
import { afterTable, EVERYONE, run, tryToRun } from './fight.fixture';

const PAT = { type: 'save-guest', guest: { id: 'Pat', name: 'Pat', AGI: 5, Move: 0, DEX: 5, HP: 6 } };
const PARTY = afterTable(
  sceneOf({ bar: hero('barbarian', { damage: 3 }), wiz: hero('wizard', { damage: 1, mana: 2 }) }),
  EVERYONE,
  PAT,
);
const granting = (grant, ids = ['bar', 'wiz', 'Pat']) => ({ type: 'grant', ids, grant });
const grant = (scene, ...rest) => run(scene, granting(...rest));

test('a full rest gives all hit points and mana, and a player on paper is told and noted', () => {
  const hurt = grant(PARTY, { type: 'hurt', amount: 2 });
  expect([sheet(hurt.state, 'bar').damage, guestAt(hurt.state, 'Pat').damage]).toEqual([5, 2]);
  expect(hurt.text).toContain('Damage: 2 | Tell Pat: take 2 damage, with no defence.');
  const { state, text } = grant(hurt.state, { type: 'rest' });
  const wizard = sheet(state, 'wiz');
  expect([sheet(state, 'bar').damage, wizard.damage, wizard.mana]).toEqual([0, 0, wizard.Mana]);
  expect([guestAt(state, 'Pat').damage, text]).toEqual([0, expect.stringContaining('Tell Pat: heal fully')]);
});

test('each kind of grant reaches only those chosen', () => {
  const potion = { item: 'healing-potion', name: 'Healing Potion', count: 2 };
  const scene = afterTable(
    PARTY,
    ...[
      { type: 'heal', amount: 9 },
      { type: 'restore', amount: 3 },
      { type: 'drain', amount: 1 },
      { type: 'gold', amount: 40 },
      { type: 'exp', amount: 7 },
      { type: 'item', item: potion },
      { type: 'afflict', ailment: 'poison' },
      { type: 'afflict', ailment: 'disease' },
      { type: 'cure', ailment: 'poison' },
      { type: 'level' },
    ].map((each) => granting(each, ['wiz', 'Pat'])),
  );
  expect(sheet(scene, 'wiz')).toMatchObject({ damage: 0, mana: 4, gold: 40, exp: 7, ailments: ['disease'], level: 2 });
  expect(sheet(scene, 'wiz').gear).toContainEqual(potion);
  expect([guestAt(scene, 'Pat').ailments, sheet(scene, 'bar')]).toEqual([['disease'], sheet(PARTY, 'bar')]);
  expect(sheet(grant(scene, { type: 'shrine' }).state, 'wiz').ailments).toEqual([]);
});

test.each([
  [true, 1, 2],
  [false, 0, 0],
])(
  'ruling 56: with suggested levels %s, a Wizard’s granted level adds %i HP and %i mana',
  (suggestedLevels, hp, mana) => {
    const start = sceneOf({ wiz: hero('wizard') }, { suggestedLevels });
    const { HP, Mana } = sheet(start, 'wiz');
    const { state, text } = grant(start, { type: 'level' }, ['wiz']);
    expect(sheet(state, 'wiz')).toMatchObject({ level: 2, HP: HP + hp, Mana: Mana + mana });
    expect(text).toContain(suggestedLevels ? 'level 2, with HP and INT +1, Mana +2.' : 'level 2, with any gains');
  },
);

test('a new quest does what each hero’s own New quest does', () => {
  const raging = after(PARTY, { ...ability('battle-rage'), actor: 'bar' });
  const own = after(raging, { type: 'new-quest', actor: 'bar' });
  expect(sheet(raging, 'bar').spent).toEqual(['battle-rage']);
  expect(grant(raging, { type: 'new-quest' }).state.creatures).toEqual(own.creatures);
});

test('the dead are not healed, a hireling has had its fee, and the removed start unchosen', () => {
  const slain = after(PARTY, { type: 'hurt', amount: 99, actor: 'wiz' });
  const { state, text } = grant(slain, { type: 'rest' });
  expect([sheet(state, 'wiz').dead, text]).toEqual([true, expect.stringContaining('Wizard is dead')]);
  expect(tryToRun(slain, granting({ type: 'heal', amount: 1 }, ['wiz'])).reason).toContain('Shrine');
  const hired = sceneOf({ bar: hero('barbarian'), merc: hero('galen', { hiredBy: 'bar' }) });
  expect(sheet(grant(hired, { type: 'gold', amount: 5 }, ['bar', 'merc']).state, 'merc').gold).toBe(0);
  expect(presentGrantees(afterTable(PARTY, { type: 'remove', id: 'wiz' }, { type: 'remove', id: 'Pat' }))).toEqual([
    'bar',
  ]);
});

test('bad input is refused, and with nobody known it is read out', () => {
  for (const amount of [0, -1, 1.5, 1000])
    expect(tryToRun(PARTY, granting({ type: 'hurt', amount })).status).toBe('refused');
  for (const ids of [[], ['nobody']]) expect(tryToRun(PARTY, granting({ type: 'rest' }, ids)).status).toBe('refused');
  expect(grant(sceneOf({}), { type: 'level' }, [ELSEWHERE]).text).toContain('Tell them: go up a level.');
});

test('only the host may send these marks', () => {
  for (const mark of [{ do: 'hurt', amount: 1 }, { do: 'mana', by: 1 }, { do: 'level' }, { do: 'new-quest' }]) {
    const command = {
      on: 'creature',
      type: 'land',
      actor: 'bar',
      impact: { name: '', origin: 'table', marks: [mark] },
    };
    expect([maySend(command, 'host'), maySend(command, 'player')]).toEqual([true, false]);
  }
});
