// What an impact did to a creature, and taking just that back after its player has gone on playing.

import { clamp } from '../../../basics';
import type { Rolling } from '../../../dice/rolling';
import { say } from '../../../results/telling';
import { type CreatureId, type Hero, isHero, type Trace } from '../../model';
import { isDead, ownGear, questOf, statOf } from '../../queries';
import { splitByMeans } from '../../scene/carrying';
import { change, creatureOf, heroOf, isHeroAt, place, type Scene } from '../../scene/scene';
import { noteLife } from '../changes/health';
import { giveUp } from './gifts';
import { changesBetween, isSame, takeBack } from './last-spell';

/** `before` and `after` hold the creatures that the impact changed. An ailment that has changed again since is left be. */
export function traceOf(before: Scene, after: Scene, now: Scene, id: CreatureId): Trace {
  const [was, became, is] = [creatureOf(before, id), creatureOf(after, id), creatureOf(now, id)];
  const changes = changesBetween(was, became);
  const levelled = became.level > was.level;
  return {
    ...changes,
    ailments: changes.ailments?.filter((each) => became.ailments.includes(each) === is.ailments.includes(each)),
    adjustments: levelled ? undefined : changes.adjustments,
    mana: became.mana - was.mana,
    levelled,
    quest: isHero(was) && isHero(became) && !isSame(was.quest, became.quest) ? questOf(was) : undefined,
    readied: isHero(was) && isHero(became) ? was.spent.filter((each) => !became.spent.includes(each)) : [],
    dismissed: [...before.creatures].flatMap(([each, hero]) =>
      isHero(hero) && !after.creatures.has(each) ? { id: each, hero } : [],
    ),
  };
}

/** The latest level goes, with its gains. */
function* loseLevel(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { name, level, adjustments } = creatureOf(scene, id);
  if (level === 1) return scene;
  yield* say(`${name} is level ${level - 1} again.`);
  return change(scene, id, {
    level: level - 1,
    adjustments: adjustments.filter((each) => each.id !== `level/${level}`),
  });
}

/** A hireling comes back with as much of what it handed over as its employer still has. */
function* rehire(start: Scene, employer: CreatureId, id: CreatureId, hireling: Hero): Rolling<Scene> {
  if (start.creatures.has(id)) return start;
  const handed = { do: 'gift', gold: hireling.gold, items: ownGear(start.book, hireling) } as const;
  const [had, lacking] = splitByMeans(heroOf(start, employer), [handed]);
  let scene = place(start, id, hireling);
  for (const gift of had) scene = yield* giveUp(scene, employer, gift);
  for (const gift of lacking) scene = yield* giveUp(scene, id, gift);
  yield* say(`${hireling.name} is back with the party.`);
  return scene;
}

export function* takeBackTrace(start: Scene, id: CreatureId, trace: Trace): Rolling<Scene> {
  const { mana: gained = 0, levelled, readied = [], dismissed = [], quest } = trace;
  let scene = yield* takeBack(levelled ? yield* loseLevel(start, id) : start, id, trace);
  const { name, damage, mana: before } = creatureOf(scene, id);
  const most = statOf(scene, id, 'Mana');
  const mana = clamp(before - gained, 0, most);
  if (mana !== before) yield* say(`${name} has ${mana} of ${most} mana.`);
  scene = change(scene, id, { mana, damage: Math.min(damage, statOf(scene, id, 'HP')) });
  if (levelled && !isDead(start, id) && !trace.damage) scene = yield* noteLife(start, scene, id);
  if (!isHeroAt(scene, id)) return scene;
  for (const hireling of dismissed) scene = yield* rehire(scene, id, hireling.id, hireling.hero);
  return change(scene, id, { spent: [...new Set([...heroOf(scene, id).spent, ...readied])], ...(quest && { quest }) });
}
