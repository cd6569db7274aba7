// A hero remembers the latest impacts from other phones. A phone's own receipts cannot tell what another copy has had.

import { freshId, type Rolling } from '../../../dice/rolling';
import { type CreatureId, giftsIn, type Hero, type Impact, isHero, returnOf } from '../../model';
import { change, heroOf, isHeroAt, type Scene } from '../../scene';
import { hasRun } from '../../turn/linked';

const GIFT = 'g';
/** Gifts can wait for weeks, and anything else for minutes. Each id makes a hand-over code longer. */
const [MOST_GIFTS, MOST_OTHERS] = [40, 10];

/** A turn has an id of its own, and the end of a fight does no harm twice. */
export function* withId(impact: Impact): Rolling<Impact> {
  if (impact.id || impact.marks.some(({ do: kind }) => kind === 'turn') || impact.marks.at(0)?.do === 'fight-over')
    return impact;
  return { ...impact, id: `${giftsIn(impact).length > 0 ? GIFT : '-'}${(yield* freshId()).slice(-6)}` };
}

/** Whether a hero has already had this turn, or had or sent back this impact, by any route. */
export function hasLanded(scene: Scene, id: CreatureId, impact: Impact): boolean {
  const hero = scene.creatures.get(id);
  if (!hero || !isHero(hero)) return false;
  if (impact.id) return [impact, returnOf(impact, id)].some((each) => hero.received?.includes(each.id ?? ''));
  return impact.marks.some((mark) => mark.do === 'turn' && mark.turn && hasRun(hero, mark.turn));
}

export function withReceived(scene: Scene, id: CreatureId, impactId: string | undefined): Scene {
  if (!impactId || !isHeroAt(scene, id)) return scene;
  const all = [...(heroOf(scene, id).received ?? []), impactId];
  const latest = (gifts: boolean, most: number): string[] =>
    all.filter((each) => each.startsWith(GIFT) === gifts).slice(-most);
  return change(scene, id, { received: [...latest(true, MOST_GIFTS), ...latest(false, MOST_OTHERS)] });
}

/** Applies to a hero the change from `was` to `is` in what it has had. `undefined` if `was` had a gift since returned. */
export function withReceivedMoved(hero: Hero, was: string[] = [], is: string[] = []): Hero | undefined {
  const [had, gone] = [hero.received ?? [], was.filter((id) => !is.includes(id))];
  if (gone.some((id) => id.startsWith(GIFT) && !had.includes(id))) return undefined;
  const received = [...had.filter((id) => !gone.includes(id)), ...is.filter((id) => !was.includes(id))];
  return received.join() === had.join() ? hero : { ...hero, received };
}

export const withoutReceived = (scene: Scene, id: CreatureId, impactId: string | undefined): Scene =>
  impactId && isHeroAt(scene, id)
    ? change(scene, id, { received: heroOf(scene, id).received?.filter((each) => each !== impactId) })
    : scene;
