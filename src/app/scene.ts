// Crypt Master's rules see a scene; storage sees records. This makes the scene, and dispatch/rule-for.ts
// writes it back.

import { isSameList } from '../rules/basics';
import { type Book, bookOf, withCurrentHomebrew } from '../rules/crypt-master/book';
import { type Creature, NO_FIGHT } from '../rules/crypt-master/model';
import { type Scene, UNLINKED } from '../rules/crypt-master/scene';
import { FORMAT, type Records, recordsOf } from '../storage/records';
import type { Remote } from './live-table-interface';

/** Keyed by the house rules that each book was made with. */
const books = new WeakMap<object, { homebrew: readonly unknown[]; book: Book }>();
const NO_HOUSE_RULES = {};

/** The same book object for as long as its sources stay the same, so that whatever is built from it can be kept. */
function bookIn(records: Records, table?: Remote): Book {
  const house = table?.host?.house ?? recordsOf(records, 'house-rules')[0]?.body ?? NO_HOUSE_RULES;
  const homebrew = [...recordsOf(records, 'homebrew'), ...(table?.homebrew ?? [])];
  const kept = books.get(house);
  if (kept && isSameList(kept.homebrew, homebrew)) return kept.book;
  const book = bookOf(house, homebrew);
  books.set(house, { homebrew, book });
  return book;
}

/** At a live table, the other phones' creatures are in it too, and on a player's phone the fight is the host's. */
export function sceneOf(records: Records, table?: Remote): Scene {
  const own = table?.host ? undefined : recordsOf(records, 'fight')[0]?.body;
  const { foes, ...fight } = own ?? { ...(table?.host?.fight ?? NO_FIGHT), foes: [] };
  const book = bookIn(records, table);
  const creatures = new Map<string, Creature>();
  for (const hero of recordsOf(records, 'hero'))
    if (hero.game === 'crypt-master' && !hero.hidden) creatures.set(hero.id, withCurrentHomebrew(book, hero.body));
  for (const { id, foe } of foes) creatures.set(id, foe);
  for (const [id, creature] of table?.creatures ?? []) creatures.set(id, creature);
  const shown = recordsOf(records, 'adventure').filter(({ hidden }) => !hidden);
  const adventures = new Map(shown.map(({ id, body }) => [id, body]));
  const remote = new Set(table?.creatures.keys());
  const { host, fightId, inbox } = table ?? {};
  return { ...UNLINKED, creatures, fight, book, adventures, remote, host, fightId, inbox };
}

/** `changedAt` is set when the change is saved. */
export const CRYPT_RECORD = { game: 'crypt-master', format: FORMAT, changedAt: 0 } as const;
