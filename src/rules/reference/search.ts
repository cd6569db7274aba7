import { sum } from '../parts';
import type { Entry } from './entry';
import { type Readings, readQuery } from './lexicon';
import { isAspect, plainly } from './questions';
import type { Indexed, Name, SearchIndex } from './search-index';
import { subjectOf } from './subjects';
import { isParticle, stemOf, wordsOf } from './words';

export interface Found {
  entries: Entry[];
  /** Nothing matched, and these are only the entries with the most similar names. */
  nearest: boolean;
  /** What each word of the query was taken to mean. */
  words: Readings[];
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
/** Entries that match a question alike, as three swords do, give way in turn to other sorts of answer. */
const REPEAT = 0.75;

interface Word {
  readings: Readings;
  /** Its likeliest stem. */
  stem: string;
  rarity: number;
  weight: number;
  scores: Map<Indexed, number>;
}

function weigh({ postings, entries }: SearchIndex, readings: Readings): Word {
  const rarityOf = (holders: number): number => Math.log(1 + entries.length / Math.max(3, holders));
  const likely = [...readings].sort(([, a], [, b]) => b - a);
  const stem = likely.find(([each]) => postings.has(each))?.[0] ?? '';
  const rarity = rarityOf(isParticle(stem) ? entries.length : (postings.get(stem)?.size ?? 0));
  const scores = new Map<Indexed, number>();
  for (const [each, likelihood] of likely) {
    const holders = postings.get(each) ?? new Map<Indexed, number>();
    // A rare synonym of a common word must not outweigh the word itself.
    const worth = likelihood * Math.min(rarity, rarityOf(holders.size));
    for (const [indexed, prominence] of holders)
      scores.set(indexed, Math.max(scores.get(indexed) ?? 0, worth * prominence));
  }
  return { readings, stem, rarity, weight: 1, scores };
}

/** Beside a word from some entry's name, the words that only ask about it count for little. */
function focused({ lexicon }: SearchIndex, words: Word[]): Word[] {
  if (!words.some(({ stem }) => lexicon.named.has(stem) && !isAspect(stem) && !/^\d/.test(stem))) return words;
  return words.map((word) => (isAspect(word.stem) ? { ...word, weight: ASPECT } : word));
}

const worthOf = ({ rarity, weight }: Word): number => rarity * weight;

/** The share of the query that an entry has some word for. */
const coverage = (indexed: Indexed, words: readonly Word[]): number =>
  sum(words.map((word) => (word.scores.has(indexed) ? worthOf(word) : 0))) / sum(words.map(worthOf));

/** What it is worth that the query holds every word of a name, in any order; more if it holds nothing else. */
function mention({ stems, joined, own }: Name, words: readonly Word[]): number {
  const held = (parts: readonly string[]): number => {
    const used = new Set<Word>();
    let worth = 0;
    for (const part of parts) {
      const word = words.find((each) => !used.has(each) && (each.readings.get(part) ?? 0) > 0.5);
      if (!word) return 0;
      used.add(word);
      worth += worthOf(word) * (word.readings.get(part) ?? 0) ** 2;
    }
    return words.every((word) => used.has(word) || word.weight < 1) ? worth * 2.5 : worth;
  };
  return Math.max(held(stems), held([joined])) * (own ? 2.2 : 1.3);
}

function scoreOf(indexed: Indexed, words: readonly Word[], letters: string): number {
  const scores = words.map((word) => (word.scores.get(indexed) ?? 0) * word.weight);
  const begun = indexed.names.find((name) => name.own && name.letters.startsWith(letters));
  const opening = begun ? 6 + (6 * letters.length) / begun.letters.length : 0;
  if (sum(scores) === 0) return opening;
  const mentioned = Math.max(...indexed.names.map((name) => mention(name, words)));
  const sideBySide = words.map((word, at) =>
    indexed.phrases.includes(` ${words[at - 1]?.stem} ${word.stem} `) ? worthOf(word) : 0,
  );
  return (sum(scores) + mentioned + sum(sideBySide)) * (0.3 + 0.7 * coverage(indexed, words)) + opening;
}

/** Ways to be the very thing asked for, each of which outranks those after it and any score. */
const EXACT = { title: 4, spelling: 3, alias: 2, subject: 1 };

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

export const namesRealmz = (query: string): boolean => wordsOf(query.slice(0, MOST_LETTERS)).includes('realmz');

/** The best answers first, favouring one game unless the query names the other. */
export function search(index: SearchIndex, query: string, playing: Entry['game']): Found {
  const text = query.trim().slice(0, MOST_LETTERS);
  const game = namesRealmz(text) ? 'realmz' : playing;
  const typed = wordsOf(text)
    .filter((word, _, all) => word !== 'realmz' || all.length === 1)
    .map((word) => word.slice(0, LONGEST_WORD));
  const letters = typed.join('') || text;
  const stem = stemOf(letters);
  const subject = stemOf(subjectOf(typed, index.creatures)?.replaceAll(' ', '') || letters);
  const readings = readQuery(index.lexicon, plainly(typed), MOST_WORDS);
  const words = focused(
    index,
    readings.map((each) => weigh(index, each)),
  );
  const isTyped = (name: Name): boolean => [stem, subject].includes(name.joined) || name.letters.startsWith(letters);
  const repeats = new Map<number, number>();
  const ranked = index.entries
    .filter((indexed) => words.some(({ scores }) => scores.has(indexed)) || indexed.names.some(isTyped))
    .map((indexed) => {
      const { entry } = indexed;
      const favoured = entry.game === game;
      const exact = exactness(indexed, letters, stem, subject, favoured);
      const standing =
        (favoured ? 1 : OTHER_GAME) * (entry.secondary ? SECONDARY : 1) * (indexed.namesake ? NAMESAKE : 1);
      const merit = scoreOf(indexed, words, letters) * standing;
      const share = repeats.get(merit) ?? 1;
      const whole = words.every((word) => word.scores.has(indexed));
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
  return { entries: entries.slice(0, MOST_RESULTS), nearest: false, words: readings };
}
