// Mercenaries (ruling 49), and the stand-in who costs nothing and is played while a hero is dead (ruling 56).

import { readName } from '../../../basics';
import { insist, type Rolling, refuse } from '../../../dice/rolling';
import { headline, offer, report, say } from '../../../results/telling';
import { dungeonInPlay } from '../../dungeon/views';
import type { ActionOf, CreatureId, Quest } from '../../model';
import { awaitsQuest, diedEarlier, isDead, leaderOf, newHero, questOf, standInFor } from '../../queries';
import type { Scene } from '../../scene';
import { change, heroOf, isHere, isHeroAt, isInFight, nameOf, place, placeNow, withSuggestedGains } from '../../scene';
import { changePurse } from '../changes/belongings';
import { requireOrigin } from '../changes/sheet';
import { forbidIfDead } from '../changes/the-dead';
import { joinFight } from '../fight/joining';

export function* callStandIn(start: Scene, id: CreatureId, action: ActionOf<'stand-in'>): Rolling<Scene> {
  const { id: newId, origin } = action;
  const fallen = heroOf(start, id);
  yield* report({ what: 'Call a stand-in', topic: 'rule/stand-in' });
  if (fallen.hiredBy) yield* refuse('A hireling has no stand-in.');
  if (!isDead(start, id)) yield* refuse(`${fallen.name} is alive.`);
  const other = standInFor(start, id);
  if (other) yield* refuse(`${nameOf(start, other)} already stands in for ${fallen.name}.`);
  if (start.creatures.has(newId)) yield* refuse('That hero already exists.');
  const name = yield* insist(readName(action.name));
  yield* requireOrigin(start, origin);
  const hero = withSuggestedGains(newHero(start.book, { name, ...origin, level: fallen.level, gold: 0 }));
  const { number, stage } = questOf(fallen);
  const view = dungeonInPlay(start);
  const quest: Quest =
    stage === 'over' ? { number: number + 1 } : { number, stage: view && !view.ending ? undefined : 'setting out' };
  const scene = place(start, newId, { ...hero, hiredBy: id, quest });
  yield* headline(`${name} joins`, 'good');
  const isSharing = stage !== 'over' && !diedEarlier(start, id);
  const share = isSharing ? 'Your share of gold and EXP still goes' : `At its end, the gold that ${name} has won goes`;
  yield* say(`Play ${name} for ${stage === 'over' ? 'the next' : 'this'} quest. ${share} to ${fallen.name}.`);
  yield* report({ focus: newId });
  // At a live table, the GM's phone seats whoever arrives.
  return !scene.host && isInFight(scene, id) ? yield* joinFight(scene, newId) : scene;
}

export function* hire(scene: Scene, id: CreatureId, classId: string, newId: CreatureId): Rolling<Scene> {
  const mercenary = scene.book.classes.get(classId);
  if (!mercenary?.fee) return yield* refuse('Nobody of that name is for hire.');
  const { name, fee } = mercenary;
  yield* report({ what: `Hire ${name}`, topic: `class/${classId}` });
  yield* forbidIfDead(scene, id, 'hire');
  if ([...scene.creatures.values()].some((other) => 'class' in other && other.class === classId))
    yield* refuse(`${name} is already with the party.`);
  if (scene.creatures.has(newId)) yield* refuse('That hero already exists.');
  const hiredBy = leaderOf(scene, id);
  const { number, stage } = questOf(heroOf(scene, hiredBy));
  const hero = newHero(scene.book, { name, class: classId, race: 'human', level: 1, gold: 0 });
  const paid = yield* changePurse(scene, id, -fee);
  yield* headline(`${name} joins`, 'good');
  yield* say('Hired for the next quest. Switch heroes from the menu under your name.');
  if (stage !== 'over')
    yield* offer('For this quest instead', { on: 'creature', actor: id, type: 'serve-now', hireling: newId });
  return place(paid, newId, { ...hero, hiredBy, quest: { number: number + 1 } });
}

export function* serveNow(start: Scene, id: CreatureId): Rolling<Scene> {
  if (!isHere(start, id) || !isHeroAt(start, id)) yield* refuse('That hireling has left the party.');
  const name = nameOf(start, id);
  const topic = `class/${heroOf(start, id).class}`;
  yield* report({ what: 'Serve in this quest', headline: `${name} comes along`, tone: 'good', topic });
  if (!awaitsQuest(start, id)) yield* refuse(`${name} is on this quest already.`);
  yield* say(`${name} leaves when this quest ends.`);
  const scene = change(start, id, { quest: { number: questOf(heroOf(start, leaderOf(start, id))).number } });
  return placeNow(scene) && !isInFight(scene, id) ? yield* joinFight(scene, id) : scene;
}
