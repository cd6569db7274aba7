export interface Table {
  caption: string;
  columns: readonly string[];
  /** The first cell names its row. */
  rows: readonly (readonly (string | number)[])[];
  sortable?: boolean;
}

/** One thing that Lookup can find. Each game writes its own, from the same data as its rules. */
export interface Entry {
  /** Its address after `#/lookup/`, such as `spell/fireball` or `realmz/turning`. Addresses are permanent. */
  id: string;
  game: 'crypt-master' | 'realmz';
  title: string;
  /** What sort of thing it is: `Rule`, `Clerical 1 · 2 mana`. */
  kind: string;
  /** The answer, short enough to read aloud. */
  text: string;
  /** Other names and words that people use for it. */
  aliases?: readonly string[];
  /** What settles a gap in the book; shown apart from the text. */
  rulings?: readonly { text: string; house?: boolean }[];
  tables?: readonly Table[];
  /** The ids of related entries. */
  see?: readonly string[];
}
