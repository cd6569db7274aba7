import { describe, expect, test } from 'vitest';
import { after, alone, hero, play, receiving, sceneOf, sheet, tryTo } from '../../scene.fixture';
import { add, afterTable, EVERYONE, guest, orderOf, PASS, run, tryToRun, whoseTurn } from './fight.fixture';

const EMPTY = sceneOf({});
const slain = (scene, ...ids) => after(scene, ...ids.map((actor) => ({ type: 'hurt', amount: 9, actor })));

/** Who takes each of the next turns. */
function turns(start, count) {
  let scene = start;
  return Array.from({ length: count }, () => {
    scene = afterTable(scene, PASS);
    return whoseTurn(scene);
  });
}

describe('ruling 6: initiative', () => {
  test('goes by AGI, then Move, then DEX', () => {
    // AGI 8: Goblin (Move +3), Wolf (+2), Thief (0, DEX 8), Ranger (0, DEX 7). The Skullbat has 9 and the Mimic 0.
    const party = sceneOf({ ranger: hero('ranger'), thief: hero('thief') });
    const scene = afterTable(
      party,
      add('mimic'),
      { type: 'reveal', id: 'mimic.1' },
      EVERYONE,
      add('wolf'),
      add('goblin'),
      add('skullbat'),
    );
    expect(orderOf(scene)).toEqual(['Skullbat 1', 'Goblin 1', 'Wolf 1', 'Thief', 'Ranger', 'Mimic 1']);
  });

  test('reads figures as currently modified', () => {
    const scene = afterTable(alone('cleric'), EVERYONE, add('kobold'));
    expect(orderOf(scene)).toEqual(['Kobold 1', 'Cleric']);
    expect(orderOf(after(scene, receiving('haste')))).toEqual(['Cleric', 'Kobold 1']);
  });

  test('foes of one kind go in number order, with no roll-off', () => {
    const scene = afterTable(EMPTY, add('orc'), add('orc'), add('orc'), PASS);
    expect([orderOf(scene), whoseTurn(scene)]).toEqual([['Orc 1', 'Orc 2', 'Orc 3'], 'Orc 1, 2 and 3']);
  });

  test('a tie is rolled off, and an equal roll is rolled again', () => {
    const tied = afterTable(EMPTY, add('dune-lizard'), add('ettin'), add('dune-lizard'));
    const scene = afterTable(tied, [PASS, 7, 7, 3, 15]);
    expect(orderOf(scene)).toEqual(['Ettin 1', 'Dune Lizard 1', 'Dune Lizard 2']);
    expect(turns(scene, 2)).toEqual(['Dune Lizard 1 and 2', 'Ettin 1']);
  });

  test('an order made by hand needs no roll-off, and takes latecomers by the book', () => {
    const scene = afterTable(EMPTY, add('dune-lizard'), add('ettin'), { type: 'shift', id: 'ettin.1', by: -1 }, PASS);
    expect(whoseTurn(scene)).toBe('Ettin 1');
    expect(orderOf(afterTable(scene, add('goblin'), add('orc')))).toEqual([
      'Goblin 1',
      'Ettin 1',
      'Dune Lizard 1',
      'Orc 1',
    ]);
  });
});

