import { textOf } from '../../dice/given-dice.fixture';
import { sidesOf } from '../../dice/requests';
import { resolve } from '../../dice/resolve';
import { ruleOf } from '../commands/no-gm/no-gm.fixture';
import { change, changeFight } from '../scene/scene';
import { foe, hero, sceneOf } from '../scene.fixture';
import { situationOf } from '../turn/state';
import { emptyBoard } from './setting-out';

const GROUNDS = { '#': 'rock', '~': 'water', _: 'chasm' };
const USUAL = {
  K: () => hero('knight'),
  B: () => hero('barbarian'),
  g: () => foe('goblin'),
  o: () => foe('orc'),
  z: () => foe('zombie'),
};

export const rowsOf = (map) =>
  map
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));

/** `C4` as a square. */
export const at = (name) => [name.charCodeAt(0) - 65, Number(name.slice(1)) - 1];

/**
 * A fight on a map of `.` floor, `#` rock, `~` water, `_` chasm, `>` an exit, and letters, which are the ids of
 * `creatures`. It is the turn of `actor`, who has rolled this `move`.
 */
export function onMap(map, actor, move, creatures = {}) {
  const rows = rowsOf(map);
  const layout = { at: [0, 0], width: rows[0].length, height: rows.length, rock: [], water: [], chasm: [] };
  const [pieces, exits] = [{}, []];
  for (const [y, row] of rows.entries())
    for (const [x, sign] of row.entries()) {
      if (GROUNDS[sign]) layout[GROUNDS[sign]].push([x, y]);
      else if (sign === '>') exits.push([x, y]);
      else if (/\w/.test(sign)) pieces[sign] = [x, y];
    }
  const ids = [actor, ...Object.keys(pieces).filter((id) => id !== actor)];
  const scene = sceneOf(Object.fromEntries(ids.map((id) => [id, creatures[id] ?? USUAL[id]()])));
  const board = { ...emptyBoard('map', layout, exits[0] ?? layout.rock[0] ?? pieces[ids.at(-1)]), exits, at: pieces };
  const fight = { seats: ids, byHand: true, round: 1, onScreen: true, board };
  return turnOf(changeFight(scene, fight), actor, move);
}

let turns = 0;

/** The same fight, at a fresh turn of `id`. */
export const turnOf = (scene, id, squares) =>
  change(changeFight(scene, { turn: { id: `turn ${++turns}`, holders: [id] }, acted: [id] }), id, {
    thisTurn: { actions: 1, moved: true, squares },
  });

/**
 * Runs a command. Each die shows the face that `faces` has for the start of its request's id. Failing that, a cast works,
 * an attack is all skulls, a defence blocks nothing, a check fails, and any other die shows 2.
 */
export function run(scene, command, faces = {}, terms = {}) {
  const all = Object.entries({ cast: 1, attack: 1, blast: 1, 'arrow/': 1, defen: 1, check: 11, ...faces }).reverse();
  const answer = (request) => {
    const face = all.find(([id]) => request.id.startsWith(id))?.[1];
    if (request.kind === 'choice') return { chosen: face?.split?.(',') ?? [request.options[0].id] };
    return { faces: Array.from({ length: request.count }, () => Math.min(face ?? 2, sidesOf(request))) };
  };
  const outcome = resolve(ruleOf(scene, command), answer, { seed: `run ${++turns}.`, ...terms });
  return { ...outcome, text: textOf(outcome.report) };
}

export const does = (scene, actor, action, faces, terms) =>
  run(scene, { on: 'creature', actor, ...action }, faces, terms);

/** The app plays the foe whose turn it is. Heroes defend at once. */
export const foesPlay = (scene, faces) =>
  run(
    changeFight(scene, { foesByApp: true }),
    { on: 'party', type: 'play-foes', at: situationOf(scene), atOnce: true },
    faces,
  );

export const whereIs = (scene, id) => {
  const square = scene.fight.board.at[id];
  return square && `${String.fromCharCode(65 + square[0])}${square[1] + 1}`;
};
