// Rulings 42 to 48, and results that say only what happened.

import { describe, expect, test } from 'vitest';
import { bookOf } from '../../book/rulebook';
import { workingOf } from '../../queries/stats';
import {
  ATTACK,
  ability,
  after,
  alone,
  archmage,
  casting,
  foe,
  hero,
  NEXT,
  play,
  receiving,
  sceneOf,
  sheet,
  tryTo,
  using,
} from '../../scene.fixture';
import { turnId } from '../../turn/state';
import { add, afterTable, EVERYONE, PASS, tryToRun, whoseTurn } from '../fight/fight.fixture';

const SCROLL = using('dispel-scroll');
const by = (actor, action) => ({ ...action, actor });
const pass = (scene, count) => afterTable(scene, ...Array(count).fill(PASS));

describe('ruling 42', () => {
  test.each([
    [alone('knight', { carries: ['healing-potion'] }), using('healing-potion'), [], 'Knight is unhurt.'],
    [sceneOf({ me: archmage('cleric') }), casting('detox'), ['me'], 'Cleric is not poisoned.'],
    [sceneOf({ me: archmage('cleric') }), casting('greater-heal'), ['me'], 'Cleric is unhurt.'],
    [sceneOf({ me: hero('bard'), it: foe('skeleton') }), ability('pacify'), [], 'Animal or Humanoid'],
    [after(alone('bard'), { type: 'face', kindId: 'zombie' }), ability('pacify'), [], 'Animal or Humanoid'],
    [sceneOf({ me: archmage('cleric'), it: foe('goblin') }), casting('turn-undead'), [], 'Undead'],
  ])('what could do nothing is refused, and can be overruled (%#)', (scene, action, given, reason) => {
    expect(tryTo(scene, action, given)).toMatchObject({ overrulable: true, reason: expect.stringContaining(reason) });
  });

  test('only the phone that knows a veiled foe’s wounds calls it unhurt', () => {
    const entry = { name: 'Mercy', type: 'potion', use: { target: 'foe', steps: [{ do: 'heal', amount: '2' }] } };
    const table = sceneOf({
      me: hero('knight', { gear: [{ item: 'mercy', name: 'Mercy', count: 1 }] }),
      it: foe('ettin'),
    });
    const book = bookOf({}, [{ id: 'mercy', body: { shelf: 'item', entry } }]);
    const kept = { ...table, book, fight: { ...table.fight, veiled: true } };
    expect(tryTo(kept, using('mercy'), ['it']).reason).toBe('Ettin 1 is unhurt.');
    const { report } = play({ ...kept, remote: new Set(['it']) }, using('mercy'), ['it']);
    expect(report.sent.map(({ words }) => words)).toEqual([expect.stringContaining('heal 2')]);
  });

  test('a result gives what was really healed', () => {
    const hurt = alone('wizard', { damage: 1, carries: ['healing-potion'] });
    expect(play(hurt, { type: 'healed', amount: 5 }).report.total).toBe('heals 1');
    expect(play(hurt, using('healing-potion')).report.total).toBe('heals 1');
  });
});

describe('ruling 43', () => {
  const table = sceneOf({
    me: hero('barbarian', { carries: ['dispel-scroll'] }),
    ally: archmage('cleric'),
    it: foe('enchanter'),
    orc: foe('orc'),
  });

  test('a Fireball’s damage and death are taken back, an earlier wound is not, and the mana stays spent', () => {
    const burnt = after(table, { type: 'hurt', amount: 2 }, [by('it', casting('fireball')), 'ally', 1, [8, 8, 8]]);
    const scene = after(burnt, SCROLL);
    expect([sheet(burnt, 'ally').dead, sheet(scene, 'ally').damage, sheet(scene).damage]).toEqual([true, 0, 2]);
    expect(sheet(scene, 'it').mana).toBe(7);
  });

  test('only the latest casting of a spell is undone', () => {
    const sleep = (target, turns) => [by('ally', casting('sleep')), target, 1, 11, turns];
    const twice = after(table, sleep('orc', 4), sleep('it', 2), SCROLL);
    expect([sheet(twice, 'orc').turns, sheet(twice, 'it').turns]).toEqual([[4], []]);
    expect(sheet(after(table, sleep('orc', 4), sleep('orc', 1), SCROLL), 'orc').turns).toEqual([4]);
  });

  test('a spell that was told aloud is taken back, and its caster is told', () => {
    const burnt = after(alone('barbarian', { carries: ['dispel-scroll'] }), [receiving('fireball'), '5']);
    const { state, text } = play(burnt, SCROLL, [sheet(burnt).lastSpell.id]);
    expect([sheet(state).damage, text]).toEqual([0, expect.stringContaining('Tell them: Fireball is cancelled')]);
  });
});

