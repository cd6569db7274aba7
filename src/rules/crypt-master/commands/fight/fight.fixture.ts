import fc from 'fast-check';
import { attempt, finish } from '../../../dice/given-dice.fixture';
import { nameOf } from '../../scene/scene';
import { turnOrder } from '../../turn/order';
import { turnHolderName } from '../../turn/state';
import { perform } from '../perform';

export const run = (scene, action, given = []) => finish(perform(scene, { on: 'fight', ...action }), given);
export const tryToRun = (scene, action, given = []) => attempt(perform(scene, { on: 'fight', ...action }), given);

/** The scene after several Table actions, each an action or `[action, ...answers]`. */
export const afterTable = (start, ...moves) =>
  moves.reduce((scene, move) => {
    const [action, ...given] = [move].flat();
    return run(scene, action, given).state;
  }, start);

export const add = (kindId) => ({ type: 'add-foe', kindId });
export const guest = (name, AGI, Move, DEX) => ({ type: 'save-guest', guest: { id: name, name, AGI, Move, DEX } });
export const EVERYONE = { type: 'add-allies' };
export const PASS = { type: 'next-turn' };

export const orderOf = (scene) => turnOrder(scene).map((id) => nameOf(scene, id));
export const whoseTurn = turnHolderName;

export const FOE_IDS = ['goblin.1', 'goblin.2', 'orc.1', 'enchanter.1', 'zombie.1'];

/** Any Table action, naming the given heroes, the first few foes and one guest. */
export function anyTableAction(heroIds) {
  const id = fc.constantFrom(...heroIds, ...FOE_IDS, 'Pat');
  const kind = fc.constantFrom('goblin', 'orc', 'enchanter', 'zombie', 'unknown');
  return fc.oneof(
    { arbitrary: fc.constant(PASS), weight: 12 },
    { arbitrary: kind.map(add), weight: 6 },
    { arbitrary: id.map((each) => ({ type: 'add-allies', ids: [each] })), weight: 3 },
    { arbitrary: id.map((each) => ({ type: 'remove', id: each })), weight: 3 },
    {
      arbitrary: fc.tuple(id, fc.constantFrom(-1, 1)).map(([each, by]) => ({ type: 'shift', id: each, by })),
      weight: 3,
    },
    id.map((each) => ({ type: 'boss', id: each })),
    fc
      .tuple(id, fc.constantFrom('heal', 'hurt', 'restore', 'drain', 'exp', 'rest', 'level', 'new-quest'))
      .map(([each, type]) => ({ type: 'grant', ids: [each], grant: { type, amount: 3 } })),
    fc.constantFrom(add('mimic'), { type: 'reveal', id: 'mimic.1' }, { type: 'mark-guest', id: 'Pat', mark: 'down' }),
    fc.integer({ min: 3, max: 9 }).map((AGI) => guest('Pat', AGI, 0, 5)),
    fc.constantFrom(EVERYONE, { type: 'sort' }, { type: 'roll-off' }, { type: 'end-fight' }),
  );
}
