import type { Entry, EntryKind } from '../../rules/reference/entry';
import { library } from './library';

export interface Chapter {
  id: string;
  title: string;
  holds: (entry: Entry) => boolean;
  /** Shown in full, above the links. */
  tables?: readonly string[];
  /** The heading that an entry goes under. */
  group?: (entry: Entry) => string;
}

const ofKind =
  (...kinds: EntryKind[]) =>
  ({ game, kind }: Entry): boolean =>
    game === 'crypt-master' && kinds.includes(kind);

const byLabel = ({ labels }: Entry): string => labels[0];

/** In the order shown. The address of each is `browse/<id>`. */
export const CHAPTERS: readonly Chapter[] = [
  { id: 'rules', title: 'Rules', holds: ofKind('rule') },
  { id: 'actions', title: 'Actions', holds: ofKind('action'), tables: ['rule/actions'] },
  { id: 'spells', title: 'Spells', holds: ofKind('spell'), group: byLabel },
  {
    id: 'heroes',
    title: 'Heroes',
    holds: ofKind('class', 'race', 'ability'),
    tables: ['table/classes', 'table/races'],
    group: (entry) => (entry.kind === 'ability' ? 'Ability' : byLabel(entry)),
  },
  { id: 'gear', title: 'Equipment', holds: ofKind('item'), tables: ['table/weapons', 'table/armor'], group: byLabel },
  { id: 'foes', title: 'Bestiary', holds: ofKind('foe'), tables: ['table/foes'], group: byLabel },
  { id: 'town', title: 'Town', holds: ofKind('town') },
  { id: 'tables', title: 'Charts', holds: ofKind('table', 'spells', 'foes'), group: byLabel },
  { id: 'glossary', title: 'Glossary', holds: ofKind('term') },
  { id: 'rulings', title: 'Rulings', holds: ofKind('ruling') },
  { id: 'missing', title: 'Not in the book', holds: ofKind('missing') },
  { id: 'homebrew', title: 'Homebrew', holds: ({ homebrew }) => Boolean(homebrew) },
  {
    id: 'realmz',
    title: 'Realmz',
    holds: ({ game }) => game === 'realmz',
    group: (entry) => (entry.kind === 'rule' ? 'Rules and tables' : byLabel(entry)),
  },
];

export const contentsOf = ({ holds }: Chapter): Entry[] =>
  [...library.value.values()].filter((entry) => !entry.hidden && holds(entry));
