import { accepted, checkLength, plainSigns, type Range, type Reading, readName, readNumber, rejected } from './basics';
import { stemOf, wordsOf } from './reference/words';

// Finds the count in one thing as people type it: `20 arrows`, `a dozen torches`, `3x Ward`, `arrows (20)`.

/** The count is as typed, in figures, and not yet checked. */
export interface Counted {
  count: string;
  name: string;
}

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const ADDED = new Map([
  ...UNITS.map((word, at) => [word, at] as const),
  ...TENS.map((word, at) => [word, 20 + 10 * at] as const),
]);
const MULTIPLIED = new Map(Object.entries({ couple: 2, dozen: 12, hundred: 100, thousand: 1000 }));

const NUMBER_WORD = `(?:${[...ADDED.keys(), ...MULTIPLIED.keys()].join('|')})\\b`;
const IN_WORDS = new RegExp(`^(?:an? )?(?:half (?:a )?(?=dozen))?${NUMBER_WORD}(?:[ -]${NUMBER_WORD})*(?= |$)`, 'i');
const FIGURES = String.raw`[-+]?\d(?:[\d,.'’]*\d)?(?: \d{3}\b)*`;
const BEFORE = new RegExp(
  String.raw`^(?:[x×] ?)?(${FIGURES})(?: ?[×*] ?| ?x | |(?=\p{L}{4}))(?:more )?(?:of )?(.+)$`,
  'iu',
);
const AFTER = new RegExp(`^(.+?)(?: x| ?[×*:]| -(?= )| ?\\(x?) ?(${FIGURES})\\)?$`, 'i');
const BARE_AFTER = /^(.*\p{L}) (\d[\d,]*)$/u;
/** Before one of these, a number is part of the name: a 10 foot pole, a 50 gp gem. */
const MEASURE = /^(ft|foot|feet|inch|inches|yards?|m|meters?|metres?|lbs?|pounds?|kg|handed|sided|years?|gp(?= ))\b/i;
const ARTICLE = /^(an?|the|some|another|more) (?=\S)/i;

/** `two hundred fifty` is 250, and `half a dozen` is 6. */
function valueOfWords(text: string): number {
  const words = text.toLowerCase().split(/[ -]/);
  let [thousands, rest] = [0, 0];
  for (const word of words) {
    const times = MULTIPLIED.get(word);
    rest = times ? (rest || 1) * times : rest + (ADDED.get(word) ?? 0);
    if (word === 'thousand') [thousands, rest] = [rest, 0];
  }
  return (thousands + rest) / (words.includes('half') ? 2 : 1);
}

/** Puts a leading `fifty` or `1.5k` into figures. */
const inFigures = (text: string): string =>
  text
    .replace(IN_WORDS, (words) => String(valueOfWords(words)))
    .replace(/^(\d+)(?:[.,](\d{1,2}))?k\b/i, (_, thousands, rest = '') => thousands + rest.padEnd(3, '0'));

/** `isKnown` says whether a name is that of some item, so that `dagger 2` is two and `Box 7` is one. */
function splitCount(text: string, isKnown: (name: string) => boolean): Counted {
  const plain = text.replace(ARTICLE, '');
  // An item's own name may hold a number: 7 League Boots.
  if (isKnown(plain)) return { count: '1', name: plain };
  const [, first = '', rest] = BEFORE.exec(inFigures(text)) ?? [];
  // A plus sign is a magic bonus: a +1 Longsword.
  if (rest && !MEASURE.test(rest) && !first.startsWith('+')) return { count: first, name: rest };
  const [, name, last] = AFTER.exec(plain) ?? [];
  if (name && last && !last.startsWith('+')) return { count: last, name };
  const [, bareName, bareLast] = BARE_AFTER.exec(plain) ?? [];
  if (bareName && bareLast && (isKnown(bareName) || /[^s]s$/i.test(bareName)))
    return { count: bareLast, name: bareName };
  // A pair of boots is one thing.
  const [, paired] = /^pair of (.+)$/i.exec(plain) ?? [];
  return paired && isKnown(paired) ? { count: '2', name: paired } : { count: '1', name: plain };
}

// Reads loot as people type it, for either game: `2 healing potions, 50 gp and a rope`.

export interface Lot {
  /** What was typed without its count, spelled as the pack already has it. */
  name: string;
  count: number;
}

type TypedFind = Lot | { gold: number };

