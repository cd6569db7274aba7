import type { Entry } from './entry';
import { type Readings, readQuery } from './lexicon';
import { type Indexed, type Name, PROMINENCE, type SearchIndex } from './search-index';
import { subjectOf } from './subjects';
import { isParticle, stemOf, wordsOf } from './words';

// Kinds of question whose words, taken one by one, point at the wrong entry.

/** Turns of phrase, and the word that a rulebook has for each. They match words as `wordsOf` gives them. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  // Whoever is hit wants to defend, though every word is about attacking.
  [/\b(got|gets?|getting|been|being|was|am|im|is|are) (hit|attacked|struck|shot|stabbed|under attack)\b/, 'defending'],
  [/\b(hit|attack|strike|shoot|swing)(s|ed|t?ing)? (at )?(me|us)\b/, 'defending'],
  [/\b(took|taken|taking) (\w+ )?damage\b/, 'defending'],
  [/\b(am|im|is|are) (all |badly )?(hurt|wounded|injured)\b/, 'healing'],
  [/\b(kills?|killed) (me|us)\b/, 'death'],
  [/\b(moves?|acts?|attacks?|strikes?) first\b/, 'initiative'],
  [/\b(ran|run|runs|running) out of\b/, 'out of'],
  [/\b(go|goes|going|went|gain|gains|gained) (up )?a level\b/, 'level up'],
  [/\bnext to\b/, 'beside'],
  [/\bhit points?\b/, 'hp'],
  [/\b(block|defend)able\b/, 'defended'],
  [/\b(wears? off|runs? out)$/, 'last'],
];

const plainly = (words: readonly string[]): string[] =>
  IDIOMS.reduce((text, [idiom, meaning]) => text.replace(idiom, meaning), words.join(' '))
    .split(' ')
    .filter(Boolean);

/** What a question asks of a thing, and how a line that gives it reads. The first that fits is taken. */
const WANTS: readonly (readonly [asks: RegExp, answer: RegExp])[] = [
  [/how (long|many (turns|rounds))|\b(last|duration)\b/, /(\d|half a) turn|until /],
  [/how much (is|are|for|to|mana)|\b(cost|price)/, /cost|\d GP/],
  [/how far|\b(range|reach|diagonal\w*|adjacent)\b/, /reach|range|squares/i],
  [/\b(resist|save|avoid|i roll)\b/, /\b[A-Z]{3}\b|d\d/],
  [/(hit|hurt) (my |the )?(me|us|friend|all|party)/, /friend/i],
  [/\b(who can|can (an? |my |the )?\w+) (use|wear|wield) (?!.*with)/, /(not|only) for|any class/i],
];

const wantOf = (text: string): RegExp | undefined => WANTS.find(([asks]) => asks.test(text))?.[1];

const ASPECTS = new Set(
  'long last duration take cost price roll dice far range big stack help monster enemy party'.split(' ').map(stemOf),
);

/** Stems that say what is wanted of a thing or who stands by, and not which thing: `how long does sleep last` is about Sleep. */
const isAspect = (stem: string): boolean => ASPECTS.has(stem);

export interface Question {
  /** What each word was taken to mean, and how much it says. */
  words: readonly { readings: Readings; worth: number }[];
  /** Matches a line of the sort asked for, such as a price or a duration. */
  wants?: RegExp;
}

export interface Found extends Question {
  entries: Entry[];
  /** Nothing matched, and these are only the entries with the most similar names. */
  nearest: boolean;
}

// A paste of any length costs no more than a long question.
const MOST_LETTERS = 200;
const LONGEST_WORD = 40;
const MOST_WORDS = 12;
const MOST_RESULTS = 48;
const MOST_NEAREST = 4;
/** A result that lacks some of the words, and scores under this share of the best, is noise. */
const FAINTEST = 0.15;
const OTHER_GAME = 0.45;
/** The share of a question that the game being played must answer to lead, unless the other has that very title. */
const ENOUGH = 0.5;
const SECONDARY = 0.6;
const NAMESAKE = 0.85;
const ASPECT = 0.3;
/** Beside the name of a spell that its entry lacks, a foe is only standing by: `how long is the orc asleep`. */
const BYSTANDER = 0.5;
/** A reading this likely is the word itself or one slip from it, and no synonym. */
const SURE = 0.8;
/** Entries that match a question alike, as three swords do, give way in turn to other sorts of answer. */
const REPEAT = 0.75;

