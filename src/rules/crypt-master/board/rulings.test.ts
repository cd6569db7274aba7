import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foe, hero, sheet } from '../scene.fixture';
import { holdersOf } from '../turn/state';
import { at, does, onMap, rowsOf, run, turnOf, whereIs } from './board.fixture';
import { fieldOf, placeOn, ROCK } from './field';
import { movesLeft, reaches, sees, strikeReach } from './reach';

/** Checks that the squares marked `*` on the map are just those that pass. */
function expectMarked(map, scene, passes) {
  const field = fieldOf(scene);
  const drawn = rowsOf(map).map((row, y) =>
    row.map((sign, x) => (/[.*]/.test(sign) ? (passes(field, y * field.width + x) ? '*' : '.') : sign)).join(' '),
  );
  expect(drawn).toEqual(rowsOf(map).map((row) => row.join(' ')));
}

describe('ruling 51 and 57: a move', () => {
  const endsOn = (map, actor, move, creatures) => {
    const scene = onMap(map, actor, move, creatures);
    expectMarked(map, scene, (field, index) => movesLeft(scene, field, actor).ends.includes(index));
  };
  test('goes along rows and columns', () =>
    endsOn(
      `
      . . * . .
      . * * * .
      * * K * *
      . * * * .
      g . * . .`,
      'K',
      2,
    ));
  test('goes through friends but not foes, and ends on an empty square', () => endsOn('. * B K g . .', 'K', 2));
  test('goes round rock and a chasm', () =>
    endsOn(
      `
      . _ K # .
      * * * * *
      . * * * g`,
      'K',
      3,
    ));
  test('pays two for water', () => endsOn('. * ~ K * ~ . g', 'K', 3));
  test('that flies ignores water and a chasm', () => endsOn('. * ~ ~ s _ _ * . K', 's', 3, { s: foe('skullbat') }));
  test('is not blocked by the dead', () => endsOn('K o * * . g', 'K', 3, { o: foe('orc', { damage: 2 }) }));
});

describe('ruling 51 and 57: sight', () => {
  const seenBy = (map) => {
    const scene = onMap(map, 'K', 0);
    expectMarked(map, scene, (field, index) => sees(field, placeOn(scene, 'K'), index));
  };
  test('is blocked by rock and by creatures, and not by water or a chasm', () => {
    seenBy('. # * K ~ _ * B . g');
  });
  test('is clear past one corner', () =>
    seenBy(`
      K # .
      * * .
      * * *
      * * g`));
  test('is blocked between two corners of rock', () =>
    seenBy(`
      K # .
      # . .
      . . g`));
  test('is the same both ways, and in all four rotations', () => {
    const SIDE = 7;
    const square = fc.nat(SIDE * SIDE - 1);
    const turned = (index) => (index % SIDE) * SIDE + (SIDE - 1 - Math.floor(index / SIDE));
    const fieldWith = (rocks, bodies) => ({
      width: SIDE,
      height: SIDE,
      flags: Uint8Array.from({ length: SIDE * SIDE }, (_, index) => (rocks.includes(index) ? ROCK : 0)),
      pieces: Array.from({ length: SIDE * SIDE }, (_, index) => (bodies.includes(index) ? 'x' : undefined)),
    });
    const verdicts = new Set();
    fc.assert(
      fc.property(
        fc.array(square, { maxLength: 14 }),
        fc.array(square, { maxLength: 5 }),
        square,
        square,
        (rocks, bodies, from, to) => {
          const answers = [];
          for (let [r, b, f, t, turn] = [rocks, bodies, from, to, 0]; turn < 4; turn++) {
            answers.push(sees(fieldWith(r, b), f, t), sees(fieldWith(r, b), t, f));
            [r, b, f, t] = [r.map(turned), b.map(turned), turned(f), turned(t)];
          }
          verdicts.add(answers[0]);
          return new Set(answers).size === 1;
        },
      ),
      { seed: 57, numRuns: 2000 },
    );
    expect(verdicts.size).toBe(2);
  });
});

const wielding = (item) => hero('knight', { gear: [{ item, name: item, count: 1, equipped: true }] });

