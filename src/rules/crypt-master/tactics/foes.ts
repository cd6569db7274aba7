// How foes behave when the app plays them, for the odds and at a table with no GM alike.

import type { Die } from '../../dice/seeded-dice';
import { fieldOf, placeOn } from '../board/field';
import { isSafe } from '../board/moves';
import { type Mover, moverOf, powerReach, reaches, sees, strikeReach } from '../board/reach';
import { alliesOf, enemiesOf, sideOf } from '../forecasts/targets';
import { cheapest } from '../map/squares';
import type { CreatureId, Foe, Ids } from '../model';
import { isAtJob, isCalm, isDead, isRouted, living, peaceOf, stagesOver } from '../queries';
import { foeAt, isEnemy, looseGearOf, type Scene } from '../scene';
import { hindranceOf, thisTurnOf } from '../turn/state';
import { advance, apart, attackOnBoard, flight, goRound, nearestStand, pathOf, strikeFrom } from './footwork';
import { assault, bestSpell, type Intent, type Picker } from './intent';

// How a boss and its guards stand on the board.

const fellowsOf = (scene: Scene, id: CreatureId, test: (foe: Foe) => unknown): CreatureId[] =>
  living(scene, sideOf(scene, isEnemy(scene, id))).filter((each) => {
    const foe = foeAt(scene, each);
    return foe && each !== id && test(foe);
  });

/** In its first stage, a boss whose great blow is a line leaves the fighting to its guards. */
const keepsBack = (scene: Scene, id: CreatureId, { kind: { greatBlow } }: Foe): boolean =>
  greatBlow?.area === 'line' &&
  stagesOver(scene, id) === 0 &&
  fellowsOf(scene, id, ({ kind }) => kind.guard).length > 0;

/** In squares along rows and columns. */
const NEAR_ITS_BOSS = 2;

/** The square near its boss from which a guard can strike, and which hides that boss from most of its quarry. */
function postOf(mover: Mover, quarry: Ids): number | undefined {
  const { scene, field, id, at } = mover;
  const boss = placeOn(scene, fellowsOf(scene, id, (foe) => foe.boss)[0] ?? '');
  if (boss < 0) return undefined;
  const [moves, reach, places] = [mover.moves(), strikeReach(scene, id), quarry.map((each) => placeOn(scene, each))];
  const watchers = places.filter((place) => sees(field, place, boss, id));
  const worth = (post: number): number => {
    const posted = { ...field, pieces: field.pieces.with(post, 'guard') };
    const hidden = watchers.filter((place) => !sees(posted, place, boss, id)).length;
    const strikes = places.some((place) => reaches(field, reach, post, place, id));
    return 20 * hidden + 30 * Number(strikes) - Math.min(...places.map((place) => apart(field, post, place)));
  };
  const near = [at, ...moves.ends.filter((end) => isSafe(moves, end))].filter(
    (post) => apart(field, post, boss) <= NEAR_ITS_BOSS,
  );
  return cheapest(near, (post) => -worth(post));
}

export const FOE_TACTICS =
  'Foes strike heroes at random or, on the board, go for the nearest, while quick animals go round for the weakest and archers and casters keep their distance. Guards keep between the heroes and their boss, who stops backing away once alone. Thieves steal once, and the last animal of a pack flees.';

/** What only the table can say, with miniatures. A list that is left out holds everyone. */
interface Position {
  /** Those whom its weapon can strike, once it has moved. */
  inReach?: Ids;
  /** Those whom it can cast at. */
  inSight?: Ids;
  /** On the screen's board, the squares of traps that the players may not know of. */
  traps?: number[];
}

const bears = (scene: Scene, id: CreatureId, key: string): boolean =>
  scene.creatures.get(id)?.effects.some((effect) => effect.key === key) ?? false;

/** Why the foe does nothing this turn, wherever it stands. */
function whyIdle(scene: Scene, id: CreatureId, foe: Foe): string | undefined {
  const hindrance = hindranceOf(scene, id, 'attack');
  if (hindrance) return foe.missesTurn && !isDead(scene, id) ? 'misses this turn' : `is ${hindrance}`;
  if (thisTurnOf(scene, id).actions < 1) return 'has already acted';
  if (isAtJob(scene, id)) return 'is busy';
  return isCalm(scene, id) ? 'is calm' : undefined;
}

/** Whether it is timid, and the last of its side. A large animal stays until it is wounded, and one with stages to the end. */
function losesHeart(scene: Scene, id: CreatureId, { kind, boss, summoned, stolen, damage }: Foe): boolean {
  const isTimid = stolen !== undefined || (kind.type === 'Animal' && (damage > 0 || kind.stats.HP <= 2));
  if (!isTimid || boss || kind.stages || summoned || hindranceOf(scene, id, 'move')) return false;
  const side = sideOf(scene, true);
  const hadFellows = side.length > 1 || scene.fight.fallen.length > 0;
  return hadFellows && side.findLastIndex((other) => other !== id && !isDead(scene, other)) < 0;
}

/** Ruling 53. A linked hero's pack is out of sight, and so is worth one try. */
function isWorthRobbing(scene: Scene, id: CreatureId, thief: Foe): boolean {
  const creature = scene.creatures.get(id);
  return scene.remote.has(id) ? thief.turn <= 1 : !!creature && looseGearOf(creature).length > 0;
}

const isUnseen = (scene: Scene, id: CreatureId): boolean => bears(scene, id, 'spell/invisibility');

