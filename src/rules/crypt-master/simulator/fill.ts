// Adds foes to a room, one at a time, until playing its fight shows that it is as hard as was asked.

import { type Die, seededDie } from '../../dice/seeded-dice';
import { sum } from '../../parts';
import { foesFrom } from '../book/all-foes';
import type { Entrant } from '../model/encounter';
import { BANDS, type Band, bandOf } from './bands';
import type { Matchup } from './bout';
import { type Danger, estimates } from './danger';

export type Difficulty = Exclude<Band, 'Deadly'>;

export interface Filled {
  added: Entrant[];
  /** The band that it came to: the nearest, if this party cannot be given the one asked for. */
  band: Band;
}

/** The chances of a death to aim between: inside each band, so that more fights seldom change its label. */
const AIMS: Record<Difficulty, [number, number]> = { Easy: [0.01, 0.055], Fair: [0.11, 0.21], Hard: [0.3, 0.52] };
const [ROUGH_FIGHTS, FINE_FIGHTS] = [40, 400];
const MOST_ADDED = 12;
const MOST_THEMES = 4;

/** Negative for a fight that is too easy, positive for one too hard, and 0 for one on target. */
function missOf({ wins, death }: Danger, band: Difficulty): number {
  const [least, most] = AIMS[band];
  return Math.max(0, death - most, 0.78 - wins) || Math.min(0, death - least);
}

/** Plays only as many fights as it takes to tell. */
function weigh(matchup: Matchup, band: Difficulty): Danger | undefined {
  for (const danger of estimates(matchup)) {
    const isPlain = danger.fights >= ROUGH_FIGHTS && Math.abs(missOf(danger, band)) > danger.margin;
    if (isPlain || danger.settled || danger.fights >= FINE_FIGHTS) return danger;
  }
  return undefined;
}

/** Kinds of one type that suit the party's level: a leading kind, then those weaker than it, strongest first. */
function themeFor({ book, party, foes }: Matchup, die: Die): Entrant[] {
  const level = Math.round(sum(party.map((hero) => hero.level)) / party.length);
  const kinds = foesFrom(book, 'book', 'added', 'homebrew')
    .map(([kindId, kind]): Entrant => ({ kindId, kind }))
    .filter(({ kind }) => !kind.lurks && kind.level <= level + 1);
  const kin = kinds.filter(({ kind }) => foes.some((foe) => foe.kind.type === kind.type));
  const pool = kin.length > 0 ? kin : kinds;
  const strongest = Math.max(...pool.map(({ kind }) => kind.level));
  const leads = pool.filter(({ kind }) => kind.level >= Math.min(level, strongest) - 1);
  const lead = leads[die(leads.length) - 1];
  const weaker = pool.filter(({ kind }) => lead && kind.type === lead.kind.type && kind.exp < lead.kind.exp);
  return lead ? [lead, ...weaker.sort((a, b) => b.kind.exp - a.kind.exp)] : [];
}

/** The same matchup and seed give the same foes. */
export function fill(matchup: Matchup, band: Difficulty, seed: number): Filled {
  const die = seededDie(seed);
  const weighed = (added: Entrant[]): (Filled & { miss: number }) | undefined => {
    const danger = weigh({ ...matchup, foes: [...matchup.foes, ...added] }, band);
    if (!danger) return undefined;
    const wrong = Math.abs(BANDS.indexOf(bandOf(danger)) - BANDS.indexOf(band));
    const miss = missOf(danger, band);
    return { added, band: bandOf(danger), miss: miss + Math.sign(miss) * wrong };
  };
  let best = matchup.foes.length > 0 ? weighed([]) : undefined;
  const isHardEnough = best !== undefined && best.miss >= 0;
  for (let tries = 0; tries < MOST_THEMES && !isHardEnough && best?.miss !== 0; tries++) {
    let added: Entrant[] = [];
    for (const kinds = themeFor(matchup, die); kinds[0] && added.length < MOST_ADDED && best?.miss !== 0; ) {
      const tried = weighed([...added, kinds[0]]);
      if (tried && (!best || Math.abs(tried.miss) <= Math.abs(best.miss))) best = tried;
      if (tried && tried.miss < 0) ({ added } = tried);
      else kinds.shift();
    }
  }
  return { added: best?.added ?? [], band: best?.band ?? 'Easy' };
}
