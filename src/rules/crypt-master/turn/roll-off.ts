// Ruling 6: ties in the order are settled by dice.

import { listed } from '../../basics';
import { type Rolling, roll } from '../../dice/rolling';
import { aside } from '../../results/telling';
import { givenName } from '../queries';
import { changeFight, foeAt, foeIds, nameOf, type Scene } from '../scene/scene';
import { tiedGroups } from './order';

const ROLL_OFF_DIE = 20;
/** After this many equal rolls in a row, whoever joined first goes first. */
const MOST_ROLL_OFFS = 8;

/** One die serves a whole kind of foe, which is named unless it has only one member. */
function rollerName(scene: Scene, id: string): string {
  const foe = foeAt(scene, id);
  if (!foe) return nameOf(scene, id);
  const isAlone = foeIds(scene).every((other) => other === id || foeAt(scene, other)?.kindId !== foe.kindId);
  return (isAlone && givenName(foe)) || foe.kind.name;
}

export function* rollOff(start: Scene): Rolling<Scene> {
  let scene = start;
  for (let pass = 0; pass < MOST_ROLL_OFFS && tiedGroups(scene).size > 0; pass++) {
    const accounts: string[] = [];
    for (const [group, id] of tiedGroups(scene)) {
      const name = rollerName(scene, id);
      const { total } = yield* roll(`roll-off/${group}`, 1, ROLL_OFF_DIE, `Roll-off for ${name}`, {
        hint: 'The highest goes first',
      });
      const { rollOffs } = scene.fight;
      const rolls = [...(rollOffs.find((each) => each.group === group)?.rolls ?? []), total];
      scene = changeFight(scene, { rollOffs: [...rollOffs.filter((each) => each.group !== group), { group, rolls }] });
      accounts.push(`${name} ${total}`);
    }
    yield* aside(`Roll-off for a tie: ${listed(accounts)}.`);
  }
  return scene;
}
