import { checkRange, grouped } from '../../../basics';
import { insist, type Rolling } from '../../../dice/rolling';
import { happened, headline, report, say } from '../../../results/telling';
import { type CreatureId, RANGES } from '../../model';
import { levelEarned } from '../../queries';
import { change, heroOf, type Scene, subjectOf } from '../../scene';

export function* award(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  const hero = heroOf(scene, id);
  const exp = yield* insist(checkRange('EXP', hero.exp + amount, RANGES.purse));
  const earned = levelEarned(scene.book, exp);
  if (earned > hero.level) yield* say(`${hero.name} has enough EXP for level ${earned}.`);
  return change(scene, id, { exp });
}

export function* gainExp(scene: Scene, id: CreatureId, amount: number): Rolling<Scene> {
  const what = `${amount < 0 ? 'Lose' : 'Gain'} ${grouped(Math.abs(amount))} EXP`;
  yield* report({ what, topic: 'rule/experience' });
  const after = yield* award(scene, id, amount);
  yield* happened({ type: 'gained', who: subjectOf(scene, id), exp: amount });
  yield* headline(`${grouped(heroOf(after, id).exp)} EXP in all`, 'good');
  return after;
}
