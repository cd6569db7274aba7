export interface Table {
  caption: string;
  columns: readonly string[];
  /** The first cell names its row. */
  rows: readonly (readonly (string | number)[])[];
  sortable?: boolean;
  /** The id of the entry that each row stands for. */
  links?: readonly string[];
}

export type Reach = 'adjacent' | 'diagonal' | 'ranged';

/** `missing` is what the book never prints. */
type Topic = 'rule' | 'action' | 'term' | 'town' | 'table' | 'ruling' | 'missing';
/** `spells` and `foes` are lists of them. */
type Thing = 'class' | 'race' | 'ability' | 'spell' | 'spells' | 'effect' | 'item' | 'foe' | 'foes';
export type EntryKind = Topic | Thing;

/** One thing that Lookup can find. Each game writes its own, from the same data as its rules. */
export interface Entry {
  /** Its address after `#/lookup/`, such as `spell/fireball` or `realmz/turning`. Addresses are permanent. */
  id: string;
  game: 'crypt-master' | 'realmz';
  title: string;
  kind: EntryKind;
  /** Shown beside the title, broadest first: `Clerical 1`, `2 mana`. */
  labels: readonly [string, ...string[]];
  /** The answer, short enough to read aloud. */
  text: string;
  /** What follows the answer, for whoever reads on. */
  more?: string;
  /** Lines that are shown only as the answer to a question: `It costs 2 mana.` */
  replies?: readonly string[];
  /** Numbered, in order. */
  procedure?: readonly string[];
  /** A few words each: `One ally`, `Instant`. */
  facts?: readonly string[];
  stats?: readonly (readonly [name: string, value: string | number])[];
  /** The squares that it reaches, for a diagram of each. */
  reaches?: readonly { label: string; squares: readonly Reach[] }[];
  /** Other names and words that people use for it. */
  aliases?: readonly string[];
  /** Loose words that a question about it might hold. They count for less than an alias, and are never shown. */
  keywords?: string;
  /** What settles a gap in the book; shown apart from the text. */
  rulings?: readonly { text: string; house?: boolean; about?: string }[];
  tables?: readonly Table[];
  /** The ids of related entries. */
  see?: readonly string[];
  /** It repeats what other entries say, so it ranks under them. */
  secondary?: boolean;
  /** It answers any question that mentions one of its aliases, whatever else the question holds. */
  overriding?: boolean;
  homebrew?: boolean;
  /** Deleted homebrew: its address opens, but no list or search offers it. */
  hidden?: boolean;
}
