/** Rolls one die. */
export type Die = (sides: number) => number;

/** The same seed gives the same rolls on every phone. A counter, scrambled by MurmurHash3's finalizer. */
export function seededDie(seed: number): Die {
  let counter = seed;
  return (sides) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return 1 + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * sides);
  };
}
