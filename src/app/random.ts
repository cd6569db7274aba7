const WORDS = 2 ** 32;

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Throws away the few words at the top of the range that would favour low faces. */
export function rollDie(sides: number, nextWord: () => number = randomWord): number {
  const fair = WORDS - (WORDS % sides);
  let word = nextWord();
  while (word >= fair) word = nextWord();
  return (word % sides) + 1;
}

/** 64 random bits. `crypto.randomUUID` is missing over plain http. */
export const newId = (): string =>
  [randomWord(), randomWord()].map((word) => word.toString(36).padStart(7, '0')).join('');