interface Word {
  readings: Readings;
  /** Its likeliest stem. */
  stem: string;
  /** Its rarity, times its weight. */
  worth: number;
  weight: number;
  /** By each entry's place. */
  scores: Float64Array;
  /** The entries that have it in a name. */
  naming: Set<Indexed>;
}

const weighed = new WeakMap<Readings, Word>();

function weigh({ postings, entries }: SearchIndex, readings: Readings): Word {
  const rarityOf = (holders: number): number => Math.log(1 + entries.length / Math.max(3, holders));
  const likely = [...readings].sort(([, a], [, b]) => b - a);
  const stem = likely.find(([each]) => postings.has(each))?.[0] ?? '';
  const rarity = rarityOf(isParticle(stem) ? entries.length : (postings.get(stem)?.size ?? 0));
  const scores = new Float64Array(entries.length);
  const naming = new Set<Indexed>();
  for (const [each, likelihood] of likely) {
    // A rare synonym of a common word must not outweigh the word itself.
    postings.get(each)?.forEach((prominence, indexed, { size }) => {
      const score = likelihood * Math.min(rarity, rarityOf(size)) * prominence;
      scores[indexed.at] = Math.max(scores[indexed.at] ?? 0, score);
      if (prominence >= PROMINENCE.alias) naming.add(indexed);
    });
  }
  const word = { readings, stem, worth: rarity, weight: 1, scores, naming };
  weighed.set(readings, word);
  return word;
}

/** Beside a word from some entry's name, the words that only ask about it count for little. */
function focused({ lexicon }: SearchIndex, words: Word[]): Word[] {
  if (!words.some(({ stem }) => lexicon.named.has(stem) && !isAspect(stem) && !/^\d/.test(stem))) return words;
  return words.map((word) => (isAspect(word.stem) ? { ...word, worth: word.worth * ASPECT, weight: ASPECT } : word));
}

/** The share of the query that an entry has some word for. */
function coverage(indexed: Indexed, words: readonly Word[]): number {
  let [held, whole] = [0, 0];
  for (const { scores, worth } of words) {
    whole += worth;
    if (scores[indexed.at]) held += worth;
  }
  return held / whole;
}

/** What it is worth that the query holds every word of a name, in any order; more if it holds nothing else. */
function mention({ stems, joined, own }: Name, words: readonly Word[]): number {
  const held = (parts: readonly string[]): number => {
    const used = new Set<Word>();
    let worth = 0;
    for (const part of parts) {
      const word = words.find((each) => !used.has(each) && (each.readings.get(part) ?? 0) > 0.5);
      if (!word) return 0;
      used.add(word);
      worth += word.worth * (word.readings.get(part) ?? 0) ** 2;
    }
    return words.every((word) => used.has(word) || word.weight < 1) ? worth * 2.5 : worth;
  };
  return Math.max(held(stems), held([joined])) * (own ? 2.2 : 1.3);
}

/** It runs for hundreds of entries on each keystroke, so the costly tests are only for words that the entry holds. */
function scoreOf(indexed: Indexed, words: readonly Word[]): number {
  let score = 0;
  let named = false;
  let before: Word | undefined;
  for (const word of words) {
    const held = word.scores[indexed.at];
    if (held) {
      score += held * word.weight;
      named ||= word.naming.has(indexed);
      if (before && indexed.phrases.includes(` ${before.stem} ${word.stem} `)) score += word.worth;
    }
    before = held ? word : undefined;
  }
  if (named) score += Math.max(...indexed.names.map((name) => mention(name, words)));
  return score && score * (0.3 + 0.7 * coverage(indexed, words));
}

/** What it is worth that a title starts with all that was typed. */
function opening({ names }: Indexed, letters: string): number {
  const begun = names.find((name) => name.own && name.letters.startsWith(letters));
  return begun ? 6 + (6 * letters.length) / begun.letters.length : 0;
}

/** Ways to be the very thing asked for, each of which outranks those after it and any score. */
const EXACT = { title: 5, spelling: 4, alias: 3, overriding: 2, subject: 1 };

/** `stem` is that of all the query's letters, and `subject` that of the name that its kind of question asks for. */
function exactness({ names }: Indexed, letters: string, stem: string, subject: string, favoured: boolean): number {
  const rankOf = (name: Name): number => {
    if (name.own && name.letters === letters) return EXACT.title;
    if (favoured && name.joined === stem) return name.own ? EXACT.spelling : EXACT.alias;
    return favoured && name.joined === subject ? EXACT.subject : 0;
  };
  return Math.max(...names.map(rankOf));
}

