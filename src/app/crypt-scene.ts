// Crypt Master's rules see a scene; storage sees records. This turns each into the other.

import { type Creature, isFoe, isHero, NO_FIGHT } from '../rules/crypt-master/model/creature';
import { following } from '../rules/crypt-master/scene/following';
import { type Book, bookOf } from '../rules/crypt-master/scene/rulebook';
import type { Scene } from '../rules/crypt-master/scene/scene';
import { UNLINKED } from '../rules/crypt-master/scene/scene';
import type { Rolling } from '../rules/dice/rolling';
import { FORMAT, type Records, recordsOf, type SavedRecord } from '../storage/records';
import { newId } from './random';

let shelved: { sources: SavedRecord[]; book: Book } | undefined;

/** The same book object for as long as its records stay the same, so that whatever is built from it can be kept. */
function bookIn(records: Records): Book {
  const [house] = recordsOf(records, 'house-rules');
  const homebrew = recordsOf(records, 'homebrew');
  const sources = house ? [house, ...homebrew] : homebrew;
  if (
    shelved?.sources.length !== sources.length ||
    shelved.sources.some((source, index) => source !== sources[index])
  ) {
    shelved = { sources, book: bookOf(house?.body, homebrew) };
  }
  return shelved.book;
}

export function sceneOf(records: Records): Scene {
  const { foes, ...fight } = recordsOf(records, 'fight')[0]?.body ?? { ...NO_FIGHT, foes: [] };
  const book = bookIn(records);
  const creatures = new Map<string, Creature>();
  for (const hero of recordsOf(records, 'hero')) {
    if (hero.game === 'crypt-master' && !hero.hidden) creatures.set(hero.id, following(book, hero.body));
  }
  for (const { id, foe } of foes) creatures.set(id, foe);
  return { ...UNLINKED, creatures, fight, book };
}

/** `changedAt` is set when the change is saved. */
export const CRYPT_RECORD = { game: 'crypt-master', format: FORMAT, changedAt: 0 } as const;

export function* withScene(records: Records, rule: (scene: Scene) => Rolling<Scene>): Rolling<Records> {
  const before = sceneOf(records);
  const after = yield* rule(before);
  if (after === before) return records;
  const next = new Map(records);
  let fightChanged = after.fight !== before.fight;
  for (const id of new Set([...before.creatures.keys(), ...after.creatures.keys()])) {
    const creature = after.creatures.get(id);
    if (creature === before.creatures.get(id)) continue;

    if (creature && isHero(creature)) next.set(id, { ...CRYPT_RECORD, id, kind: 'hero', body: creature });
    // The only hero who leaves a scene is a mercenary, having handed back all that he was given.
    else if (!next.delete(id)) fightChanged = true;
  }
  if (fightChanged) {
    const id = recordsOf(records, 'fight')[0]?.id ?? newId();
    const foes = [...after.creatures].flatMap(([key, foe]) => (isFoe(foe) ? [{ id: key, foe }] : []));
    next.set(id, { ...CRYPT_RECORD, id, kind: 'fight', body: { ...after.fight, foes } });
  }
  return next;
}