test('ruling 44: each wall has its own clock, and so has each custom effect', () => {
  const wall = (turns) => [casting('wall-of-fire'), '1', 1, turns];
  expect(sheet(after(sceneOf({ me: archmage('wizard') }), wall(2), wall(5))).turns).toEqual([2, 5]);
  const ale = { type: 'add-effect', effect: { name: 'Ale', modifiers: { STR: 1 } } };
  expect(sheet(after(alone('barbarian'), ale, ale)).STR).toBe(10);
  expect(sheet(after(alone('barbarian'), { ...ale, preset: 'ale' }, { ...ale, preset: 'ale' })).STR).toBe(9);
});

describe('ruling 45', () => {
  const orcs = sceneOf({ me: archmage('wizard'), a: foe('orc'), b: foe('orc', { number: 2 }) });

  test('a caster can be in their own Explosion', () => {
    expect(sheet(after(orcs, [casting('explosion'), 'a,me', 1, 'a', 0, 3, 1])).damage).toBe(2);
    const { offers } = play(sceneOf({ me: archmage('wizard') }), casting('explosion'), [1, 4, 2]).report;
    expect(offers.map(({ label }) => label)).toEqual(['It caught me']);
  });

  test('a Web catches one creature a square', () => {
    expect(tryTo(orcs, casting('web'), ['a,b', '1'])).toMatchObject({ status: 'refused', overrulable: true });
    expect(sheet(after(orcs, [casting('web'), 'a,b', '2', 1, 3]), 'b').turns).toEqual([3]);
  });
});

describe('ruling 46', () => {
  test('a foe that misses its turn cannot act in it', () => {
    const shaken = after(sceneOf({ me: foe('orc') }), receiving('tremor'));
    const down = after(shaken, [NEXT, 9]);
    for (const action of [ATTACK, { type: 'move' }]) expect(tryTo(down, action).reason).toContain('misses this turn');
    expect([tryTo(after(down, NEXT), ATTACK).status, tryTo(after(shaken, [NEXT, 1]), ATTACK).status]).toEqual([
      'needs',
      'needs',
    ]);
  });

  test('the stilled take no turn: nothing ages, and poison waits', () => {
    const fight = sceneOf({
      me: archmage('wizard', { changes: { Mana: 50, AGI: 4 } }),
      it: foe('ettin', { ailments: ['poison'] }),
    });
    const stopped = pass(after(pass(fight, 1), [casting('time-stop'), 1, 2]), 2);
    expect([whoseTurn(stopped), sheet(stopped, 'it').turn]).toEqual(['Wizard', 0]);
    expect(whoseTurn(afterTable(stopped, PASS, [PASS, 1]))).toBe('Ettin 1');

    const told = after(alone('knight', { ailments: ['poison'] }), receiving('minor-bless'), [
      receiving('time-stop'),
      '2',
    ]);
    expect(sheet(after(told, NEXT, NEXT)).turns).toEqual([2, 0]);
    expect(sheet(after(told, NEXT, NEXT, [NEXT, 12]))).toMatchObject({ turns: [1], damage: 1 });
  });
});

test('ruling 47: Smite Unholy harms an evil hero, and a class allows only its own alignments', () => {
  const smitten = (alignment, given) =>
    sheet(after(alone('thief', { alignment }), [receiving('smite-unholy'), ...given])).damage;
  expect([smitten('evil', ['3', 0]), smitten(undefined, [])]).toEqual([3, 0]);
  const origin = { class: 'paladin', race: 'human', alignment: 'evil' };
  expect(tryTo(alone('paladin'), { type: 'edit-origin', origin }).reason).toBe('The Paladin is good, never evil.');
});

test('ruling 48: summoned skeletons fight for their summoner, and give no loot', () => {
  const scene = after(sceneOf({ me: archmage('wizard'), orc: foe('orc') }), [casting('minor-summoning'), 1, 8, 2]);
  const targets = (actor) => tryTo(scene, by(actor, ATTACK)).request.options.map(({ label }) => label);
  expect(targets('skeleton.1')).toEqual(['Orc 1', 'Someone else']);
  expect(targets('me')).toEqual(['Orc 1', 'Someone else']);
  expect(targets('orc')).toEqual(['Wizard', 'Skeleton 1', 'Skeleton 2', 'Someone else']);
  const ended = afterTable(after(scene, by('skeleton.1', { type: 'hurt', amount: 1 })), { type: 'end-fight' });
  expect(sheet(ended)).toMatchObject({ exp: 0, gold: 0 });
});

