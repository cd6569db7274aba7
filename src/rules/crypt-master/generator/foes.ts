import { capitalized, clamp, counted, listed, sum } from '../../basics';
import type { Die } from '../../dice/seeded-dice';
import type { Book } from '../book';
import type { Entrant, FoeKind, GreatBlow, Hero, Job } from '../model';
import { statOf } from '../queries';
import { partyScene } from '../simulator/bout';
import { spellsReady } from '../tactics/intent';
import type { Camp, Kind, Story, Theme, Trait } from './theme';
import { oneOf } from './themes';
// Who is in a room. Hit points follow what the party deals, so that a fight lasts a few rounds at any difficulty.
// Attack dice and numbers follow the strength, which playing the dungeon decides.

/** What the foes are measured against. */
export interface Measure {
  level: number;
  heroes: number;
  /** Roughly what the party deals in a round. */
  damage: number;
  /** 1 is a first guess. */
  strength: number;
}

export function measureOf(book: Book, party: readonly Hero[], strength: number): Measure {
  const scene = partyScene(book, party);
  const level = Math.max(1, Math.round(sum(party.map((hero) => hero.level)) / party.length));
  const dealtBy = (id: string): number =>
    Math.max(0.35, statOf(scene, id, 'ATT') / 2 - 0.45, spellsReady(scene, id).length > 0 ? 0.85 + level / 4 : 0);
  return { level, heroes: party.length, damage: sum(scene.fight.seats.map(dealtBy)), strength };
}

/** `HP` and `ATT` are shares of the usual. */
type Build = Record<'HP' | 'ATT' | 'DEF' | 'AGI' | 'Move', number> & { shoots?: boolean };

/** In the order of a theme's kinds. */
const BUILDS: Build[] = [
  { HP: 0.9, ATT: 0.95, DEF: 1, AGI: 7, Move: 1 },
  { HP: 0.6, ATT: 0.75, DEF: 0, AGI: 8, Move: 0, shoots: true },
  { HP: 1.9, ATT: 1.3, DEF: 1, AGI: 3, Move: 0 },
];

const TRAITS: Record<Trait, [Partial<Build>, Partial<FoeKind>]> = {
  quick: [{ AGI: 8, Move: 3 }, { text: 'It goes round for the weakest.' }],
  armored: [{ HP: 1.1, DEF: 4 }, { text: 'Its armor turns many blows.' }],
  brittle: [{}, { attackedWith: { ranged: -1, blunt: 1 } }],
  flying: [{ AGI: 8 }, { flies: true }],
  thieving: [{}, { steals: true }],
  rooted: [{ HP: 1, ATT: 1.1 }, { immobile: true }],
  venomous: [{ ATT: 0.5 }, { inflicts: { ailment: 'poison', modifier: 3 } }],
};

const usualCount = ({ heroes }: Measure): number => clamp(heroes + Number(heroes < 3), 2, MOST_FOES - 1);
const MOST_FOES = 6;

function entrantOf(
  [name, picture, weapon, trait]: Kind,
  usualBuild: Build,
  type: FoeKind['type'],
  measure: Measure,
): Entrant {
  const { level, damage, strength } = measure;
  // Poison kills too often for the weakest dungeons.
  const [changes, marks] = trait && (trait !== 'venomous' || strength > 1) ? TRAITS[trait] : [];
  const build = { ...usualBuild, ...changes };
  const HP = Math.max(1, Math.round((build.HP * damage * clamp(1.2 + 0.3 * strength, 1.55, 2)) / usualCount(measure)));
  const ATT = clamp(Math.round(build.ATT * strength * (0.85 + 0.7 * level)), 1, 30);
  const [usual, mind] = [4 + Math.floor(level / 2), type === 'Humanoid' ? 4 : 2];
  const { AGI, Move } = build;
  const DEF = build.DEF + Math.floor(level / 4);
  const kind: FoeKind = {
    name,
    text: build.shoots ? 'It shoots from afar.' : '',
    type,
    level,
    gold: type === 'Animal' ? '0' : `${2 * level}d6`,
    exp: 6 + 2 * HP * ATT,
    stats: { HP, Mana: 0, ATT, DEF, STR: usual, CON: usual, DEX: 5, INT: mind, CHA: mind, AGI, Move },
    weapon,
    wields: build.shoots ? 'shortbow' : undefined,
    picture,
    ...marks,
  };
  return { kindId: `made-${name.toLowerCase().replaceAll(' ', '-')}`, kind };
}

const typeOf = (theme: Theme, camp: Camp): FoeKind['type'] => (camp === 'folk' ? theme.type : 'Animal');

const kindsOf = (theme: Theme, camp: Camp, measure: Measure): Entrant[] =>
  BUILDS.map((build, nth) => entrantOf(theme[camp][nth] as Kind, build, typeOf(theme, camp), measure));

/** By their places among the kinds. Even the first two are unlike. */
const GROUPS = ['0102', '2101', '0101', '0200', '1011', '0100', '1020'];