/** Those whom the foe would attack, wherever they stand: the ones to ask the table about. */
export function quarryOf(scene: Scene, id: CreatureId): CreatureId[] {
  const foe = foeAt(scene, id);
  if (!foe) return [];
  const enemies = enemiesOf(scene, id);
  const own = foe.effects.length > 0 ? alliesOf(scene, id) : [];
  const turns = foe.attacksOwnSide === true || foe.effects.some(({ condition }) => condition === 'charmed');
  return enemies.filter((each) => {
    const creature = scene.creatures.get(each);
    return !(creature && peaceOf(scene.book, creature)) && own.includes(each) === turns;
  });
}

/** Ruling 61: with nobody else to attack, a foe beside an invisible hero strikes one of its four sides. */
function strikeBlindly(id: CreatureId, beside: Ids, die: Die): Intent | undefined {
  const target = beside.length > 0 ? beside[die(4) - 1] : undefined;
  if (target) return assault(id, target, [target], () => target);
  return beside.length > 0 ? { reason: 'strikes at empty air' } : undefined;
}

const stealing = (intent: Intent, id: CreatureId): Intent => ({
  ...intent,
  command: { on: 'creature', actor: id, type: 'steal' },
});

const ladenAmong = (scene: Scene, foe: Foe, ids: Ids): CreatureId[] =>
  foe.kind.steals && !foe.stolen ? ids.filter((each) => isWorthRobbing(scene, each, foe)) : [];

const LAST_STANDING = 'is the last one standing';

/** The Move from which an animal is quick. */
const QUICK = 2;

function intentOnBoard(mover: Mover, foe: Foe, die: Die, pick: Picker): Intent {
  const { scene, field, id, at } = mover;
  if (at < 0) return { reason: 'waits outside' };
  const isScared = isRouted(scene, id);
  const running =
    (isScared || losesHeart(scene, id, foe)) &&
    !foe.kind.immobile &&
    flight(mover, isScared ? undefined : LAST_STANDING);
  if (running) return running;
  // Cornered, only the turned undead fight, and they go for whoever turned them.
  const turner = foe.effects.find(({ key }) => key === 'spell/turn-undead')?.caster;
  if (isScared && !turner) return { reason: 'cowers' };
  const all = quarryOf(scene, id).filter((each) => !isScared || each === turner);
  const quarry = all.filter((each) => !isUnseen(scene, each));
  const laden = ladenAmong(scene, foe, quarry);
  const theft = laden.length > 0 && nearestStand(mover, laden, powerReach({ range: 1 }, false));
  if (theft) return stealing(strikeFrom(mover, theft, pick), id);
  const post = quarry.length > 0 && (keepsBack(scene, id, foe) ? at : foe.kind.guard && postOf(mover, quarry));
  if (typeof post === 'number') {
    const reason = foe.kind.guard ? 'guards its boss' : 'keeps behind the guards';
    const attack = attackOnBoard({ ...mover, shuns: (index) => index !== post }, quarry, pick);
    return attack ?? { path: pathOf(mover, post), reason };
  }
  const isQuick = foe.kind.type === 'Animal' && foe.kind.stats.Move >= QUICK;
  // A boss that is left alone holds its ground, so that the fight does not end as a chase.
  const far = foe.boss && fellowsOf(scene, id, Boolean).length === 0 ? nearestStand : undefined;
  const attack = attackOnBoard(mover, quarry, pick, isQuick ? goRound : nearestStand, far);
  if (attack) return attack;
  const beside = all.filter((each) => reaches(field, powerReach({ range: 1 }, false), at, placeOn(scene, each)));
  const unseen = beside.filter((each) => isUnseen(scene, each));
  const blindly = strikeBlindly(id, unseen, die);
  return blindly ?? (quarry.length > 0 ? advance(mover, quarry) : { reason: 'has nobody to attack' });
}

const within = (ids: CreatureId[], allowed?: Ids): CreatureId[] =>
  allowed ? ids.filter((id) => allowed.includes(id)) : ids;

/** What a foe does with the turn that has just begun. `die` picks among equal targets. */
export function foeIntent(scene: Scene, id: CreatureId, die: Die, { inReach, inSight, traps }: Position = {}): Intent {
  const foe = foeAt(scene, id);
  const idle = foe ? whyIdle(scene, id, foe) : 'has left the fight';
  if (!foe || idle) return { reason: idle };
  const pick: Picker = (among) => among[die(among.length) - 1] ?? '';
  const field = fieldOf(scene);
  if (field) return intentOnBoard(moverOf(scene, field, id, traps), foe, die, pick);
  if (losesHeart(scene, id, foe)) return { flees: true, reason: LAST_STANDING };
  const all = quarryOf(scene, id);
  if (all.length === 0) return { reason: 'has nobody to attack' };
  const quarry = all.filter((each) => !isUnseen(scene, each));
  const seen = within(quarry, inSight);
  const sighted = foe.mana > 0 && seen.length > 0 ? pick(seen) : undefined;
  const spell = sighted ? bestSpell(scene, id, sighted) : undefined;
  if (sighted && spell) return assault(id, sighted, seen, pick, spell);
  const near = within(quarry, inReach);
  if (near.length === 0)
    return strikeBlindly(id, within(all, inReach).slice(0, 1), die) ?? { reason: 'has nobody in reach' };
  const laden = ladenAmong(scene, foe, near);
  if (laden.length > 0) return stealing(assault(id, pick(laden), laden, pick), id);
  return assault(id, sighted && near.includes(sighted) ? sighted : pick(near), near, pick);
}

/** What a foe would do if everyone were in reach. Its target is any one of them. */
export const planOf = (scene: Scene, id: CreatureId): Intent => foeIntent(scene, id, () => 1);
