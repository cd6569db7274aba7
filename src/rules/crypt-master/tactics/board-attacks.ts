// What a creature that the app plays attacks with on the board, and from where.

import { areaAt, caughtIn, isInSight, rectanglesOf, sizeOfArea } from '../board/areas';
import { placeOn, squareAt } from '../board/field';
import { powerReach, type Reach, strikeReach } from '../board/reach';
import type { Square } from '../model/board';
import type { Spell } from '../model/content';
import { isPlaced } from '../model/content';
import type { CreatureId } from '../model/creature';
import { hitPointsLeft } from '../queries/stats';
import { creatureOf } from '../scene/scene';
import { distantStand, type Mover, nearestStand, pathOf, type Stand } from './footwork';
import { assault, harms, type Intent, type Picker, spellsReady } from './intent';

/** The squares that catch most of its quarry, if that is two or more, and nobody else. */
function bestArea({ scene, field, id, at }: Mover, spell: Spell, quarry: readonly CreatureId[]): Square[] | undefined {
  const { area = 'joined' } = spell;
  const { mana } = creatureOf(scene, id);
  let [best, most]: [Square[] | undefined, number] = [undefined, 1];
  for (const target of quarry.filter((each) => placeOn(scene, each) >= 0)) {
    for (const sides of area === 'rectangle' ? rectanglesOf(spell) : [undefined]) {
      const squares = areaAt(field, area, squareAt(field, at), squareAt(field, placeOn(scene, target)), sides);
      const caught = caughtIn(field, squares);
      const isBetter = caught.length > most && caught.every((each) => quarry.includes(each));
      if (isBetter && (sizeOfArea(spell, squares)?.mana ?? 0) <= mana && isInSight(scene, field, id, spell, squares))
        [best, most] = [squares, caught.length];
    }
  }
  return best;
}

/** Chooses the square to attack from. */
export type Closer = (mover: Mover, quarry: readonly CreatureId[], reach: Reach) => Stand | undefined;

export function strikeFrom(mover: Mover, { at, targets }: Stand, pick: Picker, spell?: [string, Spell]): Intent {
  return { ...assault(mover.id, pick(targets), targets, pick, spell), path: pathOf(mover, at) };
}

/** An area that catches several, or else its best spell that finds a target, or else its weapon. Nothing, if nobody can be reached in this turn. */
export function attackOnBoard(
  mover: Mover,
  quarry: readonly CreatureId[],
  pick: Picker,
  close: Closer = nearestStand,
  far: Closer = distantStand,
): Intent | undefined {
  const { scene, id } = mover;
  const spells = spellsReady(scene, id);
  const openTo = (spell: Spell): CreatureId[] => quarry.filter((each) => harms(spell, scene.creatures.get(each)));
  for (const [key, spell] of spells) {
    const squares = isPlaced(spell) ? bestArea(mover, spell, openTo(spell)) : undefined;
    if (squares) return { command: { on: 'creature', actor: id, type: 'cast', spell: key, squares } };
  }
  for (const entry of spells) {
    const stand = entry[1].area ? undefined : far(mover, openTo(entry[1]), powerReach(entry[1], true));
    if (stand) return strikeFrom(mover, stand, pick, entry);
  }
  const reach = strikeReach(scene, id);
  const stand = (reach.ranged ? far : close)(mover, quarry, reach);
  return stand && strikeFrom(mover, stand, pick);
}

/** Goes round for the weakest that it can reach. */
export const goRound: Closer = (mover, quarry, reach) => {
  const left = (id: CreatureId): number => (mover.scene.creatures.has(id) ? hitPointsLeft(mover.scene, id) : Infinity);
  for (const target of quarry.toSorted((a, b) => left(a) - left(b))) {
    const stand = nearestStand(mover, [target], reach);
    if (stand) return stand;
  }
  return undefined;
};
