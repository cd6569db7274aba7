import type { Range, Reading } from '../../../rules/basics';
import { accepted, checkLength, NAME_LENGTH, plainSigns, readNumber, rejected } from '../../../rules/basics';
import { PROSE_LENGTH, RANGES } from '../../../rules/crypt-master/model';
import { optional, reshaped } from './combinators';
import { type Editor, field } from './editor';

export const orBlank =
  <T>(read: (text: string) => Reading<T>) =>
  (text: string): Reading<T | undefined> =>
    text.trim() ? read(text) : accepted(undefined);

const readWords =
  (label: string, most: number, needed = false) =>
  (text: string): Reading<string> =>
    needed && !plainSigns(text) ? rejected(`“${label}” cannot be blank.`) : checkLength(label, text.trim(), most);

/** Takes any text, for a caller that reads it by itself. */
export const textField = (label: string): Editor<string> => field(label, accepted);

export const phrase = (label: string, hint?: string): Editor<string> =>
  field(label, readWords(label, NAME_LENGTH, true), { hint });

export const optionalPhrase = (label: string, hint?: string, most = NAME_LENGTH): Editor<string | undefined> =>
  field(label, orBlank(readWords(label, most)), { hint, wide: most > NAME_LENGTH });

export const passage = (label: string, needed = false): Editor<string> =>
  field(label, readWords(label, PROSE_LENGTH, needed), { lines: 2, wide: true });

export const optionalPassage = (label: string): Editor<string | undefined> => optional('', passage(label));

export const optionalNumber = (label: string, range: Range, hint?: string): Editor<number | undefined> =>
  field(
    label,
    orBlank((text) => readNumber(label, text, range)),
    { range, hint },
  );

/** 0 is saved as nothing. */
export const modifierField = (label: string): Editor<number | undefined> =>
  reshaped<number | undefined, number | undefined>(
    (start) => start ?? 0,
    optionalNumber(label, RANGES.stat),
    (made) => made || undefined,
  );

export const fieldsFor = <const Key extends string, T>(
  keys: readonly Key[],
  make: (key: Key) => Editor<T>,
): Record<Key, Editor<T>> => Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Editor<T>>;
