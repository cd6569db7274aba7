import { sidesOf } from '../../../dice/requests';
import { resolve } from '../../../dice/resolve';
import { seededDie } from '../../../dice/seeded-dice';
import { attemptsIn } from '../../dungeon/attempts';
import { dungeonInPlay, roomHere } from '../../dungeon/views';
import { situationOf } from '../../dungeon/without-gm';
import { enemiesStanding } from '../../queries/spoils';
import { CONCLUDE, FIGHT_AGAIN, READ_NOTES, SEARCH } from '../../tactics/exploring';
import { heroIntent } from '../../tactics/heroes';
import { heroesAble, promptOf, rankedFor } from '../../turn/next-step';
import { turnId } from '../../turn/order';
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

/** What the screen offers, as an intent. A hero fights by the tactics that the odds use. */
function offered(scene, view, die, hasActed) {
  const prompt = promptOf(scene, view);
  if (prompt.kind === 'hero' && !hasActed) {
    const intent = heroIntent(scene, prompt.id);
    if (intent.command) return { ...intent, isHeros: true };
  }
  const pass = () => ({ on: 'fight', type: 'next-turn', ends: turnId(scene) });
  const command = {
    hero: pass,
    pass,
    foes: () => asked(scene, 'play-foes'),
    defend: () => ({ on: 'party', type: 'take-blow', id: prompt.blow.id }),
    loot: () => asked(scene, 'take-loot'),
    fallen: () => asked(scene, 'conclude'),
    explore: () => exploring(scene, view, prompt.leads[die(prompt.leads.length) - 1]),
  }[prompt.kind]();
  return { command };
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
    // A hero may be unable to act, and then ends the turn.
    if (outcome.status !== 'done' && !intent.isHeros)
      throw new Error(`${JSON.stringify(intent.command)}: ${outcome.reason}`);
    const before = scene;
    scene = outcome.state ?? scene;
    // Most of a fight changes nothing in the view.
    if (
      scene.adventures !== before.adventures ||
      scene.fight.serial !== before.fight.serial ||
      enemiesStanding(scene) !== enemiesStanding(before)
    )
      view = dungeonInPlay(scene);
    watch(scene, view, outcome.report);
    if (view.ending) return { scene, ending: view.ending, count };
    intent = offered(scene, view, die, intent.isHeros);
  }
  throw new Error(`Stuck at ${JSON.stringify(intent.command)}`);
}