/** Each room rounds their number its own way, so that they grow one at a time. */
function groupOf(kinds: readonly Entrant[], measure: Measure, die: Die): Entrant[] {
  const many = 0.65 * usualCount(measure) * clamp(0.5 + 0.35 * measure.strength, 0, 1.05) + die(100) / 100 - 0.01;
  return [...oneOf(GROUPS, die)]
    .slice(0, clamp(Math.floor(many), measure.strength < 0.3 || measure.heroes < 3 ? 1 : 2, MOST_FOES - 2))
    .sort()
    .flatMap((nth) => kinds[Number(nth)] ?? []);
}

/** Its title, its place among the kinds, its shares of HP and ATT, what the room's text says of it, and what is heard of it. */
const JOB_FOES: Record<Job, [title: string, nth: number, HP: number, ATT: number, seen: string, heard: string]> = {
  lookout: ['Watchful', 1, 1.2, 0.75, 'draws breath to call for help', 'on watch'],
  looter: ['Greedy', 0, 1.4, 1, 'is about to make off with a bag of GP', 'jingling with gold'],
  sleeper: ['Giant', 2, 2.1, 2.4, 'is waking, and would hit very hard', 'snoring'],
  leader: [
    'Chief',
    2,
    2.6,
    1.4,
    'gives the orders, and has two stages. If it falls the rest flee, each with GP',
    'giving orders',
  ],
};

/** A leader's fall would rout the foes that a dare brings, so each job has its place beside the dares. */
export const JOBS: Job[] = ['lookout', 'leader', 'sleeper', 'looter'];

/** One job alone is simply shot first. A party of three or more meets a second beside it, and must choose. */
const SECOND_JOBS: Record<Job, Job> = { lookout: 'sleeper', leader: 'lookout', sleeper: 'looter', looter: 'lookout' };

function jobFoe(job: Job, theme: Theme, camp: Camp, measure: Measure, die: Die): Entrant {
  const [title, nth, HP, ATT] = JOB_FOES[job];
  const [name, picture, weapon] = theme[camp][nth] as Kind;
  const build = { ...(BUILDS[nth] as Build), HP, ATT, AGI: 6, Move: 1 };
  const { kindId, kind } = entrantOf([`${title} ${name}`, picture, weapon], build, typeOf(theme, camp), measure);
  // Each of its stages needs a hit point.
  if (job === 'leader') kind.stats.HP = Math.max(2, kind.stats.HP);
  if (job === 'looter') kind.gold = String(5 * (1 + die(4)) * measure.heroes * (1 + measure.level));
  const greatBlow: GreatBlow = { name: 'Wild swing', area: 'around', dice: kind.stats.ATT };
  return { kindId, kind, name: kind.name, job, ...(job === 'leader' && { stages: [''], greatBlow }) };
}

export function sentenceOn({ job, boss, kind }: Entrant, _: number, all: readonly Entrant[]): string {
  const stages = NUMBERS[(kind.stages?.length ?? 0) - 1];
  if (boss)
    return `${kind.name} strikes${kind.wields ? ' from afar' : ''} with ${counted(kind.stats.ATT, 'die', 'dice')}, and has ${stages} stages. An attack ends one stage at most. A new stage breaks spells such as Sleep, and adds a die to “${kind.greatBlow?.name}”.`;
  const { gold } = job === 'leader' ? (all.at(-1)?.kind ?? kind) : kind;
  return job ? `${capitalized(counting(kind, 1))} ${JOB_FOES[job][4].replace('GP', `${gold} GP`)}.` : '';
}

const ESCORTS = ['00', '01', '01', '20'];

/** Those that do not shoot are its guards. A small party meets only the first. */
const escortOf = (kinds: readonly Entrant[], { heroes }: Measure, die: Die): Entrant[] =>
  [...oneOf(ESCORTS, die).slice(0, heroes > 2 ? heroes - 1 : 1)]
    .flatMap((nth) => kinds[Number(nth)] ?? [])
    .map((foe) => (foe.kind.wields ? foe : { ...foe, guard: true }));

/** One with a line keeps behind its guards. They are quick, so that a blow is shown before the heroes choose where to stand. */
const BOSS_BUILDS: Record<GreatBlow['area'], Build> = {
  line: { HP: 1, ATT: 1.7, DEF: 2, AGI: 9, Move: 0 },
  burst: { HP: 1.25, ATT: 1.5, DEF: 1, AGI: 9, Move: -1 },
  around: { HP: 1, ATT: 1.5, DEF: 2, AGI: 9, Move: 1 },
};