describe('turns', () => {
  // By AGI and then Move: the Goblin, the Wolf, the Kobold.
  const three = afterTable(EMPTY, add('goblin'), add('wolf'), add('kobold'), PASS, PASS);

  test('removing Goblin 1 leaves it the Wolf’s turn, and its number is never reused', () => {
    const scene = afterTable(three, { type: 'remove', id: 'goblin.1' }, add('goblin'));
    expect(whoseTurn(scene)).toBe('Wolf 1');
    expect(turns(scene, 3)).toEqual(['Kobold 1', 'Goblin 2', 'Wolf 1']);
  });

  test('removing the one whose turn it is begins the next', () => {
    const scene = afterTable(three, { type: 'remove', id: 'wolf.1' });
    expect([whoseTurn(scene), sheet(scene, 'kobold.1').turn, scene.fight.round]).toEqual(['Kobold 1', 1, 1]);
  });

  test('the dead are passed over', () => {
    expect(turns(slain(three, 'kobold.1'), 2)).toEqual(['Goblin 1', 'Wolf 1']);
  });

  test('a latecomer whose place has gone by starts next round', () => {
    expect(turns(afterTable(three, add('skullbat')), 3)).toEqual(['Kobold 1', 'Skullbat 1', 'Goblin 1']);
  });

  test('reordering neither skips nor repeats', () => {
    const up = { type: 'shift', id: 'kobold.1', by: -1 };
    expect(turns(afterTable(three, up, up), 3)).toEqual(['Kobold 1', 'Kobold 1', 'Goblin 1']);
  });

  test('a foe’s poison ticks on its own turn only', () => {
    const ready = after(afterTable(EMPTY, add('goblin'), add('orc')), {
      type: 'ailment',
      ailment: 'poison',
      actor: 'orc.1',
    });
    // The Orc has CON 6, so it needs 4 or less.
    expect(sheet(afterTable(ready, PASS, [PASS, 5]), 'orc.1')).toMatchObject({ damage: 1, ailments: ['poison'] });
    expect(sheet(afterTable(ready, PASS, [PASS, 4]), 'orc.1')).toMatchObject({ damage: 0, ailments: [] });
  });

  test('a fight holds 100', () => {
    const full = afterTable(EMPTY, ...Array(100).fill(add('wolf')));
    expect(tryToRun(full, add('wolf')).reason).toContain('100');
  });

  test('a Kobold steals on its own DEX of 7, and a Goblin does not steal', () => {
    const scene = afterTable(EMPTY, add('kobold'), add('goblin'));
    expect(play(scene, { type: 'steal', actor: 'kobold.1' }, [7]).report.headline).toBe('Success');
    expect(play(scene, { type: 'steal', actor: 'kobold.1' }, [8]).report.headline).toBe('Failed');
    expect(tryTo(scene, { type: 'steal', actor: 'goblin.1' }).status).toBe('refused');
  });
});

describe('the end of a fight', () => {
  const END = { type: 'end-fight' };
  const party = sceneOf({ a: hero('knight'), b: hero('thief'), galen: hero('galen', { hiredBy: 'a' }) });
  const fight = afterTable(
    party,
    EVERYONE,
    guest('Pat', 1, 0, 1),
    add('goblin'),
    add('goblin'),
    add('wolf'),
    add('orc'),
  );
  const won = afterTable(slain(fight, 'goblin.1', 'goblin.2', 'wolf.1'), { type: 'remove', id: 'goblin.1' });

  test('the slain pay out, a cleared one too, and nothing is lost to rounding', () => {
    // Two Goblins are 6d6 gold and 20 EXP, and the Wolf is 12 EXP. The Orc still stands.
    const { state, text } = run(won, END, [22]);
    expect(text).toContain('22 GP | 32 EXP');
    expect(sheet(state, 'b')).toMatchObject({ gold: 8, exp: 11 });
    expect(sheet(state, 'a')).toMatchObject({ gold: 7, exp: 11 });
    expect(text).toContain('Tell Pat: add 7 GP and 10 EXP.');
    expect(sheet(state, 'galen')).toMatchObject({ gold: 0, exp: 0 });
  });

  test('the foes go, and the party stays seated', () => {
    const { state } = run(won, END, [22]);
    expect([...state.creatures.keys()]).toEqual(['a', 'b', 'galen']);
    expect(orderOf(afterTable(state, add('goblin')))).toEqual(['Goblin 1', ...orderOf(state)]);
    expect(orderOf(state).toSorted()).toEqual(['Galen Fyrspan', 'Knight', 'Pat', 'Thief']);
  });

  test('a fight that everyone has left can still be ended', () => {
    const emptied = afterTable(EMPTY, add('orc'), PASS, { type: 'remove', id: 'orc.1' });
    expect(orderOf(afterTable(emptied, END, add('orc')))).toEqual(['Orc 1']);
  });

  test('with no heroes, it reads out shares', () => {
    const scene = slain(afterTable(EMPTY, add('ettin')), 'ettin.1');
    expect(run(scene, END, [12]).text).toContain('Split 4 ways: 3 GP and 10 EXP each');
  });
});