describe('ruling 58: reach', () => {
  test.each([
    ['shortsword', {}, ['. . . . g', '. . * . .', '. * K * .', '. . * . .']],
    ['longsword', {}, ['. . . . g', '. * * * .', '. * K * .', '. * * * .']],
    ['halberd', {}, ['. . . . g', '. * . * .', '. . K . .', '. * . * .']],
    ['shortbow', {}, ['* * * * g', '* . . . *', '* . K . *', '* . . . *']],
    ['dagger', {}, ['. . . . g', '. . * . .', '. * K * .', '. . * . .']],
    ['dagger', { throws: 'dagger' }, ['* * * * g', '* . . . *', '* . K . *', '* . . . *']],
  ])('of a %s %j', (item, how, rows) => {
    const scene = onMap(rows.join('\n'), 'K', 0, { K: wielding(item) });
    expectMarked(rows.join('\n'), scene, (field, index) =>
      reaches(field, strikeReach(scene, 'K', how), placeOn(scene, 'K'), index),
    );
  });

  test('of a foe is its printed weapon’s, or else Adjacent', () => {
    const scene = onMap('e w K', 'K', 0, { e: foe('enchanter'), w: foe('wolf') });
    expect([strikeReach(scene, 'e'), strikeReach(scene, 'w')]).toMatchObject([
      { adjacent: true, diagonal: true, ranged: false },
      { adjacent: true, diagonal: false, ranged: false },
    ]);
  });
});

describe('ruling 59: a turn', () => {
  const STRIKE = { type: 'attack', target: 'z' };
  const MISS = { attack: 6 };
  const walk = (to) => ({ type: 'walk', to: at(to) });

  test('a tap on a foe walks to the nearest square that reaches it, strikes, and ends the turn', () => {
    const { state } = does(onMap('K . . z g', 'K', 2), 'K', STRIKE);
    expect([whereIs(state, 'K'), sheet(state, 'z').dead, holdersOf(state)]).toEqual(['C1', true, ['g']]);
  });

  test('a foe that is too far is refused, until the table overrules', () => {
    const scene = onMap('K . . z g', 'K', 1);
    expect(does(scene, 'K', STRIKE)).toMatchObject({
      reason: 'Zombie 1 is out of reach or out of sight.',
      overrulable: true,
    });
    const { state } = does(scene, 'K', STRIKE, {}, { overruled: true });
    expect([whereIs(state, 'K'), sheet(state, 'z').dead]).toEqual(['A1', true]);
  });

  test('an archer steps back from a foe beside it, and cannot shoot through a friend', () => {
    expect(whereIs(does(onMap('. . K z', 'K', 3, { K: wielding('shortbow') }), 'K', STRIKE, MISS).state, 'K')).toBe(
      'A1',
    );
    expect(does(onMap('K B . z', 'K', 0, { K: wielding('shortbow') }), 'K', STRIKE).status).toBe('refused');
  });

  test('the action may come first, and the move is not split', () => {
    const struck = does(onMap('. . . K z', 'K', 3), 'K', STRIKE, MISS).state;
    expect(holdersOf(struck)).toEqual(['K']);
    expect(does(struck, 'K', STRIKE).reason).toBe('Knight has no action left this turn.');
    expect(holdersOf(does(struck, 'K', walk('A1')).state)).toEqual(['z']);
    const stepped = does(onMap('. . . K z', 'K', 3), 'K', walk('C1')).state;
    expect(does(stepped, 'K', walk('B1')).reason).toBe('Knight has no move left this turn.');
    expect(does(stepped, 'K', STRIKE).status).toBe('refused');
  });

  test('one who stays beside a foe that survives has ended the turn, and after a kill still has the move', () => {
    const scene = onMap('. K z g', 'K', 3);
    expect(holdersOf(does(scene, 'K', { ...STRIKE, stays: true }, MISS).state)).toEqual(['z']);
    expect(holdersOf(does(scene, 'K', { ...STRIKE, stays: true }).state)).toEqual(['K']);
  });

  test('a hero’s move is rolled as the turn begins', () => {
    const { state } = run(turnOf(onMap('g . K', 'g', 0), 'g', 0), { on: 'fight', type: 'next-turn' }, { move: 5 });
    expect(sheet(state, 'K').thisTurn).toMatchObject({ squares: 5, actions: 1 });
  });

  test('the GM can put any piece on any free square', () => {
    const scene = onMap('K # . g', 'K', 0);
    const place = (to) => run(scene, { on: 'fight', type: 'place', id: 'K', at: at(to) });
    expect([whereIs(place('C1').state, 'K'), place('B1').reason, place('D1').reason]).toEqual([
      'C1',
      'That square is solid.',
      'Goblin 1 stands there.',
    ]);
  });
});
