import { signed, span } from '../../../basics';
import { type Rolling, roll, skippable } from '../../../dice/rolling';
import { aside, say } from '../../../results/telling';
import { type CreatureId, MOVE_DIE, MOVE_ROLL } from '../../model';
import { endText, statOf } from '../../queries';
import { appPlaysFoes, change, creatureOf, foeAt, isVeiled, nameOf, type Scene } from '../../scene';
import { withThisTurn } from '../../turn/state';
import { moveRollsOf } from '../../wording/ticker-text';

/** Effects that count movement rolls lose one. */
function* spendCharges(scene: Scene, id: CreatureId): Rolling<Scene> {
  const { effects } = creatureOf(scene, id);
  if (effects.every(({ moves }) => moves === undefined)) return scene;
  const counting = effects.map((effect) => (effect.moves ? { ...effect, moves: effect.moves - 1 } : effect));
  for (const effect of counting) if (effect.moves === 0) yield* say(`${endText(effect)}.`);
  return change(scene, id, { effects: counting.filter(({ moves }) => moves !== 0) });
}

/** Gives the squares too. With real dice and `unasked`, the die is read at the table and never entered, so there are none. */
export function* rollMove(start: Scene, id: CreatureId, unasked: boolean): Rolling<[Scene, number | undefined]> {
  const isFoe = foeAt(start, id) !== undefined;
  const rolls = moveRollsOf(start, id);
  let squares: number | undefined;
  let scene = start;
  for (const nth of span(1, rolls)) {
    const bonus = statOf(scene, id, 'Move');
    const purpose = rolls > 1 ? `Movement roll ${nth} of ${rolls}` : 'Movement';
    const rolling = isFoe
      ? roll(`${MOVE_ROLL}/${id}`, 1, MOVE_DIE, `${purpose} for ${nameOf(scene, id)}`)
      : roll(MOVE_ROLL, 1, MOVE_DIE, purpose);
    const rolled = yield* unasked ? skippable(rolling, { unasked, byApp: isFoe && appPlaysFoes(scene) }) : rolling;
    // On the board, a move that nobody has rolled is still to be rolled.
    if (!rolled && scene.fight.board) return [start, undefined];
    if (rolled) {
      squares = (squares ?? 0) + Math.max(0, rolled.total + bonus);
      const die = scene.fight.board ? `${nameOf(scene, id)}’s move: ${rolled.total}` : `Rolled ${rolled.total}`;
      // The board says how far, so the die needs words only where it is not the whole of that.
      if ((bonus && !isFoe) || !scene.fight.board)
        yield* aside(`${die}${bonus && !isVeiled(scene, id) ? `, Move ${signed(bonus)}` : ''}.`);
    }
    scene = yield* spendCharges(scene, id);
  }
  return [withThisTurn(scene, id, { moved: true, squares }), squares];
}
