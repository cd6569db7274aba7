// What ends with a fight.

import { listed } from '../../../basics';
import type { Rolling } from '../../../dice/rolling';
import { offer, say, sayFirst } from '../../../results/telling';
import { type CreatureId, ELSEWHERE } from '../../model';
import { hirelingsOf, isDead, isSettingOut, questOf } from '../../queries';
import { change, heroOf, isHere, isHeroAt, ownHeroIds, type Scene } from '../../scene/scene';
import { ailingText, canRollOut } from './ticker';

export function clearFightState(scene: Scene, id: CreatureId): Scene {
  const hero = heroOf(scene, id);
  const isAlly = (target: string): boolean => target === ELSEWHERE || isHeroAt(scene, target);
  return change(scene, id, {
    turn: 0,
    ailingSince: hero.ailingSince && Object.fromEntries(hero.ailments.map((ailment) => [ailment, 0])),
    toggled: [],
    spent: hero.spent.filter((ability) => !scene.book.abilities.get(ability)?.peaceful),
    effects: hero.effects.filter((effect) => !effect.endsWithFight),
    gear: hero.gear.map(({ thrown: _, ...carried }) => carried),
    recent: hero.recent.map((casting) => (casting.targets.every(isAlly) ? casting : { ...casting, targets: [] })),
    unconfirmedHit: undefined,
    facing: undefined,
    lastSpell: undefined,
    missesTurn: undefined,
    thisTurn: undefined,
    actedInFight: undefined,
  });
}

/** This creature has fought, so neither it nor its hirelings are still setting out. */
export const withQuestUnderWay = (start: Scene, id: CreatureId): Scene =>
  [id, ...hirelingsOf(start, id)]
    .filter((each) => isHeroAt(start, each) && isHere(start, each) && isSettingOut(start, each))
    .reduce((scene, each) => change(scene, each, { quest: { number: questOf(heroOf(scene, each)).number } }), start);

export function* leaveFight(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { name, gear, effects, ailments } = heroOf(scene, id);
  const thrown = gear.filter((carried) => carried.thrown).map((carried) => carried.name);
  if (thrown.length > 0) yield* say(`${name} picks up the ${listed(thrown)}.`);
  for (const effect of effects.filter((each) => each.endsWithFight)) yield* say(`${effect.name} ends.`);
  if (ailments.length > 0 && !isDead(scene, id)) yield* sayFirst(`${name} is still ${ailingText(scene, id)}.`);
  if (canRollOut(scene, id)) {
    const label = ownHeroIds(scene).length > 1 ? `Roll turns for ${name}` : 'Roll turns';
    yield* offer(label, { on: 'creature', type: 'roll-out', actor: id });
  }
  return clearFightState(withQuestUnderWay(scene, id), id);
}
