// Matches typed loot to the book's items: `Short Bow`, `Elixer of Speed`, `axe`.

import { accepted, type Reading } from '../../basics';
import { stemOf } from '../../reference/words';
import { formsOf, isSameName, type Lot, readFinds, tellingWords } from '../../typed-loot';
import { type Book, onOffer } from '../book';
import { type Hero, type Item, RANGES } from '../model';
import { isPlainLoot } from '../scene';
import { stepKind } from '../traits/steps';
import { NICKNAMES } from './nicknames';

export interface Things extends Lot {
  /** The id of the one item that it can only be. */
  item?: string;
  /** Items that it might be, for the player to choose among. With none, and no `item`, it is only text. */
  candidates: string[];
}

export type TypedLoot = Things | { gold: number };

/** In a shorter word one wrong letter makes another word, as wand is to ward. */
const LONG_ENOUGH_TO_MEND = 6;
/** Words that end a longer name, as in Battleaxe. Any other ending is chance, as ration is in Restoration. */
const KINDS = 'axe blade bow gun hammer helm knife mail shield spear staff sword'.split(' ');

/** One letter wrong, missing or extra, or two swapped. */
function isSlip(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  const [x, y] = [a.slice(at < 0 ? a.length : at), b.slice(at < 0 ? a.length : at)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || `${x[1]}${x[0]}${x.slice(2)}` === y;
}

const isMisspelled = (typed: string, name: string): boolean =>
  formsOf(typed).some((form, index) => form.length >= LONG_ENOUGH_TO_MEND && isSlip(form, formsOf(name)[index] ?? ''));

/** Whether each typed word is like a word for the item: its name, its nicknames, its kind or what it does. */
function mightBe(typed: string, id: string, { name, slot, use }: Item): boolean {
  const does = use?.steps.flatMap((step) => stepKind(step).lootWords?.(step) ?? []) ?? [];
  const known = tellingWords(
    [name, NICKNAMES[`item/${id}`], slot === 'body' ? 'armor' : slot === 'helm' ? 'helmet' : slot, ...does].join(' '),
  );
  const isLike = (word: string): boolean =>
    known.some(
      (each) =>
        stemOf(each).startsWith(stemOf(word)) ||
        each.startsWith(word) ||
        KINDS.some((kind) => stemOf(kind) === stemOf(word) && each.endsWith(kind)) ||
        (word.length > 4 && isSlip(word, each)),
    );
  const words = tellingWords(typed);
  return words.length > 0 && (words.every(isLike) || known.some((each) => each.startsWith(words.join(''))));
}

export function readLoot(book: Book, hero: Hero, typed: string): Reading<TypedLoot[]> {
  const items = onOffer(book.items);
  const carried = hero.gear.filter(isPlainLoot).map(({ name }) => name);
  const idsOf = (fits: (id: string, item: Item) => boolean): string[] =>
    items.flatMap(([id, item]) => (fits(id, item) ? id : []));

  function matched({ name, count }: Lot): Things {
    const same = idsOf((_, item) => isSameName(name, item.name));
    if (same.length === 0 && carried.includes(name)) return { name, count, candidates: [] };
    // A plus sign is ignored in comparing names, but a Dagger +1 is not a misspelled Dagger.
    const sure = same.length > 0 || /\d/.test(name) ? same : idsOf((_, item) => isMisspelled(name, item.name));
    const candidates = sure.length > 0 ? sure : idsOf((id, item) => mightBe(name, id, item));
    return { name, count, item: sure.length === 1 ? sure[0] : undefined, candidates };
  }

  const finds = readFinds(typed, {
    items: items.map(([, { name }]) => name),
    carried,
    count: RANGES.amount,
    gold: [1, RANGES.purse[1]],
  });
  return finds.ok ? accepted(finds.value.map((find) => ('gold' in find ? find : matched(find)))) : finds;
}
