import { listed } from '../../basics';
import { forbid, type Rolling, refuse, roll } from '../../dice/rolling';
import { deedsText } from '../../results/event-words';
import { aside, asPart, eventsSoFar, happened, report, say, sayFirst, send } from '../../results/telling';
import { landGreatBlow, showGreatBlow } from '../commands/actions/great-blow';
import { requireAlive } from '../commands/changes/health';
import { rollMove } from '../commands/changes/moving';
import { beginTurn, nextTurn } from '../commands/changes/ticker';
import { giveUpFight } from '../commands/fight/foes-leaving';
import { doJob } from '../commands/fight/jobs';
import { deliver } from '../commands/impacts/deliver';
import type { CreatureCommand, CreatureId, Impact, Turn, TurnRef } from '../model';
import { AFFLICTED, NO_FIGHT } from '../model';
import { enemiesStanding, givenName, groupName, headlineName, isAtJob, isDead, isRouted } from '../queries';
import {
  appPlaysFoes,
  change,
  changeFight,
  foeAt,
  foeIds,
  guestAt,
  heroOf,
  isEnemy,
  isHere,
  nameOf,
  type Scene,
  subjectOf,
} from '../scene/scene';
import { quarryOf } from '../tactics/foes';
import { publicMoveDice } from '../wording/ticker-text';
import { hasRun, withTurnSent, withTurnsLevel } from './linked';
import { decidersOf, groupLedBy, nextUp, tiedGroups } from './order';
import {
  hasOwnClock,
  hasTheTurn,
  hindranceOf,
  holdersOf,
  isSpent,
  thisTurnOf,
  turnHolderName,
  turnId,
  waitingIn,
  withThisTurn,
} from './state';
import { requireAnswered } from './waiting';

// Ruling 6: ties in the order are settled by dice.

const ROLL_OFF_DIE = 20;
/** After this many equal rolls in a row, whoever joined first goes first. */
const MOST_ROLL_OFFS = 8;

/** One die serves a whole kind of foe, which is named unless it has only one member. */
function rollerName(scene: Scene, id: string): string {
  const foe = foeAt(scene, id);
  if (!foe) return nameOf(scene, id);
  const isAlone = foeIds(scene).every((other) => other === id || foeAt(scene, other)?.kindId !== foe.kindId);
  return (isAlone && givenName(foe)) || foe.kind.name;
}

export function* rollOff(start: Scene): Rolling<Scene> {
  let scene = start;
  for (let pass = 0; pass < MOST_ROLL_OFFS && tiedGroups(scene).size > 0; pass++) {
    const accounts: string[] = [];
    for (const [group, id] of tiedGroups(scene)) {
      const name = rollerName(scene, id);
      const hint = 'The highest goes first';
      const { total } = yield* roll(`roll-off/${group}`, 1, ROLL_OFF_DIE, `Roll-off for ${name}`, { hint });
      const { rollOffs } = scene.fight;
      const rolls = [...(rollOffs.find((each) => each.group === group)?.rolls ?? []), total];
      scene = changeFight(scene, { rollOffs: [...rollOffs.filter((each) => each.group !== group), { group, rolls }] });
      accounts.push(`${name} ${total}`);
    }
    yield* aside(`Roll-off for a tie: ${listed(accounts)}.`);
  }
  return scene;
}

// Passing the turn. Play, the Table, linked phones and the simulator all come here.

function* rollMoves(start: Scene, ids: readonly string[]): Rolling<Scene> {
  const movers = ids.filter((id) => !hindranceOf(start, id, 'move'));
  const moves: string[] = [];
  let scene = start;
  for (const id of movers) {
    const [after, squares] = yield* rollMove(scene, id, true);
    moves.push(`${squares ?? publicMoveDice(scene, id)}`);
    scene = after;
  }
  if (start.fight.board) return scene;
  if (movers.length === 1) yield* say(`${groupName(scene, movers)} moves ${moves[0]}.`);
  else if (movers.length > 1) {
    const who = movers.length === ids.length ? 'They' : groupName(scene, movers);
    yield* say(`${who} move ${new Set(moves).size === 1 ? `${moves[0]} each` : listed(moves)}.`);
  }
  return scene;
}

/** Each foe's own clock runs (ruling 55), the routed flee (ruling 61), and the rest are given their moves. */
function* beginFoesTurn(start: Scene, ids: readonly string[]): Rolling<Scene> {
  let scene = start;
  for (const id of ids) scene = yield* beginTurn(scene, id);
  const who = ids.some((id) => isEnemy(start, id)) ? 'The foes' : 'The allies';
  if (ids.length > 1) yield* report({ who, headline: `${who}’ turn`, total: undefined, tone: 'plain' });
  // When the app plays them, their great blows and jobs are a part of that.
  for (const id of appPlaysFoes(scene) ? [] : ids) {
    const earlier = (yield* eventsSoFar()).length;
    scene = yield* landGreatBlow(scene, id);
    if (isAtJob(scene, id)) scene = yield* doJob(scene, id);
    for (const line of deedsText((yield* eventsSoFar()).slice(earlier))) yield* sayFirst(line);
  }
  // On the board they must first get to an exit.
  const routed = ids.filter((id) => !start.fight.board && isRouted(scene, id));
  for (const id of routed) scene = yield* giveUpFight(scene, id, 'fled');
  return yield* rollMoves(scene, holdersOf(scene));
}

