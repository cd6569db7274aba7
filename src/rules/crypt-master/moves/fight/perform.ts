import { type Rolling, refuse, report } from '../../../dice/rolling';
import { tiedGroups } from '../../figures/turn-order';
import type { Encounter, Guest } from '../../model/creature';
import { allFoes } from '../../scene/all-foes';
import { changeFight, type Scene } from '../../scene/scene';
import { endTableFight } from './loot';
import { nextTableTurn, rollOff } from './rounds';
import { addAllies, addFoes, markBoss, remove, saveGuest, shift } from './seats';

/** What the GM does to the fight as a whole. What one creature does in it is an `Action`. */
export type TableAction =
  | { type: 'add-foe'; kindId: string }
  | { type: 'start-encounter'; foes: Encounter['foes'] }
  | { type: 'add-allies'; ids?: string[] }
  | { type: 'save-guest'; guest: Guest }
  | { type: 'remove'; id: string; forget?: boolean }
  | { type: 'shift'; id: string; by: 1 | -1 }
  | { type: 'boss'; id: string }
  | { type: 'sort' | 'roll-off' | 'next-turn' | 'end-fight' };

export function* perform(scene: Scene, action: TableAction): Rolling<Scene> {
  yield* report({ who: 'Table' });
  switch (action.type) {
    case 'add-foe': {
      const kind = allFoes(scene.book).get(action.kindId) ?? (yield* refuse('That foe is not in the book.'));
      return yield* addFoes(scene, [{ kindId: action.kindId, kind }]);
    }
    case 'start-encounter':
      return yield* addFoes(scene, action.foes);
    case 'add-allies':
      return yield* addAllies(scene, action.ids);
    case 'save-guest':
      return yield* saveGuest(scene, action.guest);
    case 'remove':
      return yield* remove(scene, action.id, action.forget);
    case 'shift':
      return yield* shift(scene, action.id, action.by);
    case 'boss':
      return yield* markBoss(scene, action.id);
    case 'sort':
      yield* report({ what: 'Sort the order', headline: 'Sorted by the book', topic: 'rule/initiative' });
      return changeFight(scene, { byHand: undefined });
    case 'roll-off':
      yield* report({ what: 'Roll off', headline: 'Ties settled', topic: 'rule/initiative' });
      return tiedGroups(scene).size > 0 ? yield* rollOff(scene) : yield* refuse('Nobody is tied.');
    case 'next-turn':
      return yield* nextTableTurn(scene);
    case 'end-fight':
      return yield* endTableFight(scene);
  }
}
