import { describe, expect, test } from 'vitest';
import { allSpells } from '../book/all-spells';
import { bookOf } from '../book/rulebook';
import { changeFight } from '../scene/scene';
import { archmage, BOOK, foe, hero, sheet } from '../scene.fixture';
import { at, does, foesPlay, onMap, turnOf, whereIs } from './board.fixture';
import { fieldOf } from './field';

const troll = (number) => foe('troll', { number, adjustments: [{ id: 'a', label: 'Tough', changes: { HP: 20 } }] });
const CAST = { W: archmage('wizard'), C: archmage('cleric'), a: troll(1), b: troll(2), c: troll(3) };
const fight = (map, actor = 'W', move = 0, more = {}) => onMap(map, actor, move, { ...CAST, ...more });
const casting = (spell, squares) => ({ type: 'cast', spell, squares: squares?.split(' ').map(at) });
const damageOf = (scene, ids) => [...ids].map((id) => sheet(scene, id).damage);
const paid = (scene, id = 'W') => CAST[id].mana - sheet(scene, id).mana;

describe('ruling 60', () => {
  test('a spell at a foe needs sight, and one at a friend does not', () => {
    const scene = fight('a # C # K', 'C');
    expect(does(scene, 'C', casting('lesser-curse')).reason).toBe('No foe is in reach.');
    expect(sheet(does(scene, 'C', { ...casting('haste'), target: 'K' }).state, 'K').Move).toBe(3);
  });

  test('a potion, for which the book prints no range, reaches a friend anywhere in the room', () => {
    const party = { B: hero('barbarian', { carries: ['healing-potion'] }), K: hero('knight', { damage: 4 }) };
    const drink = { type: 'use', item: 'healing-potion' };
    expect(sheet(does(fight('a B # . . K', 'B', 0, party), 'B', drink, { targets: 'K' }).state, 'K').damage).toBe(1);
  });

  test('a spell for a friend keeps to a range of its own, and its caster walks into that range', () => {
    const entry = { ...allSpells(BOOK).get('haste'), name: 'Touch', range: 1 };
    const book = bookOf({}, [{ id: 'touch', body: { shelf: 'spell', entry } }]);
    const cast = (move) =>
      does({ ...fight('a . C . . K', 'C', move), book }, 'C', { ...casting('touch'), target: 'K' });
    expect(cast(1).reason).toBe('Knight is out of reach or out of sight.');
    expect([whereIs(cast(2).state, 'C'), sheet(cast(2).state, 'K').Move]).toEqual(['E1', 3]);
  });

  test('Explosion is a square and the eight around it, friends included', () => {
    const scene = fight(
      `
      W . . . b .
      . . . a . c
      . . . . K .`,
      'W',
      0,
      { K: hero('knight', { changes: { HP: 9 } }) },
    );
    const { state } = does(scene, 'W', casting('explosion', 'D2 C1 D1 E1 C2 E2 C3 D3 E3'));
    expect(damageOf(state, 'abKcW')).toEqual([8, 5, 5, 0, 0]);
  });

  test('Lightning runs along a row, a column or a diagonal, until rock', () => {
    const scene = fight(`
      W a . b # c
      . . . . . .`);
    expect(damageOf(does(scene, 'W', casting('lightning', 'B1 C1 D1')).state, 'abc')).toEqual([5, 5, 0]);
    expect(does(scene, 'W', casting('lightning', 'C2 E2')).reason).toBe(
      'Lightning runs along a row, a column or a diagonal.',
    );
    expect(does(scene, 'W', casting('lightning', 'B2')).reason).toBe('Lightning would catch nobody.');
  });

  test('a wind is one of its rectangles, lying either way, and costs by its shape', () => {
    const scene = fight(`
      W . a b .
      . . . . c`);
    const wind = (squares) => does(scene, 'W', casting('flame-wind', squares));
    expect([paid(wind('C1 D1').state), paid(wind('C1 C2').state), paid(wind('C1 D1 E1 C2 D2 E2').state)]).toEqual([
      4, 4, 10,
    ]);
    expect(damageOf(wind('C1 D1').state, 'abc')).toEqual([5, 5, 0]);
    expect(wind('C1 D1 E1').status).toBe('refused');
  });

  test('a web or a wall is joined squares, with at least one in sight', () => {
    const scene = fight('W . a b # . c');
    const webbed = does(scene, 'W', casting('web', 'C1 D1')).state;
    expect([paid(webbed), sheet(webbed, 'b').effects]).toMatchObject([8, [{ condition: 'webbed' }]]);
    expect(does(scene, 'W', casting('web', 'B1 D1')).reason).toBe('Web takes squares that are joined side to side.');
    expect(does(scene, 'W', casting('wall-of-fire', 'F1')).reason).toBe('Wizard cannot see there.');
  });

  test('Sanctuary stays where it was cast, and nobody attacks in it, from it or into it', () => {
    const holy = does(fight('. . . C . . g', 'C', 3), 'C', casting('sanctuary')).state;
    const besieged = foesPlay(turnOf(holy, 'g', 6)).state;
    expect([whereIs(besieged, 'g'), sheet(besieged, 'C').damage]).toEqual(['E1', 0]);
    expect(does(turnOf(besieged, 'C', 0), 'C', { type: 'attack', target: 'g' }).reason).toMatch('in a Sanctuary');
    const outside = does(holy, 'C', { type: 'walk', to: at('A1') }).state;
    expect(fieldOf(outside).zones[0].squares).toEqual(['D1', 'C1', 'E1'].map(at));
    expect(sheet(foesPlay(turnOf(outside, 'g', 6)).state, 'C').damage).toBe(2);
  });

  test('Dispel’s area is placed: it ends the spells there, and no magic works in it', () => {
    const walled = does(fight('C . W . . . . a'), 'W', casting('wall-of-sleep', 'E1')).state;
    const hasted = does(turnOf(walled, 'C', 0), 'C', { ...casting('haste'), target: 'W' }).state;
    const { state } = does(turnOf(hasted, 'C', 0), 'C', casting('dispel', 'B1 A1 C1'));
    expect(sheet(state, 'W').effects.map(({ name }) => name)).toEqual(['Wall of Sleep']);
    expect(does(turnOf(state, 'W', 0), 'W', casting('mana-bolt')).reason).toBe('No magic works where Wizard stands.');
  });
});

