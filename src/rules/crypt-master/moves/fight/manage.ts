import { type Rolling, refuse, report } from '../../../dice/rolling';
import { tiedGroups } from '../../figures/turn-order';
import type { FightCommand } from '../../model/commands';
import { allFoes } from '../../scene/all-foes';
import { changeFight, type Scene } from '../../scene/scene';
import { endTableFight } from './loot';
import { nextTableTurn, rollOff } from './rounds';
import { addAllies, addFoes, markBoss, remove, saveGuest, shift } from './seats';

export function* manageFight(scene: Scene, action: FightCommand): Rolling<Scene> {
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
