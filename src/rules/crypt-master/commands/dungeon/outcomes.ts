// What a feature does once it is known how the attempt went.

import type { Rolling } from '../../../dice/rolling';
import { toneHeading, totalHeading } from '../../../results/event-words';
import { asPart, eventsSoFar, headWith, report, say } from '../../../results/telling';
import type { Outcome } from '../../model/adventure';
import { PROSE_LENGTH } from '../../model/content';
import type { CreatureId } from '../../model/creature';
import type { Treasure } from '../../model/encounter';
import type { Cause, Mark, Tried } from '../../model/impact';
import { ELSEWHERE } from '../../model/vocabulary';
import { hoardOf, sharersOf } from '../../queries/spoils';
import { isDead, living } from '../../queries/stats';
import { carrierFor, dealtOut } from '../../queries/takers';
import { creatureFor, note, withDarkness } from '../../scene/runs';
import { change, foeAt, isInFight, nameOf, type Scene } from '../../scene/scene';
import { fightersOf } from '../../turn/order';
import { passTurn } from '../../turn/pass';
import { rout } from '../fight/combatants';
import { reveal } from '../fight/foes';
import { pay } from '../fight/loot';
import { deliverToEach } from '../impacts/deliver';
import { runSteps } from '../powers/steps';
import { endAdventure } from './endings';

/** The adventure and room that it happens in, what brought it about, and who tried. */
export interface Occasion {
  key: string;
  room: string;
  cause: Cause;
  by?: CreatureId;
  /** How their roll went, if they made one. */
  tried?: Tried;
}

export const livingParty = (scene: Scene): string[] => living(scene, fightersOf(scene));

export const markAll = (scene: Scene, ids: readonly string[], cause: Cause, mark: Mark): Rolling<Scene> =>
  deliverToEach(scene, ids, { ...cause, marks: [mark] });

/** The story is the result on this phone, and goes to the linked phone of whoever tried. */
export function* tell(scene: Scene, { cause, by = '', tried }: Occasion, text: string): Rolling<Scene> {
  yield* say(text);
  return yield* markAll(scene, scene.remote.has(by) ? [by] : [], cause, {
    do: 'story',
    tried,
    text: [...text].slice(0, PROSE_LENGTH).join(''),
  });
}

const onTable = (scene: Scene, key: string, foes: readonly string[] = []): CreatureId[] =>
  foes.flatMap((foe) => creatureFor(scene, key, foe) ?? []).filter((id) => !isDead(scene, id));

/** Features, exits and foes become known. A foe that is on the Table joins the fight. */
export function* uncover(start: Scene, key: string, ids: readonly string[] = []): Rolling<Scene> {
  let scene = note(start, key, 'found', ids);
  for (const id of onTable(start, key, ids).filter((each) => foeAt(start, each)?.lurking)) {
    yield* say(`${nameOf(scene, id)} joins the fight.`);
    scene = yield* asPart(reveal(scene, id));
  }
  return scene;
}

/** Gold and EXP are shared. Items go to whoever tried or, failing that, round the living. */
function* takeTreasure(scene: Scene, { cause, by = '' }: Occasion, { gold, exp, items }: Treasure): Rolling<Scene> {
  const sharers = sharersOf(scene);
  const finder = sharers.find((id) => carrierFor(scene, id) === by && !isDead(scene, by));
  const dealt = dealtOut(scene, items, finder ? [finder] : sharers);
  return yield* pay(scene, { slain: [], hoards: [hoardOf(cause.name, gold)], exp, items: dealt, sharers }, cause);
}

function* changeFoes(start: Scene, { key, by = '' }: Occasion, outcome: Outcome): Rolling<Scene> {
  const { reveals, yields = [], delays, first } = outcome;
  let scene = yield* uncover(start, key, reveals);
  for (const id of onTable(scene, key, delays)) {
    yield* say(`${nameOf(scene, id)} will miss the next turn.`);
    scene = change(scene, id, { delayed: true });
  }
  for (const id of onTable(scene, key, yields).filter((each) => isInFight(scene, each)))
    scene = yield* asPart(rout(scene, id, 'yield'));
  scene = note(
    scene,
    key,
    'gone',
    yields.filter((foe) => !creatureFor(scene, key, foe)),
  );
  const striker = first === 'foe' ? onTable(scene, key, reveals)[0] : first && by;
  if (!striker || !isInFight(scene, striker) || isDead(scene, striker)) return scene;
  yield* say(`${nameOf(scene, striker)} strikes first.`);
  return yield* asPart(passTurn(scene, striker));
}

export function* applyOutcome(start: Scene, occasion: Occasion, outcome: Outcome = {}): Rolling<Scene> {
  const { key, room, cause, by } = occasion;
  const { text, steps = [], everyone, treasure, rest, lights, opens = [], closes = [], ending } = outcome;
  let scene = text ? yield* tell(start, occasion, text) : start;
  scene = note(note(scene, key, 'unlocked', opens), key, 'closed', closes);
  if (lights) scene = withDarkness(note(scene, key, 'lit', [room]));
  const party = livingParty(scene).length > 0 ? livingParty(scene) : [ELSEWHERE];
  if (steps.length > 0) {
    scene = yield* runSteps(scene, steps, { ...cause, targets: everyone ? party : [by ?? ELSEWHERE] });
    yield* headWith(totalHeading);
    if (toneHeading(yield* eventsSoFar()).tone === 'bad') yield* report({ tone: 'bad' });
  }
  if (rest) scene = yield* markAll(scene, party, cause, { do: 'rest', heal: rest.heal });
  if (treasure) scene = yield* takeTreasure(scene, occasion, treasure);
  scene = yield* changeFoes(scene, occasion, outcome);
  return ending ? yield* endAdventure(scene, ending) : scene;
}
