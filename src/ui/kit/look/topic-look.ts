import { allFoes, allSpells, type Book, sourceOf } from '../../../rules/crypt-master/book';
import { foeLook } from './creature-token';
import { isEmblem } from './emblems';
import { heroLook, type Look } from './hero-look';
import { itemLook, powerEmblem, SCHOOL_COLOURS } from './item-look';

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
