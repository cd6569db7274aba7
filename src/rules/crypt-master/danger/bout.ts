import { sidesOf } from '../../dice/requests';
import { resolve } from '../../dice/resolve';
import { sum } from '../../parts';
import { hitPointsLeft, isDead, living } from '../figures/stats';
import type { CreatureCommand, FightCommand } from '../model/commands';
import type { Encounter, Hero } from '../model/creature';
import { NO_FIGHT } from '../model/creature';
import { carryOut } from '../moves/perform';
import type { Book } from '../scene/rulebook';
import type { Scene } from '../scene/scene';
import { foeIds, UNLINKED } from '../scene/scene';
import { withCache } from './caching-creatures';
import type { Die } from './seeded-dice';
import type { Intent } from './tactics';
import { damageSpells, intentOf } from './tactics';

// One fight, played to its end by the rules that the Table uses.

/** A party against some foes. */
export interface Matchup {
  book: Book;
  party: readonly Hero[];
  foes: Encounter['foes'];
}

export interface Bout {
  won: boolean;
  someoneDied: boolean;
  /** The hit points that the party lost. */
  damage: number;
  rounds: number;
  turns: number;
}

/** A fight that nobody can finish is not won. */
const MOST_ROUNDS = 100;

/** The scene after a command, or `undefined` if the rules refuse it. */
function played(
  scene: Scene,
  command: CreatureCommand | FightCommand,
  die: Die,
  answer?: Intent['answer'],
): Scene | undefined {
  const rule = carryOut(scene, command);
  let next = rule.next();
  while (!next.done) {
    const asked = next.value;
    if (asked.kind === 'refusal') return undefined;
    if (asked.kind === 'choice') next = rule.next({ chosen: answer?.(asked) ?? asked.options.slice(0, 1).map(({ id }) => id) });
    else if (asked.kind === 'dice' || asked.kind === 'combat') {
      const faces: number[] = [];
      while (faces.length < asked.count) faces.push(die(sidesOf(asked)));
      next = rule.next({ faces });
    } else next = rule.next();
  }
  return withCache(next.value);
}

/** Sets up both sides once, and gives the function that plays their fight afresh each time. Nothing, if they are too many. */
export function stage({ book, party, foes }: Matchup, die: Die): (() => Bout) | undefined {
  const heroes = party.map((_, index) => `hero/${index}`);
  const creatures = new Map(party.map((hero, index) => [heroes[index] ?? '', hero]));
  const empty: Scene = { ...UNLINKED, book, creatures, fight: { ...NO_FIGHT, seats: heroes } };
  const revealed = foes.map((foe) => ({ ...foe, lurking: false }));
  const start = played(empty, { on: 'fight', type: 'start-encounter', foes: revealed }, die);
  if (!start) return undefined;
  const enemies = foeIds(start);
  const spells = new Map([...start.creatures].map(([id, creature]) => [id, damageSpells(book, creature)]));
  const health = (scene: Scene): number => sum(heroes.map((id) => hitPointsLeft(scene, id)));
  const stands = (scene: Scene, side: readonly string[]): boolean => side.some((id) => !isDead(scene, id));

  function takeTurn(scene: Scene): Scene {
    const actor = scene.fight.current ?? '';
    const others = living(scene, heroes.includes(actor) ? enemies : heroes);
    if (others.length === 0 || isDead(scene, actor)) return scene;
    const { actions, answer } = intentOf(scene, actor, others, spells.get(actor) ?? [], die);
    for (const action of actions) {
      const after = played(scene, { on: 'creature', actor, ...action }, die, answer);
      if (after) return after;
    }
    return scene;
  }

  return () => {
    let scene = start;
    let turns = 0;
    for (; stands(scene, heroes) && stands(scene, enemies) && scene.fight.round <= MOST_ROUNDS; turns++) {
      const begun = played(scene, { on: 'fight', type: 'next-turn' }, die);
      if (!begun) break;
      scene = takeTurn(begun);
    }
    const survivors = living(scene, heroes).length;
    return {
      won: survivors > 0 && !stands(scene, enemies),
      someoneDied: survivors < living(start, heroes).length,
      damage: health(start) - health(scene),
      rounds: scene.fight.round,
      turns,
    };
  };
}
