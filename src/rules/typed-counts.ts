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
export const inFigures = (text: string): string =>
  text
    .replace(IN_WORDS, (words) => String(valueOfWords(words)))
    .replace(/^(\d+)(?:[.,](\d{1,2}))?k\b/i, (_, thousands, rest = '') => thousands + rest.padEnd(3, '0'));

/** `isKnown` says whether a name is that of some item, so that `dagger 2` is two and `Box 7` is one. */
export function splitCount(text: string, isKnown: (name: string) => boolean): Counted {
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
