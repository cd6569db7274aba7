import type { Book } from '../book';
import type { Hero } from '../model';
import { living, newHero } from '../queries';
import { heroIds, heroOf, type Scene } from '../scene';

const SAMPLE_CLASSES = ['knight', 'thief', 'cleric', 'wizard'];

/** Four new heroes, as the book prints them. */
export const sampleParty = (book: Book, classes: readonly string[] = SAMPLE_CLASSES): Hero[] =>
  classes.map((id) =>
    newHero(book, { name: book.classes.get(id)?.name ?? id, class: id, race: 'human', level: 1, gold: 0 }),
  );

/** The living heroes on the quest, on this phone or a linked one, as they are now. */
export const questingParty = (scene: Scene): Hero[] => living(scene, heroIds(scene)).map((id) => heroOf(scene, id));