/** What a game tells the reader. */
interface LootTerms {
  /** The names of its items. One may begin with a number, or hold a comma or an `and`. */
  items: readonly string[];
  /** The names in the hero's pack. */
  carried: readonly string[];
  count: Range;
  gold: Range;
}

const MOST_LETTERS = 400;
const SMALL_WORDS = ['a', 'an', 'the', 'of', 'some'];

export const tellingWords = (text: string): string[] => wordsOf(text).filter((word) => !SMALL_WORDS.includes(word));

/** Forms of a name that ignore its spacing, its plurals and the order of its words. */
export function formsOf(text: string): string[] {
  const words = tellingWords(text);
  // A name of symbols alone has no words, and is only ever itself.
  if (words.length === 0) return [text];
  return [words.join(''), stemOf(words.join('')), words.map(stemOf).sort().join('')];
}

export function isSameName(a: string, b: string): boolean {
  const others = formsOf(b);
  return formsOf(a).some((form, at) => form === others[at]);
}

const MONEY =
  '(?:gold ?(?:s|p[ie]{2}ces?|coins?|pcs)?|(?:pieces?|coins?) of gold|golden coins?|coins?|gps?|g\\.p|g|glod|money)';
const AMOUNT = String.raw`([-+]?\d[\d,.'’ ]*?)`;
const GOLD_FORMS = [
  `^${AMOUNT} ?(?:x |more )?(?:in |of )?${MONEY}(?: each)?$`,
  `^${MONEY} ?[:=x×(]? ?${AMOUNT}\\)?$`,
].map((form) => new RegExp(form, 'i'));
const MONEY_ALONE = new RegExp(`^(?:some |no |(?:a )?lots? of )?${MONEY}$`, 'i');
/** Words before an amount that change nothing: a pouch of 50 gold. */
const HOLDER =
  /^(?:another |about |(?:an? )?(?:small |large )?(?:bag|pouch|purse|sack|chest|pile) (?:of|with|containing) )/i;

export const isMoney = (name: string): boolean => MONEY_ALONE.test(name);

const goldIn = (text: string): string | undefined =>
  GOLD_FORMS.map((form) => form.exec(inFigures(text.replace(HOLDER, '')))?.[1]).find(Boolean);

const OPENING = /^(?:(?:i|we) )?(?:found|got|looted|picked up|took):? |^loot: /i;
/** What comes between two things of a list. */
const BETWEEN = [
  /[;\n•]/,
  / (?:and|plus|also|then)\b/,
  / [&/](?= )/,
  // Not the comma of 1,200, the stop of St. Ida, or the plus of Dagger + 1.
  /(?<!\d),|,(?!\d{3}(?!\d))/,
  /(?<=\p{L}{3})\.(?= )/u,
  / \+(?= (?!\d+(?:$|[,;])))/,
  /(?<=\p{L}{2})[/+&](?=\p{L}{2})/u,
  // The space in `daggers x2 wards x3`.
  /(?<= x\d+) (?=[\p{L} ]+ x\d)/u,
];
const SEPARATOR = new RegExp(`((?: ?(?:${BETWEEN.map(({ source }) => source).join('|')}))+ ?)`, 'iu');
/** Where a count starts another thing with no comma before it: 2 potions 50 gp. */
const NEXT_COUNT = /(?<=\p{L}) (?:with )?(?=\d[\d,]* ?\p{L})/iu;
/** After one of these, a number describes the thing: a gem worth 50 gp. */
const DESCRIBING = /\b(of|worth|for|at|to|level|lvl|value|valued|x|each|about|costing)$/i;
/** An amount that ends so may be the price of the things before it: 3 gems 50 gp each. */
const PRICE = new RegExp(`^${AMOUNT} ?${MONEY} (?:each|ea|a ?piece|per)\\b`, 'i');
/** After a comma, these go on describing the same thing. */
const GOES_ON = /^(each|worth|valued)\b/i;

/** After a number, a quotation mark means inches. */
const QUOTE = /[“”]|(?<!\d)"/;

const isOpen = (text: string): boolean =>
  text.split('(').length > text.split(')').length || text.split(QUOTE).length % 2 === 0;

