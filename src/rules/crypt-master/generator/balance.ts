import type { Difficulty } from '../danger/fill';
import { cheapest } from '../map/squares';
import type { Order, Strength } from './draft';
import { draft } from './draft';
import type { Tally } from './expedition';
import { expedition, tally } from './expedition';
import { dieFor } from './themes';

// Adjusts a dungeon's foes until playing it through shows that it is as hard as was asked.

/** The chances of a death to aim between: well inside each band, so that fresh dice seldom change its label. */
const AIMS: Record<Difficulty, [number, number]> = { Easy: [0.01, 0.045], Fair: [0.125, 0.2], Hard: [0.32, 0.5] };
const LEAST_WINS = 0.8;

/** Runs are counted, not seconds, so that every phone makes the same dungeon. */
const [FEWEST_RUNS, FULL_RUNS, MOST_RUNS] = [12, 240, 1400];
const MOST_TRIES = 16;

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

/** `onProgress` is given a share of the work, which only rises. */
export function balance(order: Order, onProgress: (share: number) => void): Trial {
  const { book, party, difficulty, seed } = order;
  const die = dieFor(seed, 'runs');
  // One hero alone cannot both die often and win often.
  const aim = AIMS[difficulty === 'Hard' && party.length === 1 ? 'Fair' : difficulty];
  const trials: Trial[] = [];
  let [spent, progress] = [0, 0];
  const attempt = (strength: Strength, isEnough: (sofar: Tally) => boolean): Trial => {
    const play = expedition(book, party, draft(order, strength).adventure, die);
    const figures = tally(play, (sofar) => {
      spent++;
      const share = spent / (spent + 1.5 * FULL_RUNS - sofar.runs);
      if (share > progress + 0.01) onProgress(share);
      if (share > progress + 0.01) progress = share;
      return sofar.runs >= FULL_RUNS || isEnough(sofar);
    });
    return { ...figures, strength };
  };

  let strength: Strength = { foes: GUESSES[difficulty], boss: 1, fierceness: difficulty === 'Hard' ? 1.3 : 1 };
  let step = 1.6;
  let wasTooHard: boolean | undefined;
  while (trials.length < MOST_TRIES && spent < MOST_RUNS) {
    const trial = attempt(strength, (sofar) => isPlainMiss(sofar, aim));
    if (missOf(trial, aim) === 0) return trial;
    trials.push(trial);
    const isTooHard = trial.death > aim[1] || trial.wins < LEAST_WINS;
    if (wasTooHard === !isTooHard) step = Math.max(1.1, Math.sqrt(step));
    wasTooHard = isTooHard;
    const by = isTooHard ? 1 / step : step;
    const isRout = trial.wins < LEAST_WINS && trial.death < aim[1] && party.length > 1;
    const fierceness = Math.min(3, strength.fierceness * (isRout ? 1.25 : 1));
    // Whole foes are too coarse for the last small steps, which the boss takes alone.
    strength =
      step > 1.15 || strength.boss * by < 0.6
        ? { ...strength, fierceness, foes: strength.foes * by }
        : { ...strength, fierceness, boss: strength.boss * by };
  }
  const nearest = cheapest(trials, (each) => missOf(each, aim) + 1 / each.runs);
  return nearest?.runs === FULL_RUNS ? nearest : attempt(nearest?.strength ?? strength, () => false);
}

const GUESSES: Record<Difficulty, number> = { Easy: 0.6, Fair: 0.85, Hard: 1.1 };
