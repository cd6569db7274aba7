// A hero's End fight and New quest.

import { checkRange } from '../../../basics';
import { forbid, insist, type Rolling } from '../../../dice/rolling';
import { aside, happened, headline, report, say } from '../../../results/telling';
import { type CreatureId, RANGES } from '../../model';
import { endsTableFight, enemiesStanding, isSettingOut, leaderOf, living } from '../../queries';
import { foeIds, isHere, isInFight, nameOf, ownHeroIds, type Scene } from '../../scene';
import { beginQuest, leaveFight } from '../changes/quest';
import { canRollOut } from '../changes/ticker';
import { endFightByHand } from '../fight/end-fight';
import { takeGift } from '../impacts/gifts';

/** `reward` is what the GM has called out for this hero. A fight on this phone's Table pays its own loot as well. */
export function* endFight(start: Scene, id: CreatureId, reward: { gold?: number; exp?: number }): Rolling<Scene> {
  yield* report({ what: 'End fight', headline: 'The fight is over', topic: 'rule/turns' });
  const gold = (yield* insist(checkRange('Gold', reward.gold ?? 0, RANGES.purse))) || undefined;
  const exp = (yield* insist(checkRange('EXP', reward.exp ?? 0, RANGES.purse))) || undefined;
  const scene = gold || exp ? yield* takeGift(start, id, { do: 'gift', gold, exp }) : start;
  if (endsTableFight(scene, id)) return yield* endFightByHand(scene);
  if (foeIds(scene).length > 0) {
    yield* headline(`${nameOf(scene, id)} stands down`);
    yield* say('The Table’s fight goes on.');
  } else yield* happened({ type: 'fight-ended' });
  const after = yield* leaveFight(scene, id);
  if (canRollOut(after, id)) yield* aside('You can keep rolling turns until cured, or down to 1 hit point.');
  return after;
}

/** For the hero, and for every other on this phone who is on the quest. */
export function* newQuest(start: Scene, id: CreatureId): Rolling<Scene> {
  const leaders = new Set([id, ...ownHeroIds(start)].map((each) => leaderOf(start, each)));
  yield* report({ what: 'New quest', headline: 'A new quest begins', tone: 'good', topic: 'rule/turns' });
  if (leaders.size > 1) yield* report({ who: 'Everyone' });
  const unused = living(start, ownHeroIds(start)).find((each) => isSettingOut(start, each));
  if (isInFight(start, id) && enemiesStanding(start) > 0)
    yield* forbid('A foe is still standing. End the fight first.');
  else if (unused) yield* forbid(`${nameOf(start, unused)} has not fought yet, and leaves if another quest begins.`);
  let scene = start;
  for (const each of leaders) if (isHere(scene, each)) scene = yield* beginQuest(scene, each);
  yield* aside('Damage and ailments stay.');
  if (foeIds(start).length > 0) yield* aside('A fight is still open on the Table.');
  if (!scene.creatures.has(id) && isHere(scene, leaderOf(start, id))) yield* report({ focus: leaderOf(start, id) });
  return scene;
}
