// The app plays the foes whose turn it is, in one action, by their tactics.

import { freshId, type Rolling, refuse } from '../../dice/rolling';
import { type Die, seededDie } from '../../dice/seeded-dice';
import { deedsHeading, deedsIn, deedsText } from '../../results/event-words';
import { packed } from '../../results/lines';
import { asPart, eventsSoFar, happened, report, sayFirst } from '../../results/telling';
import { giveUpFight } from '../commands/fight/foes-leaving';
import { performAction } from '../commands/perform';
import type { CreatureId } from '../model/creature';
import type { PartyCommand } from '../model/party-commands';
import { living } from '../queries/stats';
import { changeFight, foeAt, type Scene, subjectOf } from '../scene/scene';
import { foeIntent } from '../tactics/foes';
import type { Intent } from '../tactics/intent';
import { holdersOf, turnHolderName } from './state';

/** Answers a command's choices as the foe would. Gives nothing if the rules refuse it. */
function* intended(rule: Rolling<Scene>, { answer }: Intent): Rolling<Scene | undefined> {
  let next = rule.next();
  while (!next.done) {
    const step = next.value;
    if (step.kind === 'refusal') return undefined;
    next = rule.next(step.kind === 'choice' && !step.forTarget ? { chosen: answer?.(step) ?? [] } : yield step);
  }
  return next.value;
}

function* playFoe(scene: Scene, id: CreatureId, intent: Intent): Rolling<Scene> {
  const { command, flees, reason = 'waits' } = intent;
  if (flees) return yield* giveUpFight(scene, id, 'fled', reason);
  const after = command && (yield* asPart(intended(performAction(scene, command), intent)));
  if (!after) yield* happened({ type: 'waited', who: subjectOf(scene, id), reason });
  return after ?? scene;
}

/** Targets are picked with no die on show, and the same again if the action is corrected. */
const dieFrom = (text: string): Die =>
  seededDie([...text].reduce((hash, sign) => (Math.imul(hash, 31) + sign.charCodeAt(0)) | 0, 0));

export function* playFoes(
  start: Scene,
  { reach = {}, atOnce }: Extract<PartyCommand, { type: 'play-foes' }>,
): Rolling<Scene> {
  const { turn } = start.fight;
  const ids = living(start, holdersOf(start)).filter((id) => foeAt(start, id));
  if (!turn || ids.length === 0) return yield* refuse('It is not the turn of any foe.');
  const die = dieFrom(yield* freshId());
  let scene = atOnce ? start : { ...start, heroesAnswer: true };
  for (const id of ids)
    scene = yield* playFoe(scene, id, foeIntent(scene, id, die, { inReach: reach[id], inSight: reach[id] }));
  const deeds = deedsIn(yield* eventsSoFar());
  for (const line of packed(deedsText(deeds)).reverse()) yield* sayFirst(line);
  yield* report({ who: turnHolderName(start), what: 'Turn', topic: 'rule/attacking', ...deedsHeading(deeds) });
  return changeFight(scene, { turn: { ...turn, deeds } });
}
