import { type Answer, sidesOf } from '../../dice/requests';
import type { Die } from '../../dice/seeded-dice';
import { squareAt } from '../board/field';
import { performForParty } from '../commands/no-gm/party-rules';
import { perform } from '../commands/perform';
import type { CreatureCommand, FightCommand, PartyCommand } from '../model';
import type { Scene } from '../scene/scene';
import type { Intent } from '../tactics/intent';

/**
 * The scene after a command, or `undefined` if the rules refuse it. It runs the same rule as `resolve` does, but nobody
 * reads the result, so it writes none.
 */
export function played(
  scene: Scene,
  command: CreatureCommand | FightCommand | PartyCommand,
  die: Die,
  choose?: Intent['answer'],
): Scene | undefined {
  const rule = command.on === 'party' ? performForParty(scene, command) : perform(scene, command);
  // The foes pick their targets by the action's seed.
  const seed = command.on === 'party' ? `${die(2 ** 30)}/` : '';
  let made = 0;
  let next = rule.next();
  while (!next.done) {
    const asked = next.value;
    let answer: Answer | undefined;
    if (asked.kind === 'refusal') return undefined;
    if (asked.kind === 'choice') answer = { chosen: choose?.(asked) ?? asked.options.slice(0, 1).map(({ id }) => id) };
    else if (asked.kind === 'fresh-id') answer = { chosen: [`${seed}${made++}`] };
    else if (asked.kind === 'dice' || asked.kind === 'combat') {
      const faces: number[] = [];
      while (faces.length < asked.count) faces.push(die(sidesOf(asked)));
      answer = { faces };
    }
    next = rule.next(answer);
  }
  return next.value;
}

/** The scene after an intent is carried out. One that the rules refuse changes nothing. */
export function actedOn(start: Scene, actor: string, { path, command, answer }: Intent, die: Die): Scene {
  const [end, { board }] = [path?.at(-1), start.fight];
  const walk =
    board && end !== undefined && ({ on: 'creature', actor, type: 'walk', to: squareAt(board.layout, end) } as const);
  const scene = (walk && played(start, walk, die)) || start;
  return (command && played(scene, command, die, answer)) ?? scene;
}
