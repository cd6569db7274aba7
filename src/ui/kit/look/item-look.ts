import { allFoes, allSpells, type Book, sourceOf } from '../../../rules/crypt-master/book';
import type { Colour, Item, Power, School, Slot } from '../../../rules/crypt-master/model';
import { stepKind } from '../../../rules/crypt-master/traits/steps';
import { foeLook } from './creature-token';
import { heroLook, type Look } from './emblem';
import { type EmblemId, isEmblem } from './emblems';

export const SCHOOL_COLOURS: Record<School, Colour> = { Clerical: 'gold', Thaumaturgical: 'violet', Bard: 'rose' };

export const AILMENT_COLOURS = { poison: 'moss', disease: 'rose' } as const;

/** What sort of thing a spell does, read from its name and steps so that homebrew has one too. */
export function powerEmblem({ steps, target, name = '' }: Power & { name?: string }): EmblemId {
  if (/fire|flame|\bice\b/i.test(name)) return /\bice\b/i.test(name) ? 'power/ice' : 'power/fire';
  if (/lightning|shock|thunder/i.test(name)) return 'power/lightning';
  const emblems = steps.map((step) => stepKind(step).emblem(step)).filter((emblem) => emblem !== undefined);
  if (target === 'foe' || target === 'foes') emblems.push(['power/bane', 2]);
  return emblems.sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'power/utility';
}

const BY_SLOT: Record<Slot, Look> = {
  weapon: { emblem: 'item/weapon', colour: 'ember' },
  body: { emblem: 'item/armor', colour: 'steel' },
  helm: { emblem: 'type/Humanoid', colour: 'steel' },
  shield: { emblem: 'item/shield', colour: 'steel' },
  amulet: { emblem: 'item/amulet', colour: 'violet' },
};

/** Going by the name gives a homebrew weapon the right picture too. */
const WEAPON_NAMES: [RegExp, EmblemId][] = [
  [/sword/i, 'item/weapon'],
  [/dagger|knife/i, 'item/dagger'],
  [/staff/i, 'item/staff'],
  [/club|flail|hammer|mace/i, 'item/mace'],
  [/axe/i, 'item/axe'],
  [/halberd|spear|pike/i, 'item/polearm'],
  [/crossbow/i, 'item/crossbow'],
  [/blowgun|dart|shinraken|boomerang/i, 'item/dart'],
];

export function weaponEmblem({ name, edge, reach }: Pick<Item, 'name' | 'edge' | 'reach'>): EmblemId {
  const named = WEAPON_NAMES.find(([words]) => words.test(name))?.[1];
  return named ?? (edge === 'blunt' ? 'item/mace' : reach?.join() === 'ranged' ? 'item/bow' : 'item/weapon');
}

/** An item by its kind. One that the book does not know is a grey bag. */
export function itemLook(item: Item | undefined): Look {
  if (item?.slot === 'weapon') return { ...BY_SLOT.weapon, emblem: weaponEmblem(item) };
  if (item?.slot) return BY_SLOT[item.slot];
  if (item?.use?.target === 'ally') return { emblem: 'item/potion', colour: 'jade' };
  if (item?.use && powerEmblem(item.use) !== 'power/utility') return { emblem: powerEmblem(item.use), colour: 'gold' };
  const emblem = item?.disarms ? 'item/tools' : /lamp$/i.test(item?.name ?? '') ? 'item/lamp' : 'item/other';
  return { emblem, colour: item ? 'gold' : 'ash' };
}

/** How a Lookup entry is drawn, if it is about something that has an emblem. */
export function topicLook(book: Book, topic: string): Look | undefined {
  const [shelf, id = ''] = topic.split('/');
  const foe = shelf === 'foe' && allFoes(book).get(id);
  const spell = shelf === 'spell' && allSpells(book).get(id);
  const condition = `condition/${id}`;
  if (foe) return foeLook(id, foe, sourceOf(id) === 'boss');
  if (spell) return { emblem: powerEmblem(spell), colour: SCHOOL_COLOURS[spell.school] };
  if (shelf === 'item' && book.items.has(id)) return itemLook(book.items.get(id));
  if (shelf === 'class') return heroLook({ class: id });
  return isEmblem(condition) ? { emblem: condition, colour: 'moss' } : undefined;
}
