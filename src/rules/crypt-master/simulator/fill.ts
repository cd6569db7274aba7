import { span, sum } from '../../basics';
import { type Die, seededDie } from '../../dice/seeded-dice';
import { foesFrom } from '../book';
import { cheapest } from '../map/squares';
import { type Entrant, MOST_COMBATANTS } from '../model';
import { BANDS, type Band, balance, type Difficulty, type Ladder } from './balance';
import { type Matchup, stage } from './bout';
// Adds foes to a room until playing its fight shows that it is as hard as was asked.

export interface Filled {
  added: Entrant[];
  /** The band that it came to: the nearest, if this party cannot be given the one asked for. */
  band: Band;
}

const MOST_LEADS = 12;
const MOST_THEMES = 4;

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

/** Ever more of the leading kind, each number alone and then with one of a weaker kind. */
const groupsOf = ([lead, ...weaker]: readonly Entrant[]): Entrant[][] =>
  span(0, lead ? MOST_LEADS : 0).flatMap((count) => {
    const leads = Array<Entrant>(count).fill(lead as Entrant);
    return [leads, ...weaker.toReversed().map((extra) => [...leads, extra])];
  });

/** The same matchup and seed give the same foes. */
export function fill(matchup: Matchup, difficulty: Difficulty, seed: number): Filled {
  const die = seededDie(seed);
  const { foes, party } = matchup;
  const tried: Filled[] = [];
  while (tried.length < MOST_THEMES && tried.at(-1)?.band !== difficulty && tried.at(-1)?.added.length !== 0) {
    const groups = groupsOf(themeFor(matchup, die)).filter(
      ({ length }) => length + foes.length > 0 && length + foes.length + party.length <= MOST_COMBATANTS,
    );
    const at: Ladder['at'] = (rung) => ({
      key: String(rung),
      stage: () =>
        stage({ ...matchup, foes: [...foes, ...(groups[rung] ?? [])] }, die) ??
        (() => ({ won: false, someoneDied: true })),
    });
    const { rung, band } = balance({ rungs: Math.max(1, groups.length), start: 0, at }, difficulty);
    tried.push({ added: groups[rung] ?? [], band });
  }
  const wrong = ({ band }: Filled): number => Math.abs(BANDS.indexOf(band) - BANDS.indexOf(difficulty));
  return cheapest(tried, wrong) ?? { added: [], band: 'Easy' };
}
