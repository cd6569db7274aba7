// What ends with a hero's turn or fight, and what ends with a quest.

import { forbid, headline, insist, offer, type Rolling, refuse, report, say } from '../../../dice/rolling';
import { checkRange } from '../../../typed-input';
import type { TurnRef } from '../../model/creature';
import { type CreatureId, isHero } from '../../model/creature';
import { RANGES } from '../../model/vocabulary';
import { change, foeIds, heroOf, isHere, nameOf, ownHeroIds, type Scene } from '../../scene/scene';
import { hasRun } from '../../turn/linked';
import { endsTableFight, hasOwnClock, nextUp } from '../../turn/order';
import { nextTableTurn } from '../../turn/pass';
import { requireAlive } from '../creature/health';
import { withServiceRecorded } from '../creature/hirelings';
import { leaveFight } from '../creature/leave-fight';
import { aside } from '../creature/lines';
import { changeQuest } from '../creature/quest';
import { beginTurn, canRollOut, nextTurn } from '../creature/ticker';
import { endTableFight } from '../fight/loot';
import { takeGift } from '../impacts/gifts';

/** On a player's phone at a live table, it only ends or begins this phone's own turn, and never skips anyone else's. */
export function* takeNextTurn(scene: Scene, id: CreatureId, ends?: string): Rolling<Scene> {
  if (hasOwnClock(scene, id)) return yield* nextTurn(scene, id);
  const { current = '' } = scene.fight;
  const theirs = scene.host && current && ![current, nextUp(scene)?.id ?? ''].some((each) => isHere(scene, each));
  yield* report({ what: 'Next turn' });
  if (theirs) yield* forbid(`It is ${nameOf(scene, current)}’s turn, and yours is not next.`);
  return yield* nextTableTurn(scene, ends);
}

export function* startTurn(scene: Scene, id: CreatureId, turn: TurnRef): Rolling<Scene> {
  yield* report({ what: 'Start turn', headline: `${nameOf(scene, id)}’s turn`, topic: 'rule/turns' });
  if (hasRun(heroOf(scene, id), turn)) yield* refuse('That turn has already started.');
  yield* requireAlive(scene, id);
  return yield* beginTurn(change(scene, id, { lastTurn: turn }), id);
}

/** `reward` is what the GM has called out for this hero. A fight on this phone's Table pays its own loot as well. */
export function* endFight(start: Scene, id: CreatureId, reward: { gold?: number; exp?: number }): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/turns' });
  const gold = (yield* insist(checkRange('Gold', reward.gold ?? 0, RANGES.purse))) || undefined;
  const exp = (yield* insist(checkRange('EXP', reward.exp ?? 0, RANGES.purse))) || undefined;
  const scene = gold || exp ? yield* takeGift(start, id, { do: 'gift', gold, exp }) : start;
  if (endsTableFight(scene, id)) return yield* endTableFight(scene);
  if (foeIds(scene).length > 0) {
    yield* headline(`${nameOf(scene, id)} stands down`);
    yield* say('The Table’s fight goes on.');
  }
  const after = yield* leaveFight(scene, id);
  if (canRollOut(after, id)) yield* aside('You can keep rolling turns until cured, or down to 1 hit point.');
  return after;
}

/** For one hero and whoever they hired or, with `everyone`, for all on this phone who are on the quest. */
export function* newQuest(start: Scene, id: CreatureId, everyone = false): Rolling<Scene> {
  yield* report({ what: 'New quest', headline: 'A new quest begins', tone: 'good', topic: 'rule/turns' });
  yield* aside('Mana is full, spells end and abilities are ready. Damage and ailments stay.');
  if (everyone) yield* report({ who: 'Everyone' });
  if (foeIds(start).length > 0) yield* aside('A fight is still open on the Table.');
  const leader = heroOf(start, id).hiredBy ?? id;
  // A mercenary's quest ends with his employer's, even while he sits out.
  const hired = [...start.creatures].flatMap(([each, other]) =>
    isHero(other) && other.hiredBy && isHere(start, each) ? [each] : [],
  );
  const all = [...new Set([id, ...ownHeroIds(start), ...hired])];
  const going = all.filter(
    (each) => everyone || each === id || each === leader || heroOf(start, each).hiredBy === leader,
  );
  let scene = withServiceRecorded(start);
  for (const each of going) scene = yield* changeQuest(scene, each, [...all, ...start.creatures.keys()]);
  if (!scene.creatures.has(id) && isHere(scene, leader)) yield* report({ focus: leader });
  const other = all.find((each) => !going.includes(each));
  if (other) yield* offer('For everyone', { on: 'creature', type: 'new-quest', actor: other, everyone: true });
  return scene;
}
