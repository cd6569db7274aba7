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

type Extras = Pick<Chapter, 'tables' | 'group'>;

function chapter(id: string, title: string, sign: Chapter['sign'], holds: Chapter['holds'], extras?: Extras): Chapter {
  return { id, title, sign, holds, ...extras };
}

/** In the order shown. The address of each is `browse/<id>`. */
export const CHAPTERS: readonly Chapter[] = [
  chapter('rules', 'Rules', ['sign/candle', 'gold'], ofKind('rule')),
  chapter('actions', 'Actions', ['condition/hurried', 'jade'], ofKind('action'), { tables: ['rule/actions'] }),
  chapter('spells', 'Spells', ['school/Thaumaturgical', 'violet'], ofKind('spell'), { group: byLabel }),
  chapter('heroes', 'Heroes', ['class/knight', 'sky'], ofKind('class', 'race', 'ability'), {
    tables: ['table/classes', 'table/races'],
    group: (entry) => (entry.kind === 'ability' ? 'Ability' : byLabel(entry)),
  }),
  chapter('gear', 'Equipment', ['item/weapon', 'ember'], ofKind('item'), {
    tables: ['table/weapons', 'table/armor'],
    group: byLabel,
  }),
  chapter('foes', 'Bestiary', ['foe/goblin', 'foe'], ofKind('foe'), { tables: ['table/foes'], group: byLabel }),
  chapter('town', 'Town', ['town/tavern', 'moss'], ofKind('town')),
  chapter('tables', 'Charts', ['condition/stilled', 'teal'], ofKind('table', 'spells', 'foes'), { group: byLabel }),
  chapter('glossary', 'Glossary', ['power/utility', 'rose'], ofKind('term')),
  chapter('rulings', 'Rulings', ['sign/boss', 'gold'], ofKind('ruling')),
  chapter('missing', 'Not in the book', ['sign/stranger', 'ash'], ofKind('missing')),
  chapter('homebrew', 'Homebrew', ['item/potion', 'jade'], ({ homebrew }) => Boolean(homebrew)),
  chapter('realmz', 'Realmz', ['type/Humanoid', 'steel'], ({ game }) => game === 'realmz', {
    group: (entry) => (entry.kind === 'rule' ? 'Rules and tables' : byLabel(entry)),
  }),
];

export const contentsOf = ({ holds }: Chapter): Entry[] =>
  [...library.value.values()].filter((entry) => !entry.hidden && holds(entry));
