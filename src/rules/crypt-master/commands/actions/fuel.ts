// Ruling 62: a Lamp is sold full, and each later quest uses one Lamp Oil.

import { forbid, type Rolling } from '../../../dice/rolling';
import { aside } from '../../../results/telling';
import type { Carried, CreatureId } from '../../model';
import { questOf } from '../../queries';
import { takeAway } from '../../scene/carrying';
import { change, heroOf, type Scene } from '../../scene/scene';

/** Before using something that burns fuel, or that is fuel: fills the one from the other, if it is dry. */
export function* withFuel(scene: Scene, id: CreatureId, used: string): Rolling<Scene> {
  const { items } = scene.book;
  const hero = heroOf(scene, id);
  const fuel = items.get(used)?.fuel;
  if (!fuel && ![...items.values()].some((each) => each.fuel === used)) return scene;
  const quest = questOf(hero).number;
  const isDry = ({ filledFor = quest }: Carried): boolean => filledFor !== quest;
  const lamp = hero.gear.find((each) =>
    fuel ? each.item === used : items.get(each.item)?.fuel === used && isDry(each),
  );
  if (!lamp) yield* forbid(`${hero.name} carries nothing that needs filling.`);
  const filled = change(scene, id, {
    gear: hero.gear.map((each) => (each === lamp ? { ...each, filledFor: quest } : each)),
  });
  if (!lamp || !fuel || !isDry(lamp)) return filled;
  const name = items.get(fuel)?.name;
  if (!hero.gear.some(({ item }) => item === fuel)) {
    yield* forbid(`The ${lamp.name} is dry, and needs ${name}.`);
    return filled;
  }
  yield* aside(`It takes one ${name}.`);
  return takeAway(filled, id, fuel);
}
