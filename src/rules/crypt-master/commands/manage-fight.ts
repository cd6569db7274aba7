import { insist, type Rolling, refuse, report } from '../../dice/rolling';
import { checkLength, NOTES_LENGTH } from '../../typed-input';
import type { FightCommand } from '../model/commands';
import { allFoes } from '../scene/all-foes';
import { changeFight, type Scene } from '../scene/scene';
import { tiedGroups } from '../turn/order';
import { endTurn } from '../turn/pass';
import { rollOff } from '../turn/roll-off';
import { askCheck } from './actions/ask-check';
import { passTime, setByHand } from './dungeon/by-hand';
import { endAdventure, putAway } from './dungeon/endings';
import { goThrough, openRoom } from './dungeon/rooms';
import { closeEye, hearSpell } from './dungeon/senses';
import { hearVerdict, putTo, springTrap } from './dungeon/trying';
import { addAllies, dropOut, remove, rout, shift } from './fight/combatants';
import { endFightByHand } from './fight/end-fight';
import { addFoes, renameFoe, reveal, toggleBoss } from './fight/foes';
import { grantTo } from './fight/grant';
import { changeGuestHealth, saveGuest, toggleGuestState } from './fight/guests';
import { summon, unsummon } from './fight/summons';

export function* manageFight(scene: Scene, action: FightCommand): Rolling<Scene> {
  yield* report({ who: 'Table' });
  if (scene.host && action.type !== 'next-turn' && action.type !== 'close-eye')
    yield* refuse('At a live table, the GM’s phone runs the fight.');
  switch (action.type) {
    case 'add-foe': {
      const kind = allFoes(scene.book).get(action.kindId) ?? (yield* refuse('That foe is not in the book.'));
      return yield* addFoes(scene, [{ kindId: action.kindId, kind }]);
    }
    case 'start-encounter':
      return yield* addFoes(scene, action.foes);
    case 'open-room':
      return yield* openRoom(scene, action.room);
    case 'go':
      return yield* goThrough(scene, action.exit);
    case 'put-to':
      return yield* putTo(scene, action.id, action.feature);
    case 'tried':
      return yield* hearVerdict(scene, action);
    case 'spring':
      return yield* springTrap(scene, action.feature, action.ids);
    case 'sense':
      return yield* hearSpell(scene, action);
    case 'close-eye':
      return yield* closeEye(scene);
    case 'show':
    case 'unlock':
    case 'reset':
      return yield* setByHand(scene, action.type, action.id);
    case 'pass-time':
      return yield* passTime(scene, action.turns);
    case 'end-adventure':
      return yield* endAdventure(scene, action.ending);
    case 'put-away':
      return yield* putAway(scene);
    case 'flee':
    case 'yield':
      return yield* rout(scene, action.id, action.type);
    case 'add-allies':
      return yield* addAllies(scene, action.ids);
    case 'save-guest':
      return yield* saveGuest(scene, action.guest);
    case 'remove':
      return yield* remove(scene, action.id, action.forget);
    case 'left':
      return yield* dropOut(scene, action.id, action.name, action.pass);
    case 'shift':
      return yield* shift(scene, action.id, action.by);
    case 'boss':
      return yield* toggleBoss(scene, action.id);
    case 'reveal':
      return yield* reveal(scene, action.id);
    case 'rename':
      return yield* renameFoe(scene, action.id, action.name);
    case 'mark-guest':
      return yield* toggleGuestState(scene, action.id, action.mark);
    case 'hurt-guest':
    case 'heal-guest':
      return yield* changeGuestHealth(scene, action.id, action.amount, action.type === 'hurt-guest');
    case 'grant':
      return yield* grantTo(scene, action.ids, action.grant);
    case 'gm-notes':
      yield* report({ what: 'Edit notes', headline: 'Notes saved' });
      return changeFight(scene, {
        notes: (yield* insist(checkLength('Notes', action.text, NOTES_LENGTH))) || undefined,
      });
    case 'sort':
      yield* report({ what: 'Sort the order', headline: 'Sorted by the book', topic: 'rule/initiative' });
      return changeFight(scene, { byHand: undefined });
    case 'roll-off':
      yield* report({ what: 'Roll off', headline: 'Ties settled', topic: 'rule/initiative' });
      return tiedGroups(scene).size > 0 ? yield* rollOff(scene) : yield* refuse('Nobody is tied.');
    case 'next-turn':
      return yield* endTurn(scene, action.ends);
    case 'veil': {
      const what = `${scene.fight.veiled ? 'Show' : 'Hide'} the foes’ figures`;
      yield* report({
        what,
        headline: scene.fight.veiled ? 'Players see the foes’ figures' : 'The foes’ figures are hidden',
      });
      return changeFight(scene, { veiled: !scene.fight.veiled });
    }
    case 'summon':
      yield* report({ what: 'Summoning', headline: 'Summoned' });
      return yield* summon(scene, action);
    case 'unsummon':
      yield* report({ what: 'Dispel Scroll', headline: 'The summoning is cancelled' });
      return yield* unsummon(scene, action.casting);
    case 'ask':
      return yield* askCheck(scene, action);
    case 'end-fight':
      return yield* endFightByHand(scene, action);
  }
}