/** Parts a list, but never inside brackets, quotation marks or an item's name. */
function entriesOf(text: string, isItem: (name: string) => boolean): string[] {
  const nameIn = (entry: string): string => splitCount(entry, isItem).name;
  const parts = text.split(SEPARATOR);
  const entries: string[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const [before, part = ''] = [entries.at(-1), parts[at]];
    const joined = `${before}${parts[at - 1]}${part}`;
    const isOneName = /\p{L}/u.test(part) && parts[at - 1]?.trim() !== ',' && isItem(nameIn(joined));
    // A number alone is no entry, so the comma of 1,50 gp is inside one number.
    const isOneNumber = /^[\d,]+, ?\d/.test(joined) && !/\p{L}/u.test(before ?? '');
    if (before && (isOpen(before) || isOneName || isOneNumber || GOES_ON.test(part))) entries.splice(-1, 1, joined);
    else entries.push(part);
  }
  const unpunctuated = (entry: string): string[] => {
    const next = NEXT_COUNT.exec(entry);
    const head = entry.slice(0, next?.index);
    const rest = next ? entry.slice(next.index + next[0].length) : '';
    const stands = (/^\d/.test(head) || isItem(nameIn(head))) && !DESCRIBING.test(head) && !isOpen(head);
    return rest && stands && !PRICE.test(rest) ? [head, ...unpunctuated(rest)] : [entry];
  };
  return entries.flatMap((entry) => unpunctuated(entry.replace(/^[-*] |[.!]+$/g, '').trim())).filter(Boolean);
}

/** Why an entry is no loot at all, if it is not. */
function objectionTo(entry: string): string | undefined {
  if (isMoney(entry)) return 'How much gold? Type the amount too, such as 50 gp.';
  if (/^[-+]?[\d,. ]+$/.test(entry)) return `${entry} of what? For gold, type ${entry} gp.`;
  if (/^\d*d\d+\b\S* \S/i.test(entry)) return `Roll ${entry.split(' ')[0]} first, and type the total.`;
  if (/^\+?[\d,]+ ?(e?xp|experience|vp)( points)?$|^(e?xp|vp):? ?[\d,]+$/i.test(entry))
    return `“${entry}” is experience, which does not go in the pack.`;
  return undefined;
}

function readEntry(entry: string, terms: LootTerms, isItem: (name: string) => boolean): Reading<TypedFind> {
  const objection = objectionTo(inFigures(entry));
  if (objection) return rejected(objection);
  const coins = goldIn(entry);
  if (coins) {
    const gold = readNumber('Gold', coins, terms.gold);
    return gold.ok ? accepted({ gold: gold.value }) : gold;
  }
  const split = splitCount(entry, isItem);
  const count = readNumber('The count', split.count, terms.count);
  if (!count.ok) return count;
  const name = readName(split.name.replace(/^["“](.*)["”]$/, '$1'));
  if (!name.ok) return name;
  const carried = terms.carried.find((each) => isSameName(name.value, each));
  return accepted({ name: carried ?? name.value, count: count.value });
}

/** The same thing twice is one find. */
function withFind(finds: readonly TypedFind[], find: TypedFind): TypedFind[] {
  const merged = finds.map((each) => {
    if ('gold' in each) return 'gold' in find ? { gold: each.gold + find.gold } : each;
    return 'name' in find && isSameName(each.name, find.name) ? { ...each, count: each.count + find.count } : each;
  });
  return merged.some((each, at) => each !== finds[at]) ? merged : [...finds, find];
}

/** Everything in the list, or the reason why some entry cannot be read. */
export function readFinds(typed: string, terms: LootTerms): Reading<TypedFind[]> {
  const short = checkLength('The list', typed, MOST_LETTERS);
  if (!short.ok) return short;
  const text = typed
    .replace(/[\p{Nd}\p{Zs}−–—，；]+/gu, (signs) => plainSigns(`|${signs}|`).slice(1, -1))
    .replace(/[ \t]+/g, ' ')
    .replace(/\b(hundred|thousand) and (?=\p{L}+(ty|teen)\b)/giu, '$1 ')
    .trim()
    .replace(OPENING, '');
  const isItem = (name: string): boolean => terms.items.some((item) => isSameName(name, item));
  const entries = entriesOf(text, isItem);
  if (entries.length === 0) return rejected('Type what you found first.');
  let finds: TypedFind[] = [];
  for (const entry of entries) {
    const last = finds.at(-1);
    if (last && 'name' in last && last.count > 1 && PRICE.test(entry))
      return rejected(
        `“${entry}” could be a price or coins. Put a price in brackets, or type only the total of coins.`,
      );
    const find = readEntry(entry, terms, isItem);
    if (!find.ok) return find;
    finds = withFind(finds, find.value);
  }
  return accepted(finds);
}
