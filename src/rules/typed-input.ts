import { grouped } from './wording';

/** What came of reading unchecked input: a value, or a reason that a player can act on. */
export type Reading<T> = { ok: true; value: T } | { ok: false; reason: string };

export const accepted = <T>(value: T): Reading<T> => ({ ok: true, value });
export const rejected = (reason: string): Reading<never> => ({ ok: false, reason });

export type Range = readonly [least: number, most: number];

export const NAME_LENGTH = 60;
export const NOTES_LENGTH = 20_000;

/** Folds full-width digits, odd spaces and every kind of dash into their plain forms. */
export const plainSigns = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .trim();

export const checkRange = (label: string, value: number, [least, most]: Range): Reading<number> =>
  Number.isInteger(value) && value >= least && value <= most
    ? accepted(value)
    : rejected(`${label} must be a whole number from ${grouped(least)} to ${grouped(most)}.`);

/** Reads a whole number as people type it: `+3`, `− 2`, `1,250`, `1 250`, `42 GP`, `3.0`. */
export function readNumber(label: string, typed: string, range: Range): Reading<number> {
  const text = plainSigns(typed).replace(/\s?(gp|gold|e?xp|hp|vp|mana|%)$/i, '');
  if (/^\d{1,3}\.\d{3}$/.test(text))
    return rejected(`${label}: “${text}” could be a fraction or thousands. Type it without the dot.`);
  const [, sign = '', digits = 'NaN'] = /^([+-]?) ?(\d+|\d{1,3}(?:[,'’ ]\d{3})+)(?:\.0{0,2})?$/.exec(text) ?? [];
  if (digits === 'NaN' && /^\d[\d,]*, ?\d+$/.test(text))
    return rejected(`${label}: a comma in “${text}” is out of place. Type the number without it.`);
  return checkRange(label, Number(sign + digits.replace(/[,'’ ]/g, '')) + 0, range);
}

/** Counts as a player would: a letter outside the basic plane is one character, not two. */
export const lengthOf = (text: string): number => [...text].length;

export function checkLength(label: string, text: string, most: number): Reading<string> {
  const length = lengthOf(text);
  return length <= most
    ? accepted(text)
    : rejected(`${label} can hold ${grouped(most)} characters, and this has ${grouped(length)}.`);
}

export function readName(typed: string): Reading<string> {
  const name = typed.trim();
  return plainSigns(name) ? checkLength('A name', name, NAME_LENGTH) : rejected('Type a name first.');
}
