import type { Die } from '../../dice/seeded-dice';
import { clamp } from '../../parts';
import { cheapest } from '../map/squares';
import type { Difficulty } from '../simulator/fill';
import { draft, type Order, type Strength } from './draft';
import { expedition, type Tally, tally } from './expedition';
import { withMap } from './floor-plan';
import { dieFor } from './themes';

// Adjusts a dungeon's foes until playing it through shows that it is as hard as was asked.

/** The chances of a death to aim between: well inside each band, so that fresh dice seldom change its label. */
const AIMS: Record<Difficulty, [number, number]> = { Easy: [0.004, 0.04], Fair: [0.125, 0.2], Hard: [0.32, 0.52] };
const LEAST_WINS = 0.81;
const GUESSES: Record<Difficulty, number> = { Easy: 0.55, Fair: 0.72, Hard: 0.85 };

/** Runs are counted, not seconds, so that every phone makes the same dungeon. */
const [FEWEST_RUNS, FULL_RUNS, MOST_RUNS] = [10, 240, 1200];
const MOST_TRIES = 40;

interface Trial extends Tally {
  strength: Strength;
}

/** How far the figures are from the aim: 0 when on it. */
function missOf({ wins, death }: Pick<Tally, 'wins' | 'death'>, [least, most]: [number, number]): number {
  return Math.max(0, least - death) + Math.max(0, death - most) + 3 * Math.max(0, LEAST_WINS - wins);
}

/** It is off the aim by more than luck explains. */
function isPlainMiss({ runs, wins, death }: Tally, [least, most]: [number, number]): boolean {
  const luck = (chance: number): number => 1.3 * Math.sqrt((chance * (1 - chance)) / runs);
  return (
    runs >= FEWEST_RUNS &&
    (death < least - luck(least) || death > most + luck(most) + 1 / runs || wins < LEAST_WINS - luck(LEAST_WINS))
  );
}

/** Moves one way until it overshoots, then by ever smaller steps. It is told of each trial that missed. */
function* strengths({ party, difficulty }: Order, most: number, die: Die): Generator<Strength, never, Tally> {
  let strength: Strength = {
    foes: GUESSES[difficulty],
    boss: 1,
    magic: 1,
    fierceness: difficulty === 'Hard' ? 1.3 : 1,
  };
  let step = 1.4;
  for (let wasTooHard: boolean | undefined; ; ) {
    const { wins, death } = yield strength;
    const isTooHard = death > most || wins < LEAST_WINS;
    // One spell can kill a hero outright, however weak all else is made.
    if (isTooHard && strength.magic > 0) {
      strength = { ...strength, magic: strength.magic > 0.25 ? strength.magic / 2 : 0 };
      continue;
    }
    if (wasTooHard === !isTooHard) step = Math.sqrt(step);
    wasTooHard = isTooHard;
    const by = Math.max(step, 1.08) * (death > most + 0.35 || death === 0 ? 1.1 : 1);
    // One attack die can jump the whole band, so the last steps trade the boss's dice against its hit points.
    const isRout = wins < LEAST_WINS && death < most && party.length > 1;
    const sway = isRout ? 1.2 : step < 1.06 ? (6 + die(7)) / 10 : 1;
    // The boss alone takes the steps that are too small for whole foes, or that would leave the rooms all but empty.
    const isBossStep = step <= 1.15 || (isTooHard && strength.foes < 0.55);
    const dial = isBossStep && (isTooHard ? strength.boss > 0.55 : strength.boss < 1.6) ? 'boss' : 'foes';
    strength = {
      ...strength,
      fierceness: clamp(strength.fierceness * sway, 0.6, 2),
      [dial]: isTooHard ? strength[dial] / by : strength[dial] * by,
    };
  }
}

/** `onProgress` is given a share of the work, which only rises. */
export function balance(order: Order, onProgress: (share: number) => void): Trial {
  const { book, party, difficulty, seed, onScreen } = order;
  const die = dieFor(seed, 'runs');
  // One hero alone cannot both die often and win often.
  const aim = AIMS[difficulty === 'Hard' && party.length === 1 ? 'Fair' : difficulty];
  let [spent, shown] = [0, 0];
  const attempt = (strength: Strength, isEnough: (sofar: Tally) => boolean): Trial => {
    const { adventure, shapes } = draft(order, strength);
    const drawn = onScreen ? withMap(adventure, shapes, dieFor(seed, 'map')) : adventure;
    const figures = tally(expedition(book, party, drawn, die, onScreen), (sofar) => {
      spent++;
      const share = spent / (spent + 1.3 * FULL_RUNS - sofar.runs);
      if (share > shown + 0.02) {
        shown = share;
        onProgress(share);
      }
      return sofar.runs >= FULL_RUNS || isEnough(sofar);
    });
    return { ...figures, strength };
  };

  // Strengths that are close can give the same rooms, which are played only once.
  const trials = new Map<string, Trial>();
  const guesses = strengths(order, aim[1], die);
  let strength = guesses.next().value;
  for (let tries = 0; tries < MOST_TRIES && spent < MOST_RUNS; tries++) {
    const key = JSON.stringify(draft(order, strength).adventure.rooms);
    const trial = trials.get(key) ?? attempt(strength, (sofar) => isPlainMiss(sofar, aim));
    if (missOf(trial, aim) === 0) return trial;
    trials.set(key, trial);
    strength = guesses.next(trial).value;
  }
  const nearest = cheapest([...trials.values()], (each) => missOf(each, aim) + 1 / each.runs);
  return nearest?.runs === FULL_RUNS ? nearest : attempt(nearest?.strength ?? strength, () => false);
}
