import { rollDie } from '../../../app/random';
import { roster } from '../../phone';

export const NAMES = 'Ilyra Brannoc Maeve Torvald Wren Osric Sable Keth Yrsa Corvin Tamsin Hale'.split(' ');

// The page that the build draws must be the same each time.
let suggestion = import.meta.env.SSR ? 0 : rollDie(NAMES.length);

/** Each call gives a different name. */
export function suggestName(): string {
  const free = NAMES.filter((name) => !roster.peek().some(({ body }) => body.name === name));
  return free[suggestion++ % free.length] ?? NAMES[suggestion % NAMES.length] ?? '';
}