/** A hero's turn is an impact, so it reaches the hero on any phone. */
function* beginHerosTurn(start: Scene, id: string): Rolling<Scene> {
  const ailing = guestAt(start, id)?.ailments?.map((ailment) => AFFLICTED[ailment]) ?? [];
  if (ailing.length > 0) yield* say(`${nameOf(start, id)} is ${listed(ailing)}.`);
  const [scene, turn] = start.remote.has(id) ? withTurnSent(start, id) : [start];
  const impact: Impact = { name: 'Next turn', origin: 'table', topic: 'rule/turns', marks: [{ do: 'turn', turn }] };
  return yield* deliver(scene, { to: id, impact });
}

/** The next turn in the order begins, or else that of `first`, with every roll that is due. */
export function* passTurn(start: Scene, first?: string): Rolling<Scene> {
  let begun = start.fight.round === 0 ? withTurnsLevel(start) : start;
  for (const id of holdersOf(start))
    if (foeAt(start, id)?.kind.greatBlow) begun = yield* showGreatBlow(begun, id, quarryOf(begun, id));
  // Ties are settled as a round opens, so that a round's order holds while it is played.
  const ordered = nextUp(begun)?.newRound ? yield* rollOff(begun) : begun;
  const next = nextUp(ordered) ?? (yield* refuse('Nobody in the fight can take a turn.'));
  const id = first ?? next.id;
  const round = ordered.fight.round + Number(next.newRound);
  const { acted, late } = next.newRound ? NO_FIGHT : ordered.fight;
  const holders = first ? [id] : groupLedBy(ordered, id, acted);
  const name = `${ordered.fight.serial ?? ''}/${round}/${acted.length}/${id}`;
  const turn: Turn = { id: name, holders, reached: decidersOf(ordered, next.id) };
  const scene = changeFight(ordered, { round, turn, acted: [...acted, ...holders], late });
  yield* report({ who: turnHolderName(scene), headline: `${headlineName(scene, id)}’s turn` });
  // On the board, the turn may be passing as a part of a blow, and the header has the round.
  if (next.newRound && !scene.fight.board) yield* aside(`Round ${round} begins.`);
  return yield* foeAt(scene, id) ? beginFoesTurn(scene, holders) : beginHerosTurn(scene, id);
}

/** Ends the turn named by `ends`. Only the host passes the turn, so a player's phone asks it to. */
export function* endTurn(scene: Scene, ends = turnId(scene), spent?: true): Rolling<Scene> {
  yield* report({ what: 'Next turn', topic: 'rule/initiative' });
  if (ends !== turnId(scene)) yield* refuse('That turn has already been passed.');
  const [holder = ''] = holdersOf(scene);
  yield* requireAnswered(scene, foeAt(scene, holder) ? undefined : holder);
  if (!scene.host) return yield* passTurn(scene);
  yield* report({ what: 'End turn', headline: 'Turn ended' });
  yield* happened({ type: 'ended-turn', who: subjectOf(scene, holder) });
  yield* send({ command: { on: 'fight', type: 'next-turn', ends, spent }, words: 'Tell the host: next turn.' });
  return scene;
}

/** On the board, a turn ends itself when an action or a move leaves nothing of it. */
export function* endIfSpent(before: Scene, after: Scene, command: CreatureCommand): Rolling<Scene> {
  const { actor: id } = command;
  const [was, now] = [thisTurnOf(before, id), thisTurnOf(after, id)];
  const tookTime = now.actions < was.actions || (now.walked && !was.walked);
  if (!tookTime || turnId(before) !== turnId(after) || !hasTheTurn(after, id) || enemiesStanding(after) === 0)
    return after;
  const stays = 'stays' in command && command.stays && !isDead(after, command.target ?? '');
  const scene = stays ? withThisTurn(after, id, { walked: true }) : after;
  const isOver = holdersOf(scene).every((each) => isSpent(scene, each)) && waitingIn(scene).length === 0;
  return isOver && nextUp(scene) ? yield* asPart(endTurn(scene, turnId(scene), true)) : scene;
}

/** A hero's Next turn. On a player's phone at a live table, it never skips anyone else's. */
export function* takeNextTurn(scene: Scene, id: CreatureId, ends?: string): Rolling<Scene> {
  if (hasOwnClock(scene, id)) return yield* nextTurn(scene, id);
  const [holder] = holdersOf(scene);
  const isAnothers = scene.host && holder && ![holder, nextUp(scene)?.id ?? ''].some((each) => isHere(scene, each));
  yield* report({ what: 'Next turn' });
  if (isAnothers) yield* forbid(`It is ${nameOf(scene, holder)}’s turn, and yours is not next.`);
  return yield* endTurn(scene, ends);
}

export function* startTurn(scene: Scene, id: CreatureId, turn: TurnRef): Rolling<Scene> {
  yield* report({ what: 'Start turn', headline: `${headlineName(scene, id)}’s turn`, topic: 'rule/turns' });
  if (hasRun(heroOf(scene, id), turn)) yield* refuse('That turn has already started.');
  yield* requireAlive(scene, id);
  return yield* beginTurn(change(scene, id, { lastTurn: turn }), id);
}
