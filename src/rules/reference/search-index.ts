import { span } from '../basics';
import type { Entry } from './entry';
import { type Lexicon, lexiconOf } from './lexicon';
import { isFiller, stemOf, wordsOf } from './words';

type Side = 'hero' | 'foe';

export interface Name {
  /** Its letters with no spaces, as `manabolt`, and the stem of that. */
  letters: string;
  joined: string;
  stems: string[];
  /** The title, and not an alias. */
  own: boolean;
}

export interface Indexed {
  entry: Entry;
  /** Its place among the entries. */
  at: number;
  names: Name[];
  /** Its stems in order between spaces, for finding two words side by side. */
  phrases: string;
  /** An earlier entry of its game has the same title, as the rule Poison comes before the spell and the ability. */
  namesake: boolean;
}

export interface SearchIndex {
  entries: Indexed[];
  /** For each stem, the entries that hold it and how prominently. */
  postings: Map<string, Map<Indexed, number>>;
  /** The entries that go by each joined name, and by each start of a title. */
  called: Map<string, Indexed[]>;
  lexicon: Lexicon;
  /** The stems that name a creature. */
  creatures: Map<string, Side>;
}

/** The words for a creature, besides the names of classes, races and foes. */
const SIDES: Record<Side, string> = {
  hero: 'hero character player friend ally teammate companion party guy everyone someone somebody',
  foe: 'foe monster enemy creature mob opponent boss',
};

const commonCreatures = (): Map<string, Side> =>
  new Map((['hero', 'foe'] as const).flatMap((side) => SIDES[side].split(' ').map((word) => [stemOf(word), side])));

const SIDE_OF: Partial<Record<Entry['kind'], Side>> = { class: 'hero', race: 'hero', foe: 'foe' };

export const PROMINENCE = { title: 2.4, alias: 2, keyword: 1.9, label: 1.4, answer: 1.1, detail: 0.7, table: 0.5 };

/** `Constitution (CON)` goes by the whole, and by either part. */
const titlesOf = (title: string): string[] => [...new Set([title, ...title.split(/ \(|\)$/).filter(Boolean)])];

export function indexOf(all: readonly Entry[]): SearchIndex {
  const spellings = new Map<string, string>();
  const postings: SearchIndex['postings'] = new Map();
  const called: SearchIndex['called'] = new Map();
  const named = new Set<string>();
  const titles = new Set<string>();

  function learn(word: string): string {
    const stem = stemOf(word);
    spellings.set(word, stem);
    return stem;
  }
  const stemsOf = (words: string[]): string[] => words.filter((word) => !isFiller(word)).map(learn);

  function nameOf(text: string, own: boolean): Name {
    const words = wordsOf(text);
    const stems = stemsOf(words);
    for (const stem of stems) named.add(stem);
    // A name with no letters at all, such as an emoji, is its own spelling.
    const letters = words.join('') || text.trim();
    return { letters, joined: own ? learn(letters) : stemOf(letters), stems, own };
  }

  function add(entry: Entry, at: number): Indexed {
    const { title, aliases = [], keywords, labels, facts, game, text, procedure, more, stats, rulings, tables } = entry;
    const names = [...titlesOf(title).map((each) => nameOf(each, true)), ...aliases.map((each) => nameOf(each, false))];
    const indexed: Indexed = { entry, at, names, phrases: ' ', namesake: titles.has(game + title) };
    titles.add(game + title);
    for (const { letters, joined, own } of names)
      for (const key of [joined, ...(own ? span(1, letters.length) : []).map((end) => letters.slice(0, end))])
        called.set(key, [...(called.get(key) ?? []), indexed]);
    const record = (stems: string[], prominence: number): void => {
      for (const stem of stems) {
        const holders = postings.get(stem) ?? new Map<Indexed, number>();
        const before = holders.get(indexed) ?? 0;
        // Fields come most prominent first, and each repeat adds a little.
        const after = before ? Math.max(before, Math.min(before + 0.1, 2 * prominence)) : prominence;
        postings.set(stem, holders.set(indexed, after));
      }
      indexed.phrases += `${stems.join(' ')} | `;
    };
    const read = (prominence: number, ...texts: unknown[]): void =>
      record(stemsOf(wordsOf(texts.join(' ').replace(/hit point/gi, 'HP $&'))), prominence);
    for (const { stems, joined, own } of names)
      record(own ? [...stems, joined] : stems, own ? PROMINENCE.title : PROMINENCE.alias);
    read(PROMINENCE.keyword, keywords);
    read(PROMINENCE.label, labels, entry.homebrew ? 'homebrew' : '', game === 'realmz' ? game : '');
    const statNames = stats?.map(([name]) => name);
    read(PROMINENCE.answer, text, facts, procedure, statNames);
    const rulingTexts = rulings?.map((ruling) => ruling.text);
    read(PROMINENCE.detail, more, rulingTexts);
    const cells = tables?.map(({ caption, columns, rows }) => [caption, columns, rows]);
    read(PROMINENCE.table, cells);
    return indexed;
  }

  const entries = all.filter(({ hidden }) => !hidden).map(add);
  const creatures = commonCreatures();
  for (const { kind, title } of entries.map(({ entry }) => entry)) {
    const [side, stem] = [SIDE_OF[kind], stemOf(wordsOf(title).at(-1) ?? '')];
    if (side && !creatures.has(stem)) creatures.set(stem, side);
  }
  return { entries, postings, called, lexicon: lexiconOf(spellings, named), creatures };
}
