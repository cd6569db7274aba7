// The app plays the foes whose turn it is, in one action, by their tactics.

import { freshId, type Rolling, refuse, rolledByApp } from '../../dice/rolling';
import { type Die, seededDie } from '../../dice/seeded-dice';
import { deedsHeading, deedsIn, deedsText, packed, totalHeading } from '../../results/event-words';
import { asPart, eventsSoFar, happened, headline, headWith, report, sayFirst } from '../../results/telling';
import { fieldOf, indexOf, placeOn } from '../board/field';
import { landGreatBlow } from '../commands/actions/great-blow';
import { barrierTo, crossWalls, hasZones } from '../commands/actions/miniatures';
import { walkAlong } from '../commands/actions/walking';
import { giveUpFight } from '../commands/fight/foes-leaving';
import { doJob } from '../commands/fight/jobs';
import { sendUndelivered } from '../commands/impacts/deliver';
import { performAction } from '../commands/perform';
import { floorTraps, withBoard } from '../dungeon/room-board';
import type { CreatureId, PartyCommand } from '../model';
import { isAtJob, isDead, living, shownBlow } from '../queries';
import { cached, changeFight, foeAt, placeNow, type Scene, subjectOf } from '../scene';
import { foeIntent } from '../tactics/foes';
import type { Intent } from '../tactics/intent';
import { goesOnAlone, nextStep } from './next-step';
import { passTurn } from './pass';
import { hindranceOf, holdersOf, turnHolderName } from './state';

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

/** With miniatures, the table says whether a wall or a zone is in the way. */
function* playFoeAmongZones(start: Scene, id: CreatureId, intent: Intent): Rolling<Scene> {
  const { command, target } = intent;
  if (!command || !target) return yield* playFoe(start, id, intent);
  const scene = yield* crossWalls(start, id);
  if (hindranceOf(scene, id, 'attack')) return scene;
  const barrier = yield* barrierTo(scene, id, target, command.type === 'cast');
  return yield* playFoe(scene, id, barrier ? { reason: `is stopped by ${barrier}` } : intent);
}

function* playFoe(start: Scene, id: CreatureId, intent: Intent): Rolling<Scene> {
  const { path, command, flees, reason } = intent;
  const field = path && fieldOf(start);
  const scene = field ? yield* walkAlong(start, field, id, path) : start;
  // A wall or a trap may have stopped it on the way.
  if (field && (isDead(scene, id) || placeOn(scene, id) !== path.at(-1))) return scene;
  if (flees) return yield* giveUpFight(scene, id, 'fled', reason);
  const after = command && (yield* asPart(intended(performAction(scene, command), intent)));
  if (!after) yield* happened({ type: 'waited', who: subjectOf(scene, id), reason: reason ?? 'waits' });
  return after ?? scene;
}

/** Targets are picked with no die on show, and the same again if the action is corrected. */
const dieFrom = (text: string): Die =>
  seededDie([...text].reduce((hash, sign) => (Math.imul(hash, 31) + sign.charCodeAt(0)) | 0, 0));

type Orders = Extract<PartyCommand, { type: 'play-foes' }>;

/** Foes know where their own traps are. */
function trapsIn(scene: Scene): number[] {
  const [place, { board }] = [scene.fight.rooms && placeNow(scene), scene.fight];
  return place && board ? floorTraps(place).map(({ at }) => indexOf(board.layout, at)) : [];
}

function* playHolders(start: Scene, { reach = {}, atOnce }: Orders): Rolling<Scene> {
  const { turn } = start.fight;
  const ids = living(start, holdersOf(start)).filter((id) => foeAt(start, id));
  if (!turn || ids.length === 0) return yield* refuse('It is not the turn of any foe.');
  const die = dieFrom(yield* freshId());
  const earlier = (yield* eventsSoFar()).length;
  const play = !start.fight.board && cached(start, hasZones) ? playFoeAmongZones : playFoe;
  let scene = atOnce ? start : { ...start, heroesAnswer: true };
  for (const id of ids) if (shownBlow(scene, id)) scene = yield* landGreatBlow(scene, id);
  for (const id of ids) {
    const position = { inReach: reach[id], inSight: reach[id], traps: trapsIn(scene) };
    scene = yield* isAtJob(scene, id) ? doJob(scene, id) : play(scene, id, foeIntent(scene, id, die, position));
  }
  return changeFight(scene, { turn: { ...turn, deeds: deedsIn((yield* eventsSoFar()).slice(earlier)) } });
}

function* tellDeeds(who: string): Rolling<void> {
  const deeds = deedsIn(yield* eventsSoFar());
  const isBlow = ({ type }: (typeof deeds)[number]): number => Number(type === 'hit' || type === 'great-blow');
  const hitsFirst = deeds.toSorted((a, b) => isBlow(b) - isBlow(a));
  for (const line of packed(deedsText(hitsFirst)).reverse()) yield* sayFirst(line);
  yield* report({ who, what: 'Turn', topic: 'rule/attacking', ...deedsHeading(deeds) });
}

/** Their dice would be a GM's, so the app rolls them. */
export function* playFoes(start: Scene, orders: Orders): Rolling<Scene> {
  const scene = yield* rolledByApp(playHolders(start, orders));
  yield* tellDeeds(turnHolderName(start));
  return scene;
}

/** On the board, the foes' turns play through, up to a hero who can do something or has a blow to answer. */
export function* playOn(start: Scene, orders: Orders): Rolling<Scene> {
  let scene = start;
  while (goesOnAlone(scene) && scene.fight.round <= start.fight.round + 1) {
    const step = nextStep(scene).kind === 'foes' ? rolledByApp(playHolders(scene, orders)) : asPart(passTurn(scene));
    const after = yield* sendUndelivered(yield* step);
    // Whoever has joined the fight needs a square before its turn.
    scene = after.fight.seats === scene.fight.seats ? after : withBoard(after);
  }
  if (scene === start) yield* refuse('It is not the turn of any foe.');
  yield* tellDeeds('The foes');
  if (deedsIn(yield* eventsSoFar()).length === 0) yield* headline(`${turnHolderName(scene)}’s turn`);
  // What their own ailments do to the foes is no part of it.
  else if (orders.atOnce)
    yield* headWith((all) => totalHeading(all.filter((each) => !('by' in each && each.by === 'ticker'))));
  return scene;
}
