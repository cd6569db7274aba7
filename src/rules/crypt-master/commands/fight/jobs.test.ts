import { expect, test } from 'vitest';
import { does, onMap, run } from '../../board/board.fixture';
import { foes } from '../../data/foes';
import { enemiesStanding, isDecided } from '../../queries/fight-state';
import { change, changeFight, foeIds } from '../../scene/scene';
import { foe, hero, sheet } from '../../scene.fixture';
import { situationOf } from '../../turn/state';
import { jobText } from '../../wording/row-text';

/** The Knight goes first, and the orc with the job stands beside him. The goblin is walled off. */
const fightWith = (job, byApp = true) =>
  changeFight(
    onMap('K o . # g\n. . > # #', 'K', 0, {
      K: hero('knight', { changes: { HP: 40, ATT: 5 } }),
      o: foe('orc', { kind: { ...foes.orc, gold: '50', job } }),
    }),
    { foesByApp: byApp },
  );

/** Plays on to the Knight's next turn. */
function round(start) {
  let [scene, told] = [start, ''];
  do {
    const isApps = scene.fight.foesByApp && !scene.fight.turn.holders.includes('K');
    const playing = { on: 'party', type: 'play-foes', at: situationOf(scene), atOnce: true };
    const { state, text } = run(scene, isApps ? playing : { on: 'fight', type: 'next-turn' });
    [scene, told] = [state, `${told} ${text}`];
  } while (!scene.fight.turn.holders.includes('K'));
  return { scene, told };
}

for (const [who, byApp] of [
  ['the app', true],
  ['a GM', false],
]) {
  test(`played by ${who}, a lookout strikes nobody, and calls two more in its second turn and only then`, () => {
    const start = fightWith('lookout', byApp);
    const first = round(start);
    const second = round(first.scene);
    const scenes = [start, first.scene, second.scene];
    expect(scenes.map((scene) => jobText(scene, 'o'))).toEqual([
      'calls for help in 2 turns',
      'calls for help next turn',
      undefined,
    ]);
    expect([...scenes, round(second.scene).scene].map(enemiesStanding)).toEqual([2, 2, 4, 4]);
    expect(foeIds(second.scene).filter((id) => sheet(second.scene, id).kindId === 'goblin')).toHaveLength(3);
    expect([sheet(first.scene, 'K').damage, second.told]).toEqual([0, expect.stringContaining('calls for help')]);
  });

  test(`played by ${who}, a looter leaves in its second turn, with its gold`, () => {
    const { scene, told } = round(round(fightWith('looter', byApp)).scene);
    expect([foeIds(scene), scene.fight.fallen.map(({ gold }) => gold)]).toEqual([['g'], ['0']]);
    expect(told).toContain('has the gold, and flees');
  });
}

test('a looter that misses a turn leaves one turn later', () => {
  const delayed = change(round(fightWith('looter')).scene, 'o', { delayed: true });
  const missed = round(delayed).scene;
  expect([jobText(delayed, 'o'), jobText(missed, 'o')]).toEqual([
    expect.stringContaining('in 2 turns'),
    expect.stringContaining('next turn'),
  ]);
  expect([foeIds(missed), foeIds(round(missed).scene)]).toEqual([['o', 'g'], ['g']]);
});

test('a sleeper first strikes in its second turn', () => {
  const first = round(fightWith('sleeper')).scene;
  expect([sheet(first, 'K').damage, sheet(round(first).scene, 'K').damage]).toEqual([0, 3]);
});

test('a leader fights from the start, and its death decides the fight', () => {
  const { scene } = round(fightWith('leader'));
  const after = does(scene, 'K', { type: 'attack', target: 'o' }).state;
  expect([sheet(scene, 'K').damage, isDecided(scene), enemiesStanding(after), isDecided(after)]).toEqual([
    3,
    false,
    1,
    true,
  ]);
});

test('a foe that never moves gives up too when its leader falls', () => {
  const scene = onMap('g K o', 'K', 0, {
    K: hero('knight', { changes: { ATT: 5 } }),
    g: foe('goblin', { kind: { ...foes.goblin, immobile: true } }),
    o: foe('orc', { kind: { ...foes.orc, job: 'leader' } }),
  });
  const after = does(changeFight(scene, { foesByApp: true }), 'K', { type: 'attack', target: 'o' }).state;
  const next = round(after);
  expect([isDecided(after), sheet(next.scene, 'K').damage]).toEqual([true, 0]);
  expect(next.told).toContain('cowers');
});

test('the last animal flees when it is wounded, unless it has stages', () => {
  const standing = (stages) => {
    const kind = { ...foes.wolf, stats: { ...foes.wolf.stats, HP: 4 }, stages };
    const scene = onMap('K o > g', 'K', 0, {
      K: hero('knight', { changes: { HP: 40 } }),
      o: foe('wolf', { kind, damage: 1 }),
      g: foe('goblin', { damage: 1 }),
    });
    const playing = changeFight(scene, { foesByApp: true });
    const begun = run(playing, { on: 'fight', type: 'next-turn' }).state;
    return enemiesStanding(run(begun, { on: 'party', type: 'play-foes', at: situationOf(begun), atOnce: true }).state);
  };
  expect([standing(undefined), standing([''])]).toEqual([0, 1]);
});
