import type { Hero } from '../model/creature';
import type { Grade } from '../model/vocabulary';
import { newHero } from '../queries/new-hero';
import { living } from '../queries/stats';
import { withCarried, withEquipped } from '../scene/carrying';
import { withSuggestedGains } from '../scene/levels';
import type { Book } from '../scene/rulebook';
import { heroIds, heroOf, type Scene } from '../scene/scene';

const SAMPLE_CLASSES = ['knight', 'thief', 'cleric', 'wizard'];

/** Four new heroes, as the book prints them. */
export const sampleParty = (book: Book, classes: readonly string[] = SAMPLE_CLASSES): Hero[] =>
  classes.map((id) =>
    newHero(book, { name: book.classes.get(id)?.name ?? id, class: id, race: 'human', level: 1, gold: 0 }),
  );

/** What a hero of each grade has bought or found by level 2, then by level 3, and so on. */
const PURCHASES: Record<Grade, readonly string[]> = {
  A: [
    'leather-armor',
    'healing-potion',
    'amulet-of-constitution',
    'ward',
    'potion-of-restoration',
    'amulet-of-agility',
  ],
  B: ['leather-armor', 'broadsword', 'small-helm', 'chain-mail', 'shield', 'potion-of-restoration'],
  C: ['small-helm', 'broadsword', 'chain-mail', 'shield', 'plate-mail', 'potion-of-restoration'],
};

/** The sample party at a later level, with the suggested gains and one purchase a level. */
export const seasonedParty = (book: Book, level: number, classes?: readonly string[]): Hero[] =>
  sampleParty(book, classes).map((hero) =>
    PURCHASES[book.classes.get(hero.class)?.grade ?? 'A'].slice(0, level - 1).reduce(
      (sofar, item) => {
        const { name = item, slot } = book.items.get(item) ?? {};
        return withEquipped(book, withCarried(sofar, { item, name, count: 1 }), item, slot !== undefined);
      },
      withSuggestedGains({ ...hero, level }),
    ),
  );

/** The living heroes on the quest, on this phone or a linked one, as they are now. */
export const questingParty = (scene: Scene): Hero[] => living(scene, heroIds(scene)).map((id) => heroOf(scene, id));