/** The entries whose names share the most pairs of letters with some text. */
export function nearestTo({ entries }: SearchIndex, text: string, game: Entry['game']): Entry[] {
  const letters = ` ${wordsOf(text.slice(0, LONGEST_WORD)).join('')} `;
  const pairs = [...new Set(Array.from(letters.slice(1), (_, at) => letters.slice(at, at + 2)))];
  const likeness = (name: Name): number =>
    pairs.filter((pair) => ` ${name.letters} `.includes(pair)).length / (pairs.length + name.letters.length);
  return entries
    .map(({ entry, names }) => ({
      entry,
      score: (0.01 + Math.max(...names.map(likeness))) * (entry.game === game ? 1 : OTHER_GAME),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_NEAREST)
    .map(({ entry }) => entry);
}

export const namesRealmz = (query: string): boolean => /\brealmz\b/i.test(query.slice(0, MOST_LETTERS));

/** The best answers first, favouring one game unless the query names the other. */
export function search(index: SearchIndex, query: string, playing: Entry['game']): Found {
  const text = query.trim().slice(0, MOST_LETTERS);
  const game = namesRealmz(text) ? 'realmz' : playing;
  const typed = wordsOf(text)
    .filter((word, _, all) => word !== 'realmz' || all.length === 1)
    .map((word) => word.slice(0, LONGEST_WORD));
  const letters = typed.join('') || text;
  const stem = stemOf(letters);
  const subject = stemOf(subjectOf(typed, index)?.replaceAll(' ', '') || letters);
  const plain = plainly(typed);
  // A first letter finds only the titles that it starts.
  const readings = letters.length === 1 && index.called.has(letters) ? [] : readQuery(index.lexicon, plain, MOST_WORDS);
  const allWords = readings.map((each) => weighed.get(each) ?? weigh(index, each));
  const words = focused(index, allWords);
  const called = new Set([letters, stem, subject].flatMap((key) => index.called.get(key) ?? []));
  const isMentioned = ({ stems }: Name): boolean =>
    stems.every((part) => readings.some((each) => (each.get(part) ?? 0) >= SURE));
  const spells = words.filter(({ naming, readings }) =>
    [...naming].some(({ entry }) => entry.kind === 'spell' && readings.has(stemOf(entry.title.toLowerCase()))),
  );
  const repeats = new Map<number, number>();
  const ranked = index.entries
    .filter((indexed) => words.some(({ scores }) => scores[indexed.at]) || called.has(indexed))
    .map((indexed) => {
      const { entry } = indexed;
      const favoured = entry.game === game;
      const overrides = favoured && entry.overriding && indexed.names.some(isMentioned);
      const exact = Math.max(
        called.has(indexed) ? exactness(indexed, letters, stem, subject, favoured) : 0,
        overrides ? EXACT.overriding : 0,
      );
      const bystander = entry.kind === 'foe' && spells.some(({ scores }) => !scores[indexed.at]);
      const standing =
        (bystander ? BYSTANDER : 1) *
        (favoured ? 1 : OTHER_GAME) *
        (entry.secondary ? SECONDARY : 1) *
        (indexed.namesake ? NAMESAKE : 1);
      const merit = (scoreOf(indexed, words) + (called.has(indexed) ? opening(indexed, letters) : 0)) * standing;
      const share = repeats.get(merit) ?? 1;
      const whole = words.every((word) => word.scores[indexed.at]);
      if (!whole) repeats.set(merit, share * REPEAT);
      const score = merit * share;
      // Entries that share a name keep the order that they were written in: the rule, then the spell.
      return { indexed, entry, exact, whole, score, order: exact === EXACT.title ? standing : score };
    })
    .filter(({ exact, score }) => exact || score)
    .sort((a, b) => b.exact - a.exact || b.order - a.order);
  if (ranked.length === 0) return { entries: nearestTo(index, text, game), nearest: true, words: [] };
  const enough = ranked[0]?.exact ? 1 : ENOUGH;
  const own = ranked.filter(({ entry }) => entry.game === game);
  const lead = own.some(({ indexed, exact }) => exact || coverage(indexed, words) >= enough) ? own[0] : ranked[0];
  const faintest = Math.max(...ranked.map(({ score }) => score)) * FAINTEST;
  const rest = ranked.filter((each) => each !== lead && (each.exact || each.whole || each.score >= faintest));
  const entries = [lead, ...rest].flatMap((each) => each?.entry ?? []);
  return { entries: entries.slice(0, MOST_RESULTS), nearest: false, words, wants: wantOf(plain.join(' ')) };
}
