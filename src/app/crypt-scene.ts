// Crypt Master's rules see a scene; storage sees records. This turns each into the other.

import { type Creature, NO_FIGHT } from '../rules/crypt-master/model/creature';
import { following } from '../rules/crypt-master/scene/following';
import { type Book, bookOf } from '../rules/crypt-master/scene/rulebook';
import type { Scene } from '../rules/crypt-master/scene/scene';
import { UNLINKED } from '../rules/crypt-master/scene/scene';
import { FORMAT, type Records, recordsOf } from '../storage/records';
import type { Linked } from './live/linked';

let shelved: { sources: unknown[]; book: Book } | undefined;

/** The same book object for as long as its sources stay the same, so that whatever is built from it can be kept. */
function bookIn(records: Records, table?: Linked): Book {
  const house = table?.host?.house ?? recordsOf(records, 'house-rules')[0]?.body;
  const homebrew = [...recordsOf(records, 'homebrew'), ...(table?.homebrew ?? [])];
  const sources = [house, ...homebrew];
  if (
    shelved?.sources.length !== sources.length ||
    shelved.sources.some((source, index) => source !== sources[index])
  ) {
    shelved = { sources, book: bookOf(house, homebrew) };
  }
  return shelved.book;
}

/** At a live table, the other phones' creatures are in it too, and on a player's phone the fight is the host's. */
export function sceneOf(records: Records, table?: Linked): Scene {
  const own = table?.host ? undefined : recordsOf(records, 'fight')[0]?.body;
  const { foes, ...fight } = own ?? { ...(table?.host?.fight ?? NO_FIGHT), foes: [] };
  const book = bookIn(records, table);
  const creatures = new Map<string, Creature>();
  for (const hero of recordsOf(records, 'hero')) {
    if (hero.game === 'crypt-master' && !hero.hidden) creatures.set(hero.id, following(book, hero.body));
  }
  for (const { id, foe } of foes) creatures.set(id, foe);
  for (const [id, creature] of table?.creatures ?? []) creatures.set(id, creature);
  return { ...UNLINKED, creatures, fight, book, remote: new Set(table?.creatures.keys()), host: table?.host };
}

/** `changedAt` is set when the change is saved. */
export const CRYPT_RECORD = { game: 'crypt-master', format: FORMAT, changedAt: 0 } as const;
