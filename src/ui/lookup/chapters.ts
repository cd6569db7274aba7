import type { Entry } from '../../rules/reference/entry';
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

const under =
  (...folders: string[]) =>
  ({ id }: Entry): boolean =>
    folders.some((folder) => id.startsWith(`${folder}/`));

const sort = ({ kind }: Entry): string => kind.split(' · ')[0] ?? '';

/** In the order shown. The address of each is `browse/<id>`. */
export const CHAPTERS: readonly Chapter[] = [
  { id: 'rules', title: 'Rules', holds: under('rule') },
  { id: 'actions', title: 'Actions', holds: under('action'), tables: ['rule/actions'] },
  { id: 'spells', title: 'Spells', holds: under('spell'), group: sort },
  {
    id: 'heroes',
    title: 'Heroes',
    holds: under('class', 'race', 'ability'),
    tables: ['table/classes', 'table/races'],
    group: (entry) => (under('ability')(entry) ? 'Ability' : entry.kind),
  },
  { id: 'gear', title: 'Equipment', holds: under('item'), tables: ['table/weapons', 'table/armor'], group: sort },
  { id: 'foes', title: 'Bestiary', holds: under('foe'), tables: ['table/foes'], group: sort },
  { id: 'town', title: 'Town', holds: under('town') },
  { id: 'tables', title: 'Charts', holds: under('table', 'spells', 'foes'), group: sort },
  { id: 'glossary', title: 'Glossary', holds: under('term') },
  { id: 'rulings', title: 'Rulings', holds: under('ruling') },
  { id: 'missing', title: 'Not in the book', holds: under('missing') },
  { id: 'homebrew', title: 'Homebrew', holds: ({ homebrew }) => Boolean(homebrew) },
  {
    id: 'realmz',
    title: 'Realmz',
    holds: ({ game }) => game === 'realmz',
    group: (entry) => (/^(Table|Rule)/.test(entry.kind) ? 'Rules and tables' : sort(entry)),
  },
];

export const contentsOf = ({ holds }: Chapter): Entry[] =>
  [...library.value.values()].filter((entry) => !entry.hidden && holds(entry));
