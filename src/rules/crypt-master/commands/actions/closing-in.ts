import { forbid, type Rolling, refuse } from '../../../dice/rolling';
import { areaAt, caughtIn, isInSight, type Squares, whyMisplaced } from '../../board/areas';
import {
  type Field,
  fieldOf,
  hasFlag,
  ICE,
  iceAimedAt,
  iceTarget,
  indexOf,
  NO_MAGIC,
  placeOn,
  SANCTUARY,
  squareAt,
  threatenedOn,
} from '../../board/field';
import { effortTo, isSafe, pathTo } from '../../board/moves';
import { inReach, type Mover, moverOf, type Reach, reaches, standToReach } from '../../board/reach';
import { type Aim, candidatesFor, enemiesOf } from '../../forecasts/targets';
import { cheapest, minus } from '../../map/squares';
import { type CreatureId, type FeatureView, type Ids, isPlaced, type Spell } from '../../model';
import { enemiesStanding, isDead } from '../../queries';
import { foeAt, nameOf, type Scene } from '../../scene';
import { hindranceOf } from '../../turn/state';
import { takeAim } from '../powers/aim';
import { walkAlong } from './walking';

// A spell's squares on the screen's board, and whom they catch.

export interface Covered {
  targets: Ids;
  squares?: Squares;
}

/** Those of `ids` on whom magic works. It is refused if there are none. */
export function* openToMagic(scene: Scene, field: Field, ids: Ids): Rolling<Ids> {
  const open = ids.filter((id) => placeOn(scene, id) < 0 || !hasFlag(field, placeOn(scene, id), NO_MAGIC));
  if (open.length === 0 && ids[0]) yield* forbid(`No magic works where ${nameOf(scene, ids[0])} stands.`);
  return open.length > 0 ? open : ids;
}

export function* cover(scene: Scene, field: Field, id: CreatureId, spell: Spell, chosen?: Squares): Rolling<Covered> {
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

// Whom an attack or a power reaches is one question. The board answers it, and with miniatures the table does.

export interface Aiming {
  aim: Aim;
  reach: Reach;
  what: string;
  odds?: (id: CreatureId) => string;
  /** Without one, it asks. */
  named?: string;
}

function whyOutOfReach({ scene, field, id }: Mover, { barredBy, adjacent }: Reach, target?: string): string {
  for (const each of target ? [id, target] : [id]) {
    if (hasFlag(field, placeOn(scene, each), barredBy & SANCTUARY))
      return `${nameOf(scene, each)} is in a Sanctuary, where nobody fights.`;
    if (hasFlag(field, placeOn(scene, each), barredBy & NO_MAGIC))
      return `No magic works where ${nameOf(scene, each)} stands.`;
  }
  const near = adjacent ? '' : ', or too near to shoot';
  return target ? `${nameOf(scene, target) || 'That'} is out of reach or out of sight${near}.` : 'No foe is in reach.';
}

function* requireThere(scene: Scene, id: CreatureId, aim: Aim, named: string): Rolling<void> {
  const field = iceAimedAt(named) && fieldOf(scene);
  if (field ? hasFlag(field, placeOn(scene, named), ICE) : candidatesFor(scene, id, aim).includes(named)) return;
  const state = isDead(scene, named) ? 'dead' : 'not there to be aimed at';
  yield* refuse(`${nameOf(scene, named) || 'That one'} is ${state}.`);
}

/** Also gives whether the walker has got there, and is still able to act. */
function* goTo({ scene, field, id, moves }: Mover, stand: number): Rolling<[Scene, boolean]> {
  const after = yield* walkAlong(scene, field, id, pathTo(moves(), stand));
  return [after, placeOn(after, id) === stand && !hindranceOf(after, id, 'attack')];
}

/**
 * Gives the targets, and the scene once the actor has walked to the nearest safe square that reaches a lone one. If a
 * wall or a trap stops it on the way, there are no targets.
 */
export function* closeIn(scene: Scene, id: CreatureId, aiming: Aiming): Rolling<[Scene, Ids]> {
  const { aim, reach, what, odds, named } = aiming;
  if (named) yield* requireThere(scene, id, aim, named);
  // Ruling 60: a friend need only be in the room, unless the power has a range of its own.
  const mustReach = aim.target === 'ally' ? reach.most !== undefined : aim.target === 'foe' || aim.target === 'foes';
  const field = mustReach ? fieldOf(scene) : undefined;
  if (!field) return [scene, named ? [named] : yield* takeAim(scene, id, aim, what, odds)];
  const mover = moverOf(scene, field, id);

  function* thoseInReach(all: string[]): Rolling<string[]> {
    const meant = aim.target === 'ally' ? all : all.filter((each) => enemiesOf(scene, id).includes(each));
    const near =
      aim.target === 'foes'
        ? meant.filter((each) => reaches(mover.field, reach, mover.at, placeOn(scene, each)))
        : [...inReach(scene, mover.field, id, meant, reach).keys()];
    if (near.length === 0)
      yield* forbid(`${whyOutOfReach(mover, reach)}${aim.target === 'foes' ? ' Move first.' : ''}`);
    return near.length > 0 ? near : all;
  }
  const targets = named ? [named] : yield* takeAim(scene, id, aim, what, odds, thoseInReach);
  const [target = ''] = targets;
  if (targets.length > 1) return [scene, targets];

  const stand = standToReach(mover, target, reach);
  if (stand === undefined && named) yield* forbid(whyOutOfReach(mover, reach, target));
  if (stand === undefined || stand === mover.at) return [scene, targets];
  if (!isSafe(mover.moves(), stand))
    yield* forbid(`The only way to ${nameOf(scene, target) || 'that'} is through a wall of magic or a trap.`);
  if (!foeAt(scene, id) && threatenedOn(scene, field).includes(stand))
    yield* forbid(`That would leave ${nameOf(scene, id)} on a red square, where the blow will fall.`);
  const [after, isThere] = yield* goTo(mover, stand);
  return [after, isThere ? targets : []];
}

/** On the board, a feature is tried from its square or one of the eight around it. In a fight the move must get there. */
export function* walkUpTo(scene: Scene, id: CreatureId, { name, at }: FeatureView): Rolling<[Scene, boolean]> {
  const field = fieldOf(scene);
  if (!field || !at || placeOn(scene, id) < 0) return [scene, true];
  const isBeside = (index: number): boolean => minus(squareAt(field, index), at).every((by) => Math.abs(by) <= 1);
  if (isBeside(placeOn(scene, id))) return [scene, true];
  const mover = moverOf(scene, field, id);
  const moves = mover.moves();
  const stands = moves.ends.filter((end) => isBeside(end) && end !== indexOf(field, at) && isSafe(moves, end));
  const stand = cheapest(stands, (end) => effortTo(moves, end));
  if (stand !== undefined) return yield* goTo(mover, stand);
  if (enemiesStanding(scene) > 0) yield* forbid(`${nameOf(scene, id)} cannot get to “${name}” in this turn.`);
  return [scene, true];
}
