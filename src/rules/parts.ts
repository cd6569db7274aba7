import { figure } from './wording';

/** One labelled term of a number that explains itself. */
export interface Part {
  label: string;
  amount: number;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const totalOf = (parts: readonly Part[]): number => sum(parts.map((part) => part.amount));

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The whole numbers from `first` to `last`, both included. */
export const span = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** `Wizard 5 + Elf 1 − Plate Mail 2` */
export const explain = (parts: readonly Part[]): string =>
  parts
    .map(({ label, amount }, index) =>
      index === 0 ? `${label} ${figure(amount)}` : `${amount < 0 ? '−' : '+'} ${label} ${Math.abs(amount)}`,
    )
    .join(' ');

export const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((each, at) => each === b[at]);

/** A shape with even its optional fields named, so that the type checker points to a copy of it when one is added. */
export type Whole<Shape> = Shape & Record<keyof Shape, unknown>;

/** Down to the last one, or the last quarter. */
export const isLow = (left: number, most: number): boolean => left < most && left <= Math.max(1, most / 4);

/** Works a thing out once for each value, which must never be changed in place. */
export function memoized<Value extends object, Made>(make: (value: Value) => Made): (value: Value) => Made {
  const made = new WeakMap<Value, Made>();
  return (value) => {
    if (!made.has(value)) made.set(value, make(value));
    return made.get(value) as Made;
  };
}
