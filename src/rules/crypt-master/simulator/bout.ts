// One fight, played to its end by the rules that the Table uses.

import { sum } from '../../basics';
import { type Answer, sidesOf } from '../../dice/requests';
import type { Die } from '../../dice/seeded-dice';
import { squareAt } from '../board/field';
import { withEveryonePlaced } from '../board/setting-out';
import type { Book } from '../book';
import { clearFightState } from '../commands/changes/quest';
import { performForParty } from '../commands/no-gm/party-rules';
import { perform } from '../commands/perform';
import { boardFor } from '../dungeon/room-board';
import { sideOf } from '../forecasts/targets';
import { type Board, type Encounter, type Hero, NO_FIGHT, type PartyCommand, type Square } from '../model';
import type { Adventure, Room, RoomFoe } from '../model/adventure';
import type { CreatureCommand, FightCommand } from '../model/commands';
import { GREAT_BLOW, hitPointsLeft, isDead, isRouted, living, shownBlow } from '../queries';
import { change, changeFight, creatureOf, foeAt, foeIds, heroOf, type Scene, UNLINKED } from '../scene';
import { curing, healing, heroIntent, type Style } from '../tactics/heroes';
import type { Intent } from '../tactics/intent';
import { goesOnAlone, nextStep } from '../turn/next-step';
import { situationOf, turnId } from '../turn/state';
import { withCache } from './caching-creatures';

type Played = CreatureCommand | FightCommand | PartyCommand;

/**
 * The scene after a command, or `undefined` if the rules refuse it. It runs the same rule as `resolve` does, but nobody
 * reads the result, so it writes none.
 */
