import { stemOf } from './words';

// Kinds of question whose words, taken one by one, point at the wrong entry.

/** Turns of phrase, and the word that a rulebook has for each. They match words as `wordsOf` gives them. */
const IDIOMS: readonly (readonly [RegExp, string])[] = [
  // Whoever is hit wants to defend, though every word is about attacking.
  [/\b(got|gets?|getting|been|being|was|am|im|is|are) (hit|attacked|struck|shot|stabbed|under attack)\b/, 'defending'],
  [/\b(hit|attack|strike|shoot|swing)(s|ed|t?ing)? (at )?(me|us)\b/, 'defending'],
  [/\b(took|taken|taking) (\w+ )?damage\b/, 'defending'],
  [/\b(am|im|is|are) (all |badly )?(hurt|wounded|injured)\b/, 'healing'],
  [/\b(kills?|killed) (me|us)\b/, 'death'],
  [/\b(moves?|acts?|attacks?|strikes?) first\b/, 'initiative'],
  [/\b(ran|run|runs|running) out of\b/, 'out of'],
  [/\b(go|goes|going|went|gain|gains|gained) (up )?a level\b/, 'level up'],
  [/\bnext to\b/, 'beside'],
  [/\bhit points?\b/, 'hp'],
  [/\b(block|defend)able\b/, 'defended'],
  [/\b(wears? off|runs? out)$/, 'last'],
];

export const plainly = (words: readonly string[]): string[] =>
  IDIOMS.reduce((text, [idiom, meaning]) => text.replace(idiom, meaning), words.join(' '))
    .split(' ')
    .filter(Boolean);

/** What a question asks of a thing, and how a line that gives it reads. The first that fits is taken. */
const WANTS: readonly (readonly [asks: RegExp, answer: RegExp])[] = [
  [/how (long|many (turns|rounds))|\b(last|duration)\b/, /(\d|half a) turn|until /],
  [/how much (is|are|for|to|mana)|\b(cost|price)/, /cost|\d GP/],
  [/how far|\b(range|reach|diagonal\w*|adjacent)\b/, /reach|range|squares/i],
  [/\b(resist|save|avoid|i roll)\b/, /\b[A-Z]{3}\b|d\d/],
  [/(hit|hurt) (my |the )?(me|us|friend|all|party)/, /friend/i],
  [/\b(who can|can (an? |my |the )?\w+) (use|wear|wield) (?!.*with)/, /(not|only) for|any class/i],
];

export function wantOf(words: readonly string[]): RegExp | undefined {
  const text = words.join(' ');
  return WANTS.find(([asks]) => asks.test(text))?.[1];
}

const ASPECTS = new Set(
  'long last duration take cost price roll dice far range big stack help monster enemy party'.split(' ').map(stemOf),
);

/** Stems that say what is wanted of a thing or who stands by, and not which thing: `how long does sleep last` is about Sleep. */
export const isAspect = (stem: string): boolean => ASPECTS.has(stem);
