// Works out what each typed word might mean, given the words that the entries use.
import SearchableMap from 'minisearch/SearchableMap';
import { remembered } from './remembered';
import { isFiller, SYNONYMS, stemOf } from './words';

/** The stems that one typed word could stand for, each with a likelihood from 0 to 1. */
export type Readings = Map<string, number>;

export interface Lexicon {
  /** Every spelling in use, with its stem. */
  spellings: SearchableMap<string>;
  stems: Set<string>;
  /** Stems of the words in names, and of synonyms: two typed words are joined only to make one of these. */
  named: Set<string>;
  synonyms: Map<string, string[]>;
  /** The readings of a word that has been typed in full. */
  read: (word: string) => Readings;
}

const SYNONYM = 0.75;
const SWAP = 0.85;
const SLIP = 0.8;
const TWO_SLIPS = 0.55;
/** A whole word may yet be the start of a longer one, as light is of lightning. */
const UNFINISHED = 0.3;
/** So few letters could start any word. Alone they are taken for the start of a name, and among others for nothing. */
const BARELY_BEGUN = 2;

export function lexiconOf(spellings: ReadonlyMap<string, string>, named: Set<string>): Lexicon {
  const all = SearchableMap.from<string>([...spellings]);
  const synonyms = new Map<string, string[]>();
  for (const group of SYNONYMS) {
    const stems = group.map(stemOf);
    for (const word of group) all.set(word, stemOf(word));
    for (const stem of stems) synonyms.set(stem, [...(synonyms.get(stem) ?? []), ...stems]);
  }
  const lexicon: Lexicon = {
    spellings: all,
    stems: new Set(all.values()),
    named: new Set([...named, ...synonyms.keys()]),
    synonyms,
    read: remembered((word) => readWord(lexicon, word, false)),
  };
  return lexicon;
}

const cuts = (word: string): [string, string][] =>
  Array.from(word.slice(1), (_, at) => [word.slice(0, at + 1), word.slice(at + 1)]);

/** The spellings that a word is likeliest to be a slip for. */
function corrections({ spellings, stems }: Lexicon, word: string): [string, number][] {
  if (word.length < 3 || /\d/.test(word)) return [];
  // Edit distance counts two swapped letters as two slips, and a thumb makes them as one.
  const swapped = cuts(word).map(([head, tail]) => head.slice(0, -1) + tail[0] + head.at(-1) + tail.slice(1));
  const near = [...spellings.fuzzyGet(word, word.length < 6 ? 1 : 2)].map(([spelling, [, slips]]): [string, number] => [
    spelling,
    (slips > 1 ? TWO_SLIPS : SLIP) * (spelling[0] === word[0] ? 1 : 0.7),
  ]);
  const swaps = swapped.filter((each) => stems.has(stemOf(each))).map((each): [string, number] => [each, SWAP]);
  const found = [...swaps, ...near];
  const best = Math.max(...found.map(([, likelihood]) => likelihood));
  return found.filter(([, likelihood]) => likelihood === best);
}

const isStray = ({ stems }: Lexicon, word: string): boolean => !isFiller(word) && !stems.has(stemOf(word));

/** It is no word, nor the start of one. */
const isSlip = (lexicon: Lexicon, word: string): boolean =>
  isStray(lexicon, word) && !lexicon.spellings.atPrefix(word).keys().next().value;

/** The words with their slips put right. */
export const respelled = (lexicon: Lexicon, typed: readonly string[]): string[] =>
  typed.map((word) => (isSlip(lexicon, word) && corrections(lexicon, word)[0]?.[0]) || word);

function readWord(lexicon: Lexicon, word: string, last: boolean): Readings {
  const readings: Readings = new Map();
  const allow = (stem: string, likelihood: number): void => {
    if (likelihood > (readings.get(stem) ?? 0)) readings.set(stem, likelihood);
  };
  const known = lexicon.stems.has(stemOf(word));
  if (known) allow(stemOf(word), 1);
  if ((last || !known) && !/^\d/.test(word)) {
    for (const [spelling, stem] of lexicon.spellings.atPrefix(word)) {
      if (word.length > BARELY_BEGUN || lexicon.named.has(stem))
        allow(stem, known ? UNFINISHED : 0.55 + (0.4 * word.length) / spelling.length);
    }
  }
  // A slip can pass for a form of another word, as halfing does for half.
  const doubtful = known && word.length > 5 && !lexicon.spellings.has(word);
  if (readings.size === 0 || doubtful) {
    for (const [spelling, likelihood] of corrections(lexicon, word))
      if (!doubtful || likelihood >= SLIP) allow(stemOf(spelling), likelihood);
  }
  for (const [stem, likelihood] of [...readings]) {
    if (likelihood > UNFINISHED)
      for (const other of lexicon.synonyms.get(stem) ?? []) allow(other, likelihood * SYNONYM);
  }
  return readings;
}

/** Joins `long sword` and `brod sword`, and parts `firewall`. */
function respaced(lexicon: Lexicon, typed: readonly string[]): string[] {
  const { named, spellings } = lexicon;
  const isWord = (word: string): boolean =>
    isFiller(word) || /^\d+$/.test(word) || (word.length > 1 && spellings.has(word));
  const makeOneWord = (first: string, second: string): boolean => {
    if (isFiller(first) || second.length < 2) return false;
    const slipped = !isFiller(second) && (isStray(lexicon, first) || isStray(lexicon, second));
    const spelled = slipped ? [...spellings.fuzzyGet(first + second, 1).values()] : [];
    return named.has(stemOf(first + second)) || spelled.some(([stem]) => named.has(stem));
  };
  const words: string[] = [];
  for (const word of typed) {
    const before = words.at(-1);
    if (before && makeOneWord(before, word)) words.splice(-1, 1, before + word);
    else if (!isSlip(lexicon, word)) words.push(word);
    else {
      const halves = cuts(word).find(
        (pair) => pair.every(isWord) && !pair.some((half) => half.length < 3 && isFiller(half)),
      );
      words.push(...(halves && spellings.fuzzyGet(word, 1).size === 0 ? halves : [word]));
    }
  }
  return words;
}

/** The readings of each word that carries meaning. A query of nothing but fillers may be the start of a name. */
export function readQuery(lexicon: Lexicon, typed: readonly string[], mostWords: number): Readings[] {
  const words = respaced(lexicon, typed);
  const telling = words.filter((word) => !isFiller(word) && (word.length > BARELY_BEGUN || !isStray(lexicon, word)));
  return [...new Set(telling.length > 0 ? telling : words.slice(-1))]
    .slice(0, mostWords)
    .map((word) => (word === words.at(-1) ? readWord(lexicon, word, true) : lexicon.read(word)))
    .filter((readings) => readings.size > 0);
}