export function played(scene: Scene, command: Played, die: Die, choose?: Intent['answer']): Scene | undefined {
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
function actedOn(start: Scene, actor: string, { path, command, answer }: Intent, die: Die): Scene {
  const [end, { board }] = [path?.at(-1), start.fight];
  const walk =
    board && end !== undefined && ({ on: 'creature', actor, type: 'walk', to: squareAt(board.layout, end) } as const);
  const scene = (walk && played(start, walk, die)) || start;
  return (command && played(scene, command, die, answer)) ?? scene;
}

/** A party against some foes. */
export interface Matchup {
  book: Book;
  party: readonly Hero[];
  foes: Encounter['foes'];
  /** Nobody lights a lamp or casts a light, but one that is already lit counts. */
  dark?: boolean;
  /** It is fought on this board, where `at` has the foes' squares by their places in the list. */
  board?: Board;
  style?: Style;
  /** The party tries a trick at the first great blow, and two times in three that costs the boss a turn. */
  hasTrick?: boolean;
}

export interface Bout {
  won: boolean;
  someoneDied: boolean;
  /** The hit points that the party lost, whether or not they were healed afterwards. */
  damage: number;
  rounds: number;
  turns: number;
  /** How many turns its boss began, if it has one. */
  bossTurns?: number;
  /** The heroes as it left them. `recovered` readies them for the next. */
  party: Hero[];
}

/** A fight that nobody can finish is not won. */
const MOST_ROUNDS = 100;
const PASS: FightCommand = { on: 'fight', type: 'next-turn' };

/** A room's board, for a matchup with these of its foes. */
export const boardOfRoom = (adventure: Adventure, room: Room, foes: readonly RoomFoe[]): Board => ({
  ...boardFor({ key: '', adventure, room }),
  traps: [],
  at: Object.fromEntries(foes.flatMap(({ at }, place) => (at && room.layout ? [[place, at]] : []))),
});

/** The turns that foes have begun between two scenes. */
const foeTurnsBetween = (before: Scene, after: Scene): number =>
  sum(sideOf(after, true).map((id) => creatureOf(after, id).turn - (foeAt(before, id)?.turn ?? 0)));

/** A party with no foes yet. */
export function partyScene(book: Book, party: readonly Hero[]): Scene {
  const creatures = new Map(party.map((hero, index) => [`hero/${index}`, hero]));
  return { ...UNLINKED, book, creatures, fight: { ...NO_FIGHT, seats: [...creatures.keys()] } };
}

/**
 * Seats both sides once, and gives the function that plays their fight afresh each time: with the party as it was
 * given, or with the same heroes as other fights have left them. Gives nothing if they are too many.
 */
export function stage(
  { book, party, foes, dark, board, style, hasTrick }: Matchup,
  die: Die,
  prepare: (scene: Scene) => Scene = withCache,
): ((now?: readonly Hero[]) => Bout) | undefined {
  const empty = changeFight(partyScene(book, party), { dark, foesByApp: true });
  const heroes = empty.fight.seats;
  const revealed = foes.map((foe) => ({ ...foe, lurking: false }));
  const joined = played(empty, { on: 'fight', type: 'start-encounter', foes: revealed }, die);
  if (!joined) return undefined;
  const written = (id: string): Square | undefined => board?.at[foeIds(joined).indexOf(id)];
  const seated = board
    ? withEveryonePlaced(changeFight(joined, { onScreen: true, board: { ...board, room: undefined, at: {} } }), written)
    : joined;
  const usual = prepare(seated);
  const boss = foeIds(seated).find((id) => foeAt(seated, id)?.boss) ?? '';
  const withParty = (now: readonly Hero[]): Scene => {
    const creatures = new Map(seated.creatures);
    for (const [index, hero] of now.entries()) creatures.set(heroes[index] ?? '', hero);
    return prepare({ ...seated, creatures });
  };
  const health = (scene: Scene): number => sum(heroes.map((id) => hitPointsLeft(scene, id)));
  // With miniatures the table is asked, and one great blow in four finds that someone could not get clear.
  const whoIsCaught: Intent['answer'] = ({ id, options }) => [
    options[id.startsWith(GREAT_BLOW) && die(4) === 1 ? die(options.length - 1) : 0]?.id ?? '',
  ];
  // Heroes slay the first foes first, so the last is the likeliest to stand.
  const stands = (scene: Scene, side: readonly string[]): boolean =>
    side.findLastIndex((id) => !isDead(scene, id) && !isRouted(scene, id)) >= 0;
  const goesOn = (scene: Scene): boolean => stands(scene, heroes) && stands(scene, sideOf(scene, true));

  return (now) => {
    const start = now ? withParty(now) : usual;
    let scene = start;
    let [turns, healed, tricks] = [0, 0, Number(hasTrick && boss !== '' && die(3) > 1)];
    let taken = turnId(scene);
    while (goesOn(scene) && scene.fight.round <= MOST_ROUNDS) {
      // On the board, a turn that is spent has passed by itself.
      const begun = turnId(scene) === taken ? played(scene, PASS, die) : scene;
      if (!begun) break;
      scene = prepare(tricks && shownBlow(begun, boss) && tricks-- ? change(begun, boss, { delayed: true }) : begun);
      const step = nextStep(scene);
      const isApps = step.kind === 'foes' || (step.kind === 'pass' && goesOnAlone(scene));
      const intent = step.kind === 'hero' && !isApps ? heroIntent(scene, step.id, style) : undefined;
      const foesTurn: PartyCommand = { on: 'party', type: 'play-foes', at: situationOf(scene), atOnce: true };
      const acted = intent && step.kind === 'hero' ? actedOn(scene, step.id, intent, die) : scene;
      const after = prepare(isApps ? (played(scene, foesTurn, die, whoIsCaught) ?? scene) : acted);
      taken = intent?.goesOn && after !== scene ? '' : turnId(scene);
      turns += (scene.fight.turn?.holders.length ?? 0) + (board && isApps ? foeTurnsBetween(scene, after) : 0);
      if (heroes.includes(intent?.target ?? '')) healed += health(after) - health(scene);
      if (board && isApps && after === scene) break;
      scene = after;
    }
    // Clearing a slain thief away gives back what it stole.
    for (const id of sideOf(scene, true))
      if (foeAt(scene, id)?.stolen && isDead(scene, id))
        scene = played(scene, { on: 'fight', type: 'remove', id }, die) ?? scene;
    const survivors = living(scene, heroes).length;
    return {
      won: survivors > 0 && !stands(scene, sideOf(scene, true)),
      someoneDied: survivors < living(start, heroes).length,
      damage: health(start) + healed - health(scene),
      rounds: scene.fight.round,
      turns,
      ...(boss && { bossTurns: foeAt(scene, boss)?.turn }),
      party: heroes.map((id) => heroOf(scene, id)),
    };
  };
}

/** A disease can last a long time, and is then carried into the next fight. */
const MOST_TURNS = 20;

/**
 * The party after the pause that follows a fight. Turn by turn, heroes cure the ailing and heal whoever is down to half
 * their hit points, while poison and disease run their course. Mana and potions stay spent.
 */
export function recovered(book: Book, party: readonly Hero[], die: Die): Hero[] {
  let scene = partyScene(book, party);
  const heroes = scene.fight.seats;
  scene = heroes.reduce(clearFightState, scene);
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const before = scene;
    for (const actor of living(scene, heroes)) {
      if (creatureOf(scene, actor).ailments.length > 0)
        scene = played(scene, { on: 'creature', actor, type: 'next-turn' }, die) ?? scene;
      const intent = isDead(scene, actor) ? undefined : (curing(scene, actor) ?? healing(scene, actor, 1 / 2));
      if (intent) scene = actedOn(scene, actor, intent, die);
    }
    if (scene === before) break;
  }
  // Healing between fights does not cost a Cleric the next fight's Peace Aura.
  scene = heroes.reduce(clearFightState, scene);
  return heroes.map((id) => heroOf(scene, id));
}
