// What a result says when homebrew changes under the heroes who carry it.

import type { Book } from '../../rules/crypt-master/book';
import { type Hero, type Homebrew, isHero } from '../../rules/crypt-master/model';
import { carriedBy } from '../../rules/crypt-master/scene/carrying';
import { equippedOn } from '../../rules/crypt-master/scene/class-and-gear';
import { heroOf } from '../../rules/crypt-master/scene/scene';
import { cautionsAbout } from '../../rules/crypt-master/wording/cautions';
import type { Rolling } from '../../rules/dice/rolling';
import { say } from '../../rules/results/telling';
import type { Records } from '../../storage/records';
import { sceneOf } from '../scene';

function changesFor(book: Book, was: Hero, hero: Hero): string[] {
  return hero.gear.flatMap(({ item, name, equipped }) => {
    const old = carriedBy(was, item);
    const slot = book.items.get(item)?.slot;
    const rival = equippedOn(book, hero).find(([, each]) => each.slot === slot)?.[1];
    const reason = rival ? `${rival.name} is already in that place` : 'it is no longer something to wear';
    return [
      old && old.name !== name && `${hero.name}’s ${old.name} is now ${name}.`,
      old?.equipped && !equipped && `${hero.name} puts away ${name}: ${reason}.`,
      !old?.equipped && equipped && `${hero.name} has ${name} in use again.`,
    ].filter((line) => typeof line === 'string');
  });
}

/** Only of heroes whose own records stay as they were. */
export function gearChanges(before: Records, after: Records): string[] {
  const [then, now] = [sceneOf(before), sceneOf(after)];
  return [...now.creatures].flatMap(([id, hero]) =>
    isHero(hero) && before.get(id) === after.get(id) ? changesFor(now.book, heroOf(then, id), hero) : [],
  );
}

export function* sayHomebrewChanges(before: Records, after: Records, body: Homebrew): Rolling<void> {
  for (const line of [...cautionsAbout(sceneOf(after).book, body), ...gearChanges(before, after)]) yield* say(line);
}
