/** A number with a true minus sign. */
export const figure = (value: number): string => String(value).replace('-', '−');

export const signed = (value: number): string => (value < 0 ? figure(value) : `+${value}`);

export const grouped = (value: number): string => figure(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listed = (words: readonly string[], joiner = 'and'): string =>
  words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;

/** Rounds to a whole percent, but never to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100 + 1e-9);
  if (whole === 0 && chance > 0) return '<1%';
  if (whole === 100 && chance < 1 - 1e-12) return '>99%';
  return `${whole}%`;
}

/** `Dagger`, or `Dagger ×3`. */
export const lotText = (name: string, count: number): string => (count === 1 ? name : `${name} ×${count}`);

/** Each name once, with how often it comes: `Goblin ×3`, `Orc`. */
export const tallied = (names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => lotText(name, names.filter((each) => each === name).length));