describe('ruling 61', () => {
  const walled = (map, spell, squares, more) =>
    does(fight(map, 'W', 0, more), 'W', casting(spell, squares), { turns: 6 }).state;

  test('a Wall of Fire burns whoever enters it, once a move, and a foe goes round where it can', () => {
    const through = foesPlay(turnOf(walled('W . . . a', 'wall-of-fire', 'C1 D1'), 'a', 3), { attack: 6 }).state;
    expect([whereIs(through, 'a'), sheet(through, 'a').damage, paid(through)]).toEqual(['B1', 2, 5]);
    const round = foesPlay(turnOf(walled('W . . a\n. . . .', 'wall-of-fire', 'C1'), 'a', 4), { attack: 6 }).state;
    expect([whereIs(round, 'a'), sheet(round, 'a').damage]).toEqual([expect.stringMatching(/B1|A2/), 0]);
  });

  test('a wall goes out with its clock', () => {
    let scene = does(fight('W . . . m', 'W', 0, { m: foe('mimic') }), 'W', casting('wall-of-fire', 'C1'), {
      turns: 1,
    }).state;
    const stands = [];
    for (const _ of [1, 2]) {
      scene = foesPlay(turnOf(scene, 'm', 0)).state;
      stands.push(fieldOf(scene).zones.length);
    }
    expect(stands).toEqual([1, 0]);
  });

  test('a Wall of Sleep stops whoever fails its check', () => {
    const scene = turnOf(walled('W . . . a', 'wall-of-sleep', 'C1'), 'a', 3);
    const [caught, passed] = [foesPlay(scene).state, foesPlay(scene, { check: 1 }).state];
    expect([whereIs(caught, 'a'), sheet(caught, 'W').damage, sheet(caught, 'a').effects]).toMatchObject([
      'C1',
      0,
      [{ condition: 'asleep' }],
    ]);
    expect(whereIs(passed, 'a')).toBe('B1');
  });

  test('a Wall of Ice is rock until its 5 hit points are chopped away', () => {
    let scene = walled('W . . . o', 'wall-of-ice', 'C1');
    expect(does(turnOf(scene, 'W', 0), 'W', { ...casting('mana-bolt'), target: 'o' }).status).toBe('refused');
    const places = [];
    for (const _ of [1, 2, 3]) {
      scene = foesPlay(turnOf(scene, 'o', 4)).state;
      places.push([whereIs(scene, 'o'), fieldOf(scene).zones[0].squares.length]);
    }
    expect(places).toEqual([
      ['D1', 1],
      ['D1', 0],
      ['B1', 0],
    ]);
  });

  test('fire magic harms ice twice as much, and other magic not at all', () => {
    const scene = turnOf(walled('W . . . o', 'wall-of-ice', 'C1'), 'W', 0);
    const at = (spell) => does(scene, 'W', { ...casting(spell), target: 'ice/2,0' }, { damage: 2 });
    expect([at('fireball').text, at('ice-sphere').text]).toEqual([
      expect.stringMatching('C1 breaks'),
      expect.stringMatching('takes 0 .5 HP left'),
    ]);
  });

  test('a Bridge makes floor of water or a chasm, and of nothing else', () => {
    const scene = turnOf(walled('W _ ~ . . o', 'bridge', 'B1 C1'), 'W', 3);
    expect([whereIs(does(scene, 'W', { type: 'walk', to: at('D1') }).state, 'W'), paid(scene)]).toEqual(['D1', 2]);
    expect(does(scene, 'W', casting('bridge', 'D1')).reason).toBe('Bridge spans only water or a chasm.');
  });

  test('Pass Through Objects walks through rock and foes, to an empty square', () => {
    const { state } = does(fight('W # o . #', 'W', 4), 'W', { ...casting('pass-through-objects'), target: 'W' });
    expect(whereIs(does(state, 'W', { type: 'walk', to: at('D1') }).state, 'W')).toBe('D1');
    expect(does(state, 'W', { type: 'walk', to: at('B1') }).status).toBe('refused');
  });

  test('a foe beside an invisible hero strikes one side in four, and one further off does not find it', () => {
    const unseen = (map) => does(fight(map), 'W', { ...casting('invisibility'), target: 'W' }, { turns: 6 }).state;
    const beside = unseen('W g');
    const hits = Array.from({ length: 200 }, () => sheet(foesPlay(turnOf(beside, 'g', 3)).state, 'W').damage).filter(
      Boolean,
    );
    expect(Math.abs(hits.length - 50)).toBeLessThan(20);
    expect(whereIs(foesPlay(turnOf(unseen('W . . g'), 'g', 3)).state, 'g')).toBe('D1');
  });

  test('a frightened foe runs for an exit, and has fled once it is there', () => {
    const scared = does(fight('W . a . . . > b'), 'W', { ...casting('fear'), target: 'a' }).state;
    const running = foesPlay(turnOf(scared, 'a', 2)).state;
    expect(whereIs(running, 'a')).toBe('E1');
    const gone = foesPlay(turnOf(running, 'a', 2)).state;
    expect([gone.creatures.has('a'), gone.fight.fallen]).toMatchObject([false, [{ exp: 85, gold: '0' }]]);
  });

  test('a turned undead that is cornered goes for the caster', () => {
    const turned = does(fight('> C . z', 'C', 0, { z: foe('skeleton') }), 'C', casting('turn-undead'), {
      contest: 10,
    }).state;
    expect(sheet(foesPlay(turnOf(turned, 'z', 3)).state, 'C').damage).toBe(2);
  });

  test('a slimed foe has an Acid Slime’s figures, and its wounds do not kill it', () => {
    const { state } = does(fight('W . t', 'W', 0, { t: foe('troll', { damage: 5 }) }), 'W', casting('slime'));
    expect(sheet(state, 't')).toMatchObject({ HP: 2, ATT: 1, DEF: 0, damage: 1, dead: false });
  });

  test('the Pickpocket spell steals from up to 5 squares away', () => {
    const steal = (map) => does(fight(map, 'W', 0, { e: foe('ettin') }), 'W', casting('pickpocket'));
    expect(sheet(steal('W . . . . e').state, 'W').gold).toBeGreaterThan(0);
    expect(steal('W . . . . . e').status).toBe('refused');
  });

  test('Tremor shakes every foe on the ground', () => {
    const { state } = does(fight('W K a s', 'W', 0, { s: foe('skullbat') }), 'W', casting('tremor'), { check: 11 });
    expect([...'Kas'].map((id) => sheet(state, id).effects.length)).toEqual([0, 1, 0]);
  });
});

