import { listed } from '../../../basics';
import { type Rolling, rolledByApp } from '../../../dice/rolling';
import { asPart, report, sayFirst } from '../../../results/telling';
import { AILMENTS, type HeroPlan, type Impact, type Mark } from '../../model';
import { bestInPack, living, presentGrantees } from '../../queries';
import { withCarried, withEquipped } from '../../scene/carrying';
import { change, changeFight, heroIds, heroOf, nameOf, ownHeroIds, place, type Scene } from '../../scene/scene';
import { createHero } from '../changes/sheet';
import { deliverToEach } from '../impacts/deliver';

// Before a party's first dungeon, and after each.

/** What a ready-made hero is given beyond the class's own gear. It is not in the book. */
const GIFT = { item: 'healing-potion', name: 'Healing Potion', count: 1 };

/** Makes heroes who are ready to play. If they replace a party that has all died, that one sits out. */
export function* recruit(start: Scene, recruits: Record<string, HeroPlan>): Rolling<Scene> {
  let scene = start;
  if (living(start, heroIds(start)).length === 0)
    for (const id of ownHeroIds(start)) scene = change(scene, id, { benched: true });
  for (const [id, plan] of Object.entries(recruits)) {
    scene = yield* asPart(rolledByApp(createHero(scene, id, plan)));
    const hero = withCarried(heroOf(scene, id), GIFT);
    const [better] = bestInPack(scene.book, hero) ?? [];
    scene = place(scene, id, better ? withEquipped(scene.book, hero, better, true) : hero);
  }
  yield* report({ rolls: [] });
  yield* sayFirst(`${listed(living(scene, heroIds(scene)).map((id) => nameOf(scene, id)))}: good luck.`);
  return scene;
}

/** The Shrine heals and cures for free, and a night at the Tavern brings mana back. */
export function* goToTown(start: Scene): Rolling<Scene> {
  const marks: Mark[] = [{ do: 'rest' }, ...AILMENTS.map((ailment): Mark => ({ do: 'cure', ailment }))];
  const impact: Impact = { name: 'A rest in town', origin: 'table', topic: 'town/shrine', marks };
  const rested = living(start, presentGrantees(start));
  const scene = yield* asPart(deliverToEach(start, rested, impact));
  yield* report({ headline: 'In town', topic: 'town/overview' });
  yield* sayFirst(
    rested.length > 0 ? 'The living are rested, healed and cured.' : 'The dead are carried to the Shrine.',
  );
  return changeFight(scene, { inTown: true });
}
