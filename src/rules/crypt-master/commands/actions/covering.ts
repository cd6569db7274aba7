// A spell's squares on the screen's board, and whom they catch.

import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { areaAt, caughtIn, isInSight, whyMisplaced } from '../../board/areas';
import type { Field } from '../../board/field';
import { hasFlag, ICE, iceTarget, indexOf, NO_MAGIC, placeOn, SANCTUARY, squareAt } from '../../board/field';
import { enemiesOf } from '../../forecasts/targets';
import { type CreatureId, isPlaced, type Spell, type Square } from '../../model';
import { foeAt, nameOf, type Scene } from '../../scene/scene';

export interface Covered {
  targets: readonly string[];
  squares?: readonly Square[];
}

/** Those of `ids` on whom magic works. It is refused if there are none. */
export function* openToMagic(scene: Scene, field: Field, ids: readonly string[]): Rolling<readonly string[]> {
  const open = ids.filter((id) => placeOn(scene, id) < 0 || !hasFlag(field, placeOn(scene, id), NO_MAGIC));
  if (open.length === 0 && ids[0]) yield* forbid(`No magic works where ${nameOf(scene, ids[0])} stands.`);
  return open.length > 0 ? open : ids;
}

export function* cover(
  scene: Scene,
  field: Field,
  id: CreatureId,
  spell: Spell,
  chosen?: readonly Square[],
): Rolling<Covered> {
  const { name, area, target, fiery } = spell;
  if (placeOn(scene, id) < 0) yield* refuse(`${nameOf(scene, id)} is not on the board.`);
  const from = squareAt(field, placeOn(scene, id));
  const squares = isPlaced(spell)
    ? (chosen ?? (yield* refuse(`Choose the squares for ${name} on the Table’s board.`)))
    : area === 'around'
      ? areaAt(field, area, from, from)
      : enemiesOf(scene, id).flatMap((foe) =>
          foeAt(scene, foe)?.kind.flies || placeOn(scene, foe) < 0 ? [] : [squareAt(field, placeOn(scene, foe))],
        );
  const isAttack = target === 'foes' || target === 'foe';
  if (isAttack && hasFlag(field, placeOn(scene, id), SANCTUARY))
    yield* forbid(`${nameOf(scene, id)} is in a Sanctuary, where nobody fights.`);
  if (isPlaced(spell)) {
    const why = whyMisplaced(scene, field, id, spell, squares);
    if (why) yield* refuse(why);
    if (!isInSight(scene, field, id, spell, squares)) yield* forbid(`${nameOf(scene, id)} cannot see there.`);
  }
  if (target === 'self') return { targets: [id], squares };
  const ice = squares.flatMap((square) =>
    fiery && hasFlag(field, indexOf(field, square), ICE) ? iceTarget(square) : [],
  );
  const targets = [...caughtIn(field, squares), ...ice];
  return targets.length > 0 ? { targets, squares } : yield* refuse(`${name} would catch nobody.`);
}