describe('with miniatures, the app asks what it cannot see', () => {
  const goblinsTurn = (caster, spell) => {
    const start = fight(`${caster} g`, caster);
    const cast = does(changeFight(start, { onScreen: false, board: undefined }), caster, casting(spell), {
      turns: 6,
    }).state;
    return turnOf(cast, 'g', 3);
  };
  const hurt = (scene, faces) => damageOf(foesPlay(scene, faces).state, scene.fight.seats);

  test.each([
    ['C', 'sanctuary'],
    ['W', 'wall-of-ice'],
  ])('%s is safe behind %s', (caster, spell) => {
    expect([
      hurt(goblinsTurn(caster, spell), { barrier: 'Yes' }),
      hurt(goblinsTurn(caster, spell), { barrier: 'No' }),
    ]).toEqual([
      [0, 0],
      [2, 0],
    ]);
  });

  test('a foe that must cross a Wall of Fire burns', () => {
    expect([
      hurt(goblinsTurn('W', 'wall-of-fire'), { wall: 'Yes' }),
      hurt(goblinsTurn('W', 'wall-of-fire'), { wall: 'No' }),
    ]).toEqual([
      [0, 1],
      [2, 0],
    ]);
  });
});

test('a hero is not walked through a wall of fire to strike, unless that is overruled', () => {
  const walled = does(fight('K W . . . a', 'W'), 'W', casting('wall-of-fire', 'C1 D1')).state;
  const scene = turnOf(walled, 'K', 6);
  const attack = { type: 'attack', target: 'a' };
  expect(does(scene, 'K', attack).reason).toBe('The only way to Troll 1 is through a wall of magic or a trap.');
  const { state, report } = does(scene, 'K', attack, {}, { overruled: true });
  expect(whereIs(state, 'K')).toBe('E1');
  expect(sheet(state, 'K').damage).toBeGreaterThan(0);
  expect(report.total).toBe(`${sheet(state, 'a').damage || 'no'} damage`);
});
