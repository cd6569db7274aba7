import { seededDie } from '../../dice/seeded-dice';
import { type Matchup, stage } from './bout';

/** How a party fares against some foes, over the fights played so far. */
export interface Danger {
  fights: number;
  wins: number;
  /** The chance that at least one hero dies. */
  death: number;
  /** The hit points that the whole party loses, on average. */
  damage: number;
  rounds: number;
  turns: number;
  /** Both chances are this close to the truth, 19 times in 20. */
  margin: number;
  /** No more fights will be played. */
  settled: boolean;
}

/** Close enough that an estimate is 2 points out less than once in 200. */
const FINE_MARGIN = 0.014;
/** Spares the battery when a fight is large or long. Turns are counted, not seconds, so every phone gets one answer. */
const MOST_TURNS = 100_000;
const TURNS_A_REPORT = 400;

/** Agresti and Coull's interval, which stays honest when every fight so far has gone one way. */
function marginOf(count: number, fights: number): number {
  const chance = (count + 2) / (fights + 4);
  return 1.96 * Math.sqrt((chance * (1 - chance)) / (fights + 4));
}

/** Ever better estimates, of which the last is settled. There are none for more than a fight can hold. */
export function* estimates(matchup: Matchup, seed = 1): Generator<Danger, void> {
  const fight = stage(matchup, seededDie(seed));
  if (!fight) return;
  let [fights, wins, deaths, damage, rounds, turns] = [0, 0, 0, 0, 0, 0];
  for (let settled = false; !settled; ) {
    for (const until = turns + TURNS_A_REPORT; turns < until; fights++) {
      const bout = fight();
      wins += Number(bout.won);
      deaths += Number(bout.someoneDied);
      damage += bout.damage;
      rounds += bout.rounds;
      turns += Math.max(1, bout.turns);
    }
    const margin = Math.max(marginOf(wins, fights), marginOf(deaths, fights));
    settled = margin <= FINE_MARGIN || turns >= MOST_TURNS;
    const averages = { damage: damage / fights, rounds: rounds / fights, turns: turns / fights };
    yield { fights, wins: wins / fights, death: deaths / fights, ...averages, margin, settled };
  }
}
