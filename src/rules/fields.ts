// The fields that the saved records of both games are built from.
import * as v from 'valibot';
import { lengthOf, NAME_LENGTH, NOTES_LENGTH, type Range } from './typed-input';

export const whole = ([least, most]: Range): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const text = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((value) => value.length <= most || lengthOf(value) <= most),
    v.metadata({ most }),
  );

export const list = <T>(item: v.GenericSchema<T>, most: number): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));

export const identifier = v.pipe(text(200), v.nonEmpty());
export const name = v.pipe(text(NAME_LENGTH), v.nonEmpty());
export const notes = text(NOTES_LENGTH);
export const flag = v.optional(v.boolean());

/** Gives the maker of schemas for commands that share `tags`. */
export const command =
  <Tags extends v.ObjectEntries>(tags: Tags) =>
  <const Type extends string, Fields extends v.ObjectEntries>(
    types: Type[],
    fields: Fields,
  ): v.ObjectSchema<Tags & Fields & { type: v.PicklistSchema<Type[], undefined> }, undefined> =>
    v.object({ ...tags, ...fields, type: v.picklist(types) });

/** Each member of a union of commands, without the fields that say who does it. */
export type Untagged<Commands> = Commands extends unknown ? Omit<Commands, 'on' | 'actor'> : never;
