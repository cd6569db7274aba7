import { stemOf, wordsOf } from '../../reference/words';
import type { Reading } from '../../typed-input';
import { accepted, plainSigns, readName, readNumber } from '../../typed-input';
import type { Item } from '../model/content';
import type { Hero } from '../model/creature';
import { RANGES } from '../model/vocabulary';
import { isPlainLoot } from '../scene/carrying';
import type { Book } from '../scene/rulebook';
import { onOffer } from '../scene/rulebook';
import { NICKNAMES } from './nicknames';

// Reads loot as people type it: `20 arrows`, `Short Bow`, `Elixer of Speed`, `50 gp`.

export interface Things {
  count: number;
  /** What was typed without its count, spelled as the pack already has it. */
  name: string;
  /** The id of the one item that it can only be. */
  item?: string;
  /** Items that it might be, for the player to choose among. With none, and no `item`, it is only text. */
  candidates: string[];
}

export type TypedLoot = Things | { gold: number };

const SMALL_WORDS = ['a', 'an', 'the', 'of', 'some'];
/** After one of these, a number is part of the name: a 10 foot pole. */
const MEASURE = /^(ft|foot|feet|inch|inches|yards?|m|meters?|metres?|lbs?|pound|kg|handed|sided|years?)\b/i;
/** In a shorter word one wrong letter makes another word, as wand is to ward. */
const LONG_ENOUGH_TO_MEND = 6;

const tellingWords = (text: string): string[] => wordsOf(text).filter((word) => !SMALL_WORDS.includes(word));

/** Forms of a name that ignore its spacing, its plurals and the order of its words. */
function formsOf(text: string): string[] {
  const words = tellingWords(text);
  // A name of symbols alone has no words, and is only ever itself.
  if (words.length === 0) return [text];
  return [words.join(''), stemOf(words.join('')), words.map(stemOf).sort().join('')];
}

/** One letter wrong, missing or extra, or two swapped. */
function isSlip(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  const [x, y] = [a.slice(at < 0 ? a.length : at), b.slice(at < 0 ? a.length : at)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || `${x[1]}${x[0]}${x.slice(2)}` === y;
}

const isSame = (a: string, b: string): boolean => formsOf(a).some((form, index) => form === formsOf(b)[index]);

const isMisspelled = (typed: string, name: string): boolean =>
  formsOf(typed).some((form, index) => form.length >= LONG_ENOUGH_TO_MEND && isSlip(form, formsOf(name)[index] ?? ''));

/** Whether each typed word is like a word for the item: its name, its nicknames, its kind or what it does. */
function mightBe(typed: string, id: string, { name, slot, use }: Item): boolean {
  const does =
    use?.steps.flatMap((step) =>
      step.do === 'heal' ? 'heal health' : step.do === 'cure' ? `cure ${step.ailment}` : [],
    ) ?? [];
  const known = tellingWords(
    [name, NICKNAMES[`item/${id}`], slot === 'body' ? 'armor' : slot === 'helm' ? 'helmet' : slot, ...does].join(' '),
  );
  const isLike = (word: string): boolean =>
    known.some(
      (each) =>
        stemOf(each).startsWith(stemOf(word)) ||
        each.startsWith(word) ||
        (word.length > 2 && stemOf(each).endsWith(stemOf(word))) ||
        (word.length > 4 && isSlip(word, each)),
    );
  const words = tellingWords(typed);
  return words.length > 0 && (words.every(isLike) || (known.join('').includes(words.join('')) && words.length > 1));
}

/** `20 arrows`, `two daggers`, `3x Ward`, `5 more arrows`, `arrows x20` and `arrows (20)`. */
function splitCount(text: string): [count: string, name: string] {
  const [, before, after] = /^(.+?)(?:\s+x|\s*[×(])\s*(\d[\d,]*)\)?$/i.exec(text) ?? [];
  if (before && after) return [after, before];
  const [, first = '', rest = ''] = /^(-?\d[\d,.]*|\p{L}+)(?:\s*[x×])?\s+(?:more\s+)?(.+)$/iu.exec(text) ?? [];
  const count = /\d/.test(first) ? first : wordsOf(first).join('');
  return /^-?\d/.test(count) && !MEASURE.test(rest) ? [count, rest] : ['1', text];
}

export function readLoot(book: Book, hero: Hero, typed: string): Reading<TypedLoot> {
  const whole = readName(typed);
  if (!whole.ok) return whole;
  const items = onOffer(book.items);
  const names = [...items.map(([, { name }]) => name), ...hero.gear.filter(isPlainLoot).map(({ name }) => name)];
  const text = whole.value.replace(/\p{Nd}+/gu, plainSigns);
  const [, coins] = /^([-+]?\d[\d,.'’ ]*?)\s*(?:gp|g|gold|gold (?:pieces?|coins?))$/i.exec(text) ?? [];
  if (coins) {
    const gold = readNumber('Gold', coins, [1, RANGES.purse[1]]);
    return gold.ok ? accepted({ gold: gold.value }) : gold;
  }
  // A homebrew name may begin with a number of its own.
  const [digits, name] = items.some(([, item]) => isSame(text, item.name)) ? ['1', text] : splitCount(text);
  const count = readNumber('The count', digits, RANGES.amount);
  if (!count.ok) return count;
  const idsOf = (fits: (id: string, item: Item) => boolean): string[] =>
    items.flatMap(([id, item]) => (fits(id, item) ? id : []));
  const same = idsOf((_, item) => isSame(name, item.name));
  const carried = same.length === 0 && names.find((each) => isSame(name, each));
  if (carried) return accepted({ count: count.value, name: carried, candidates: [] });
  // A plus sign is no part of any form, and a Dagger +1 is no slip for a Dagger.
  const sure = same.length > 0 || /\d/.test(name) ? same : idsOf((_, item) => isMisspelled(name, item.name));
  const candidates = sure.length > 0 ? sure : idsOf((id, item) => mightBe(name, id, item));
  return accepted({ count: count.value, name, item: sure.length === 1 ? sure[0] : undefined, candidates });
}
