// What an impact must pass before its marks apply: the target's kind, the GM's verdict, and the target's own check.

import { listed } from '../../../basics';
import { confirm, type Rolling } from '../../../dice/rolling';
import { aside, happened, say } from '../../../results/telling';
import { ALIGNMENTS, CHECK_DIE, type CreatureId, type Impact, isFoe, isHero, type Preconditions } from '../../model';
import { modified, taskCheck } from '../../queries';
import { alignmentOf } from '../../scene/class-and-gear';
import { creatureOf, foeAt, isWithoutGm, nameOf, type Scene, subjectOf } from '../../scene/scene';
import { check, openCheck } from '../changes/checks';

function* isJudged(
  scene: Scene,
  id: CreatureId,
  { is, always }: NonNullable<Preconditions['verdict']>,
): Rolling<boolean> {
  const creature = creatureOf(scene, id);
  if (isFoe(creature) ? always !== undefined && always === creature.kind.type : false) return true;
  if (isHero(creature) && ALIGNMENTS.some((each) => each === is)) return alignmentOf(scene.book, creature) === is;
  return yield* confirm(
    `verdict/${id}`,
    `Does the ${isWithoutGm(scene) ? 'table' : 'GM'} judge ${creature.name} ${is}?`,
  );
}

/** With `open`, the target's check is the headline of the result, and takes the modifier set by hand. */
export function* meetsPreconditions(
  scene: Scene,
  id: CreatureId,
  { name, origin, gates = {} }: Impact,
  open: boolean,
): Rolling<boolean> {
  const { only, verdict, resist, check: needed, task } = gates;
  const who = nameOf(scene, id);
  if (only && !only.some((type) => type === foeAt(scene, id)?.kind.type)) {
    yield* say(`${who} is not ${listed(only, 'or')}, so ${name} has no effect.`);
    return false;
  }
  if (verdict && !(yield* isJudged(scene, id, verdict))) {
    yield* say(`${who} is not ${verdict.is}, and is unharmed.`);
    return false;
  }
  const rolled = open ? openCheck : check;
  if (needed) {
    const { passed, account } = yield* rolled(scene, id, needed, `for ${name}`);
    if (!passed) yield* say(open ? 'Nothing comes of it.' : `It does nothing for ${who} (${account}).`);
    if (!passed) return false;
  }
  const escaping = task ? modified(taskCheck(scene, id, task.id), task.modifier) : resist;
  if (!escaping) return true;

  const { passed, face, account } = yield* rolled(scene, id, escaping, gates.asked ? '' : `against ${name}`);
  // A trap goes off only on a critical failure to disarm it.
  if (task && !passed && scene.book.tasks[task.id].fumbled && face !== CHECK_DIE) {
    yield* say(open ? 'The trap is still set.' : `${who} leaves the trap still set (${account}).`);
    return false;
  }
  if (task && passed) yield* say(scene.book.tasks[task.id].passed);
  if (passed && origin !== 'table')
    yield* happened({ type: 'resisted', who: subjectOf(scene, id), check: open ? undefined : account });
  else if (open) return !passed;
  else if (origin === 'table') yield* say(`${who} ${passed ? 'passes' : 'fails'} (${account}).`);
  // What happens next matters more than the roll.
  else yield* aside(`${who} is caught (${account}).`);
  return !passed;
}
