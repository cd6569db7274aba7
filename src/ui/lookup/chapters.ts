import type { Entry, EntryKind } from '../../rules/reference/entry';
import type { Look } from '../kit/look';
import { library } from './library';

export interface Chapter {
  id: string;
  title: string;
  sign: [Look['emblem'], Look['colour']];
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
  { id: 'rules', title: 'Rules', sign: ['sign/candle', 'gold'], holds: ofKind('rule') },
  {
    id: 'actions',
    title: 'Actions',
    sign: ['condition/hurried', 'jade'],
    holds: ofKind('action'),
    tables: ['rule/actions'],
  },
  { id: 'spells', title: 'Spells', sign: ['school/Thaumaturgical', 'violet'], holds: ofKind('spell'), group: byLabel },
  {
    id: 'heroes',
    title: 'Heroes',
    sign: ['class/knight', 'sky'],
    holds: ofKind('class', 'race', 'ability'),
    tables: ['table/classes', 'table/races'],
    group: (entry) => (entry.kind === 'ability' ? 'Ability' : byLabel(entry)),
  },
  {
    id: 'gear',
    title: 'Equipment',
    sign: ['item/weapon', 'ember'],
    holds: ofKind('item'),
    tables: ['table/weapons', 'table/armor'],
    group: byLabel,
  },
  {
    id: 'foes',
    title: 'Bestiary',
    sign: ['foe/goblin', 'foe'],
    holds: ofKind('foe'),
    tables: ['table/foes'],
    group: byLabel,
  },
  { id: 'town', title: 'Town', sign: ['town/tavern', 'moss'], holds: ofKind('town') },
  {
    id: 'tables',
    title: 'Charts',
    sign: ['condition/stilled', 'teal'],
    holds: ofKind('table', 'spells', 'foes'),
    group: byLabel,
  },
  { id: 'glossary', title: 'Glossary', sign: ['power/utility', 'rose'], holds: ofKind('term') },
  { id: 'rulings', title: 'Rulings', sign: ['sign/boss', 'gold'], holds: ofKind('ruling') },
  { id: 'missing', title: 'Not in the book', sign: ['sign/stranger', 'ash'], holds: ofKind('missing') },
  { id: 'homebrew', title: 'Homebrew', sign: ['item/potion', 'jade'], holds: ({ homebrew }) => Boolean(homebrew) },
  {
    id: 'realmz',
    title: 'Realmz',
    sign: ['type/Humanoid', 'steel'],
    holds: ({ game }) => game === 'realmz',
    group: (entry) => (entry.kind === 'rule' ? 'Rules and tables' : byLabel(entry)),
  },
];

export const contentsOf = ({ holds }: Chapter): Entry[] =>
  [...library.value.values()].filter((entry) => !entry.hidden && holds(entry));
