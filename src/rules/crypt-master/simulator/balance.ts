import { clamp } from '../../basics';
import { cheapest } from '../map/squares';
import type { Bout } from './bout';
import type { Danger } from './danger';

export const BANDS = ['Easy', 'Fair', 'Hard', 'Deadly'] as const;
export type Band = (typeof BANDS)[number];

export function bandOf({ wins, death }: Pick<Danger, 'wins' | 'death'>): Band {
  if (wins < 0.75 || death > 0.6) return 'Deadly';
  if (death > 0.25) return 'Hard';
  return death > 0.08 ? 'Fair' : 'Easy';
}

// Finds, by playing them, which of ever harder rooms or dungeons is as hard as was asked.

export type Difficulty = Exclude<Band, 'Deadly'>;

/** Plays it afresh. */
export type Play = () => Pick<Bout, 'won' | 'someoneDied'>;

interface Tally {
  runs: number;
  wins: number;
  /** The chance that at least one hero dies. */
  death: number;
}

const UNPLAYED: Tally = { runs: 0, wins: 0, death: 0 };

/** Plays on from `sofar`, until the figures are enough. */
export function tally(play: Play, isEnough: (sofar: Tally) => boolean, sofar = UNPLAYED): Tally {
  let [wins, deaths] = [Math.round(sofar.wins * sofar.runs), Math.round(sofar.death * sofar.runs)];
  for (let runs = sofar.runs + 1; ; runs++) {
    const { won, someoneDied } = play();
    wins += Number(won);
    deaths += Number(someoneDied);
    const now = { runs, wins: wins / runs, death: deaths / runs };
    if (isEnough(now)) return now;
  }
}

/** The chances of a death to aim between: well inside each band, so that fresh dice seldom change its label. */
const AIMS: Record<Difficulty, [number, number]> = { Easy: [0.004, 0.04], Fair: [0.12, 0.19], Hard: [0.33, 0.52] };
const LEAST_WINS = 0.81;
/** Runs are counted, not seconds, so that every phone makes the same. */
const [FEWEST_RUNS, FULL_RUNS, MOST_RUNS] = [8, 160, 250];
const MOST_TRIES = 60;

/** Negative if it is too easy, positive if too hard, and 0 within `luck` standard errors of the aim. */
function missOf({ runs, wins, death }: Tally, difficulty: Difficulty, luck = 0): number {
  const [least, most] = AIMS[difficulty];
  const slack = (chance: number): number => luck * Math.sqrt((chance * (1 - chance)) / runs);
  const over = Math.max(death - most - slack(most), 2 * (LEAST_WINS - wins - slack(LEAST_WINS)));
  // An easy one shows no death for long, however easy it is.
  return over > 0 ? over : Math.min(0, death - least + slack(least));
}

/** How many standard errors, up to 2.5, its figures could be out and leave it in the same band. */
function marginOf({ runs, wins, death }: Tally): number {
  const error = (chance: number): number => Math.sqrt((chance * (1 - chance) + 1 / runs) / runs);
  const bandAt = (errors: number): Band =>
    bandOf({ wins: wins - errors * error(wins), death: death + errors * error(death) });
  return [2.5, 2, 1.5, 1, 0.5].find((errors) => bandAt(errors) === bandAt(-errors)) ?? 0;
}

export interface Ladder {
  /** How many there are, the easiest first. */
  rungs: number;
  /** The first guess. */
  start: number;
  /** How many times the usual number of runs it gets, where each is short. */
  care?: number;
  /** Those with one `key` are the same, and are played as one. */
  at: (rung: number) => { key: string; stage: () => Play };
}

/** Moves one way until it overshoots, then by smaller steps. `onProgress` is given a share of the work, which only rises. */
export function balance(
  { rungs, start, care = 1, at }: Ladder,
  difficulty: Difficulty,
  onProgress: (share: number) => void = () => {},
): { rung: number; band: Band } {
  const trials = new Map<string, { rung: number; play: Play; sofar: Tally }>();
  const full = care * FULL_RUNS;
  let [spent, shown] = [0, 0];

  function attempt(rung: number, isEnough: (sofar: Tally) => boolean): Tally {
    const { key, stage } = at(rung);
    const trial = trials.get(key) ?? { rung, play: stage(), sofar: UNPLAYED };
    trials.set(key, trial);
    const least = trial.sofar.runs + FEWEST_RUNS;
    const isDone = (sofar: Tally): boolean => {
      const share = ++spent / (spent + 1.3 * full - sofar.runs);
      if (share > shown + 0.02) {
        shown = share;
        onProgress(share);
      }
      return sofar.runs >= full || (sofar.runs >= least && isEnough(sofar));
    };
    if (trial.sofar.runs < full) trial.sofar = tally(trial.play, isDone, trial.sofar);
    return trial.sofar;
  }

  let [rung, step, way] = [start, Math.ceil(rungs / 10), 0];
  for (let tries = 0; tries < MOST_TRIES && spent < care * MOST_RUNS; tries++) {
    const sofar = attempt(rung, (now) => missOf(now, difficulty, 1.3) !== 0);
    const miss = Math.sign(missOf(sofar, difficulty));
    if (miss === 0) return { rung, band: bandOf(sofar) };
    if (miss === -way) step = Math.ceil(step / 2);
    [rung, way] = [clamp(rung - miss * step, 0, rungs - 1), miss];
  }
  // None is on the aim, so take one whose label can be trusted, and try an easier one if the best is on the edge of its band.
  const doubt = ({ sofar }: { sofar: Tally }): number =>
    (bandOf(sofar) === 'Deadly' ? 9 : 0.9 * Math.abs(BANDS.indexOf(bandOf(sofar)) - BANDS.indexOf(difficulty))) -
    marginOf(sofar);
  const best = (): number => cheapest([...trials.values()], doubt)?.rung ?? rung;
  const playOut = (which: number): Tally => attempt(which, () => false);
  const first = best();
  if (marginOf(playOut(first)) < 2) playOut(Math.max(0, first - 2));
  const last = best();
  return { rung: last, band: bandOf(playOut(last)) };
}
