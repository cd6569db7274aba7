import { sidesOf } from '../../../dice/requests';
import { resolve } from '../../../dice/resolve';
import { seededDie } from '../../../dice/seeded-dice';
import { squareAt } from '../../board/field';
import { attemptsIn } from '../../dungeon/attempts';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { enemiesStanding, isDecided } from '../../queries/fight-state';
import { CONCLUDE, FIGHT_AGAIN, leadsIn, READ_NOTES, SEARCH } from '../../tactics/exploring.fixture';
import { heroesAble, heroIntent, rankedFor } from '../../tactics/heroes';
import { turnButtonOf } from '../../turn/button';
import { nextStep } from '../../turn/next-step';
import { canAct, situationOf, waitingIn } from '../../turn/state';
import { perform } from '../perform';
import { performForParty } from './party-rules';

export const ruleOf = (scene, command) => (command.on === 'party' ? performForParty : perform)(scene, command);
export const asked = (scene, type, fields = {}) => ({ on: 'party', type, at: situationOf(scene), ...fields });

function exploring(scene, view, lead) {
  const plain = { [CONCLUDE]: 'conclude', [READ_NOTES]: 'read-notes', [FIGHT_AGAIN]: 'move-on' }[lead];
  if (plain) return asked(scene, plain);
  if (roomHere(view).exits.some(({ id }) => id === lead)) return asked(scene, 'move-on', { exit: lead });
  const attempt = attemptsIn(view).find(({ feature = SEARCH }) => feature === lead);
  const [actor] = rankedFor(scene, heroesAble(scene), attempt);
  return {
    on: 'creature',
    actor,
    ...(lead === SEARCH ? { type: 'task', task: 'search' } : { type: 'try', feature: lead }),
  };
}

export const answering = (scene) => {
  const [{ id, to: actor }] = waitingIn(scene);
  return { on: 'creature', actor, type: 'answer', id };
};

/** What the screen offers, as an intent. A hero fights by the tactics that the odds use. */
export function offered(scene, view, die) {
  const step = nextStep(scene);
  if (step.kind === 'answer') return { command: answering(scene) };
  if (step.kind === 'explore') {
    const leads = leadsIn(scene, view);
    return { command: exploring(scene, view, leads[die(leads.length) - 1]) };
  }
  // The board offers the loot once the last foes have given up, as one that is boxed in cannot run.
  if (step.kind === 'hero' && scene.fight.board && isDecided(scene)) return { command: asked(scene, 'take-loot') };
  const intent = step.kind === 'hero' && canAct(scene, step.id) ? heroIntent(scene, step.id) : {};
  if (intent.path)
    return {
      command: {
        on: 'creature',
        actor: step.id,
        type: 'walk',
        to: squareAt(scene.fight.board.layout, intent.path.at(-1)),
      },
    };
  return intent.command ? intent : turnButtonOf(scene);
}

const MOST_COMMANDS = 3000;

/** Plays adventure `a` with no GM to its ending, by doing only what is offered. Throws if that is refused, or never ends. */
export function playedThrough(start, seed, watch = () => {}) {
  const die = seededDie(seed);
  let [scene, view] = [start, undefined];
  let intent = { command: { on: 'party', type: 'play-adventure', id: 'a' } };
  for (let count = 0; count < MOST_COMMANDS; count++) {
    const answer = (request) =>
      request.kind === 'choice'
        ? { chosen: intent.answer?.(request) ?? [request.options[0].id] }
        : { faces: Array.from({ length: request.count }, () => die(sidesOf(request))) };
    const outcome = resolve(ruleOf(scene, intent.command), answer, { seed: `s${count}-` });
    if (outcome.status !== 'done') throw new Error(`${JSON.stringify(intent.command)}: ${outcome.reason}`);
    const before = scene;
    scene = outcome.state;
    // Most of a fight changes nothing in the view.
    if (
      scene.adventures !== before.adventures ||
      scene.fight.serial !== before.fight.serial ||
      enemiesStanding(scene) !== enemiesStanding(before)
    )
      view = dungeonInPlay(scene);
    watch(scene, view, outcome.report);
    if (view.ending) return { scene, ending: view.ending, count };
    intent = offered(scene, view, die);
  }
  throw new Error(`Stuck at ${JSON.stringify(intent.command)}`);
}
