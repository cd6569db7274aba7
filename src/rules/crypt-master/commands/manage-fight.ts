// The rule for each of the GM's commands.

import { checkLength, NOTES_LENGTH } from '../../basics';
import { insist, type Rolling, refuse } from '../../dice/rolling';
import { report } from '../../results/telling';
import { allFoes } from '../book';
import type { FightCommand, OrderOf } from '../model';
import { changeFight, type Scene } from '../scene';
import { tiedGroups } from '../turn/order';
import { endTurn, rollOff } from '../turn/pass';
import { askCheck } from './actions/attempting';
import { endAdventure, putAway } from './dungeon/outcomes';
import { chooseBoard, goThrough, hearWalk, openRoom, passTime, placePiece, setByHand } from './dungeon/rooms';
import { closeEye, hearSpell } from './dungeon/senses';
import { hearVerdict, putTo, springTrap } from './dungeon/trying';
import {
  addAllies,
  changeGuestHealth,
  dropOut,
  remove,
  rout,
  saveGuest,
  shift,
  toggleGuestState,
} from './fight/combatants';
import { endFightByHand } from './fight/end-fight';
import { addFoes, renameFoe, reveal, summon, toggleBoss, unsummon } from './fight/foes';
import { grantTo } from './fight/grant';
import { chop } from './impacts/deliver';

function* saveNotes(scene: Scene, text: string): Rolling<Scene> {
  yield* report({ what: 'Edit notes', headline: 'Notes saved' });
  return changeFight(scene, { notes: (yield* insist(checkLength('Notes', text, NOTES_LENGTH))) || undefined });
}

type Rule<Shape> = (scene: Scene, command: Shape) => Rolling<Scene>;

const RULES: { [Type in FightCommand['type']]: Rule<OrderOf<Type>> } = {
  *'add-foe'(scene, { kindId }) {
    const kind = allFoes(scene.book).get(kindId) ?? (yield* refuse('That foe is not in the book.'));
    return yield* addFoes(scene, [{ kindId, kind }]);
  },
  'start-encounter': (scene, { foes }) => addFoes(scene, foes),
  'open-room': (scene, { room }) => openRoom(scene, room),
  go: (scene, { exit }) => goThrough(scene, exit),
  'put-to': (scene, { id, feature }) => putTo(scene, id, feature),
  tried: hearVerdict,
  spring: (scene, { feature, ids }) => springTrap(scene, feature, ids),
  sense: hearSpell,
  'close-eye': closeEye,
  show: setByHand,
  unlock: setByHand,
  reset: setByHand,
  'pass-time': (scene, { turns }) => passTime(scene, turns),
  'end-adventure': (scene, { ending }) => endAdventure(scene, ending),
  'put-away': putAway,
  flee: (scene, { id }) => rout(scene, id, 'flee'),
  yield: (scene, { id }) => rout(scene, id, 'yield'),
  'add-allies': (scene, { ids }) => addAllies(scene, ids),
  'save-guest': (scene, { guest }) => saveGuest(scene, guest),
  remove: (scene, { id, forget }) => remove(scene, id, forget),
  left: (scene, { id, name, pass }) => dropOut(scene, id, name, pass),
  shift: (scene, { id, by }) => shift(scene, id, by),
  boss: (scene, { id }) => toggleBoss(scene, id),
  reveal: (scene, { id }) => reveal(scene, id),
  rename: (scene, { id, name }) => renameFoe(scene, id, name),
  'mark-guest': (scene, { id, mark }) => toggleGuestState(scene, id, mark),
  'hurt-guest': (scene, { id, amount }) => changeGuestHealth(scene, id, amount, true),
  'heal-guest': (scene, { id, amount }) => changeGuestHealth(scene, id, amount, false),
  grant: (scene, { ids, grant }) => grantTo(scene, ids, grant),
  'gm-notes': (scene, { text }) => saveNotes(scene, text),
  *sort(scene) {
    yield* report({ what: 'Sort the order', headline: 'Sorted by the book', topic: 'rule/initiative' });
    return changeFight(scene, { byHand: undefined });
  },
  *'roll-off'(scene) {
    yield* report({ what: 'Roll off', headline: 'Ties settled', topic: 'rule/initiative' });
    return tiedGroups(scene).size > 0 ? yield* rollOff(scene) : yield* refuse('Nobody is tied.');
  },
  'next-turn': (scene, { ends }) => endTurn(scene, ends),
  'choose-board': (scene, { onScreen }) => chooseBoard(scene, onScreen),
  place: (scene, { id, at }) => placePiece(scene, id, at),
  walked: hearWalk,
  *chopped(scene, { at, damage }) {
    yield* report({ what: 'A blow at the ice', headline: `${damage} damage` });
    return yield* chop(scene, at, damage);
  },
  *veil(scene) {
    const veiled = !scene.fight.veiled;
    const headline = veiled ? 'The foes’ figures are hidden' : 'Players see the foes’ figures';
    yield* report({ what: `${veiled ? 'Hide' : 'Show'} the foes’ figures`, headline });
    return changeFight(scene, { veiled });
  },
  *summon(scene, summons) {
    yield* report({ what: 'Summoning', headline: 'Summoned' });
    return yield* summon(scene, summons);
  },
  *unsummon(scene, { casting }) {
    yield* report({ what: 'Dispel Scroll', headline: 'The summoning is cancelled' });
    return yield* unsummon(scene, casting);
  },
  ask: askCheck,
  'end-fight': endFightByHand,
};

export function* manageFight(scene: Scene, command: FightCommand): Rolling<Scene> {
  yield* report({ who: 'Table' });
  if (scene.host && command.type !== 'next-turn' && command.type !== 'close-eye')
    yield* refuse('At a live table, the host’s phone runs the fight.');
  return yield* (RULES[command.type] as Rule<FightCommand>)(scene, command);
}