function bossOf({ boss, type, shoots, blow: [name, area], stages }: Story, measure: Measure): Entrant {
  // A small party has nobody to spare for its blows.
  const ATT = BOSS_BUILDS[area].ATT * Math.min(1, 0.4 + 0.15 * measure.heroes);
  const { kindId, kind } = entrantOf(boss, { ...BOSS_BUILDS[area], ATT, shoots }, type, measure);
  const { damage, level, strength } = measure;
  const perStage = BOSS_BUILDS[area].HP * (0.3 + 0.3 * Math.min(strength, 1.2));
  const HP = Math.max(stages.length + 1, Math.round(damage * (stages.length + 1) * perStage));
  const stats = { ...kind.stats, HP, CON: 8, INT: 8, CHA: 8 };
  const greatBlow = { name, area, dice: clamp(Math.round(strength * (2.4 + 0.9 * level)), 2, 40) };
  const paid = { exp: 6 + 4 * HP * stats.ATT, gold: `${2 * level}d20` };
  return { kindId, kind: { ...kind, ...paid, text: '', stats, stages, greatBlow }, name: kind.name, boss: true };
}

const withGold = (foes: readonly Entrant[], gold: string): Entrant[] =>
  foes.map((foe) => ({ ...foe, kind: { ...foe.kind, gold } }));

const campIn = (text: string): Camp => (text.includes('{beasts}') ? 'beasts' : 'folk');

/** The lair, which has a `story`, has its boss and an escort in place of a group, and no other leader. */
export function foesIn(theme: Theme, text: string, job: Job, measure: Measure, die: Die, story?: Story): Entrant[] {
  const [camp, { heroes, level, strength }] = [campIn(text), measure];
  const kinds = kindsOf(theme, camp, measure);
  const busy = (each: Job): Entrant => jobFoe(each, theme, camp, measure, die);
  if (story) {
    const others = heroes > 2 && strength > 0.45 ? [busy(job === 'leader' ? 'sleeper' : job)] : [];
    return [bossOf(story, measure), ...escortOf(kinds, measure, die), ...others];
  }
  const followers = [...(heroes > 2 ? [busy(SECOND_JOBS[job])] : []), ...groupOf(kinds, measure, die)];
  // Those who follow a leader carry gold, so that felling it first has a price.
  const gold = String(10 * Math.round(0.75 * heroes * (1 + level)));
  return [busy(job), ...(job === 'leader' ? withGold(followers, gold) : followers)];
}

/** A dare brings them. They are the price of greed, and so carry no gold. */
export const gangOf = (theme: Theme, measure: Measure, die: Die): Entrant[] =>
  withGold(groupOf(kindsOf(theme, 'folk', measure), measure, die), '0');

/** It fights as a leader does, but nobody flees when it falls. */
export function championOf(theme: Theme, text: string, measure: Measure, die: Die): Entrant {
  const {
    job: _,
    kindId,
    kind,
    ...rest
  } = jobFoe('leader', theme, campIn(text), { ...measure, strength: 1.4 * measure.strength }, die);
  const name = kind.name.replace(JOB_FOES.leader[0], 'Champion');
  const worth = { exp: 2 * kind.exp, gold: String(30 * measure.heroes * (1 + measure.level)) };
  return { ...rest, kindId: `${kindId}-champion`, kind: { ...kind, ...worth, name }, name };
}

const NUMBERS = ['two', 'three', 'four', 'five', 'six'];

function counting({ name }: FoeKind, count: number): string {
  const word = name.toLowerCase();
  if (count === 1) return `${/^[aeiou]/.test(word) ? 'an' : 'a'} ${word}`;
  return `${NUMBERS[count - 2]} ${word.replace(/y$/, 'ie')}s`;
}

/** Puts `two ushers and a stagehand are` in place of `{folk}` or `{beasts}`. */
function withFoesNamed(text: string, foes: readonly Entrant[]): string {
  const kinds = [...new Map(foes.map(({ kindId, kind }) => [kindId, kind]))];
  const groups = kinds.map(([id, kind]) => counting(kind, foes.filter(({ kindId }) => kindId === id).length));
  const subject = `${listed(groups)} ${foes.length > 1 ? 'are' : 'is'}`;
  return text
    .replace(/[[\]]/g, '')
    .replace(/\{\w+\}/, (_, at: number, whole: string) =>
      /(^|[.”] )$/.test(whole.slice(0, at)) ? capitalized(subject) : subject,
    );
}

export const roomText = (text: string, foes: readonly Entrant[]): string =>
  [
    withFoesNamed(
      text,
      foes.filter(({ boss, job }) => !boss && !job),
    ),
    ...foes.map(sentenceOn),
  ]
    .filter(Boolean)
    .join(' ');

/** The same text once the fight is over. */
export const withoutFoes = (text: string): string =>
  text
    .replace(/ ?\[.*?\]/g, '')
    .replace(/[^.]*\{\w+\}[^.]*\./, '')
    .trim();

export function heardText(foes: readonly Entrant[]): string {
  const heard = foes.flatMap(({ job }) => (job ? `, one ${JOB_FOES[job][5]}` : []));
  return `${capitalized(NUMBERS[foes.length - 2] ?? 'one')} of them, by the sound${heard.join('')}.`;
}