test('a defence gives the shields that were rolled', () => {
  expect(play(alone('knight'), { type: 'defend', skulls: 1 }, [2]).text).toContain('2 white shields');
});

test('a summoning that nothing answers is headed with what it cost', () => {
  expect(play(sceneOf({ me: archmage('wizard') }), casting('minor-summoning'), [1, 7]).report.what).toMatch(
    /, 4 mana$/,
  );
});

test('gear that does nothing says so', () => {
  const buy = (carries, item) => play(alone('barbarian', { gold: 999, carries }), { type: 'buy', item }).text;
  expect(buy(['amulet-of-strength'], 'amulet-of-strength')).toMatch(/^(?!.*Equipped).*do not add up/);
  const axe = after(alone('barbarian', { gold: 999, carries: ['battleaxe'] }), {
    type: 'equip',
    item: 'battleaxe',
    worn: true,
  });
  expect(play(axe, { type: 'buy', item: 'shield' }).text).toContain('gives nothing while the Battleaxe');
});

test('End fight ends the Table’s fight only for a hero who is in it', () => {
  const scene = afterTable(
    sceneOf({ me: hero('knight'), b: hero('thief') }),
    { type: 'add-allies', ids: ['b'] },
    add('orc'),
  );
  const { state, text } = play(scene, { type: 'end-fight', gold: 7, exp: 9 });
  expect([text.includes('is over'), state.creatures.has('orc.1')]).toEqual([false, true]);
  expect(sheet(state)).toMatchObject({ gold: 7, exp: 9 });
  expect(after(scene, by('b', { type: 'end-fight' })).creatures.has('orc.1')).toBe(false);
});

test('a seated hero has no clock of its own, and one turn is passed only once', () => {
  const scene = afterTable(alone('wizard'), EVERYONE, add('goblin'));
  const passed = after(scene, { ...NEXT, ends: turnId(scene) });
  expect([whoseTurn(passed), sheet(passed).turn]).toEqual(['Goblin 1', 0]);
  expect(tryToRun(passed, { ...PASS, ends: turnId(scene) }).status).toBe('refused');
});

test('New quest as Galen turns to his employer', () => {
  const scene = sceneOf({
    other: hero('thief'),
    boss: hero('knight'),
    me: hero('galen', { hiredBy: 'boss', turn: 1 }),
  });
  expect(play(scene, { type: 'new-quest' }).report.focus).toBe('boss');
});

test('Cast again asks for a target in a new fight, whose foes have new ids', () => {
  const first = after(afterTable(alone('wizard'), EVERYONE, add('orc')), [casting('mana-bolt'), 'orc.1', 20]);
  const second = afterTable(first, { type: 'end-fight' }, add('orc'));
  expect(second.creatures.has('orc.1')).toBe(false);
  expect(tryTo(second, { ...casting('mana-bolt'), again: true }).request.id).toBe('targets');
});

test('a Herbal Remedy takes the modifier that was set by hand', () => {
  const poisoned = alone('barbarian', { ailments: ['poison'], carries: ['herbal-remedy'] });
  expect(tryTo(poisoned, { ...using('herbal-remedy'), hand: -2 }, [9])).toMatchObject({
    tookModifier: true,
    report: { headline: 'Failed' },
  });
});

test('a change of class puts forbidden armor away, and no edit of figures raises the dead', () => {
  const wizard = play(alone('knight', { carries: ['greathelm'] }), {
    type: 'edit-origin',
    origin: { class: 'wizard', race: 'human' },
  });
  expect([sheet(wizard.state).DEF, wizard.text]).toEqual([2, expect.stringContaining('Greathelm is grade C')]);
  const dead = alone('wizard', { race: 'elf', damage: 3 });
  for (const action of [
    { type: 'edit-stats', own: { HP: 9 } },
    { type: 'edit-origin', origin: { class: 'wizard', race: 'dwarf' } },
  ]) {
    const { state, text } = play(dead, action);
    expect([sheet(state).dead, text]).toEqual([true, expect.stringContaining('still dead')]);
  }
});

test('a level’s gain reads apart from its number', () => {
  expect(workingOf(after(alone('wizard'), { type: 'level-up', gains: { HP: 2 } }), 'me', 'HP')).toBe(
    'Wizard 4 + Level 2’s gain 2',
  );
});
