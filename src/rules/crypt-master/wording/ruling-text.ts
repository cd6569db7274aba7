import type { Book } from '../book';
import { rulingNotes } from '../data/rulings';

export interface Ruling {
  number: number;
  text: string;
  /** A house rule that is switched on gave this text. */
  house: boolean;
}

/** The rulings on one card, as the table's house rules have them. Those about `item/amulet` cover all six. */
export const rulingsAbout = (book: Book, topic: string): Ruling[] =>
  rulingNotes
    .filter(({ about }) => about.some((each) => each === topic || topic.startsWith(`${each}-of-`)))
    .map(({ ruling, text, house }) =>
      house && book.house[house.key]
        ? { number: ruling, text: house.text, house: true }
        : { number: ruling, text, house: false },
    );
