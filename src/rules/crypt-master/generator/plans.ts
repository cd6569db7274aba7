// How a dungeon's rooms are joined. They are listed in the order in which they are met.

export const LENGTHS = [3, 5, 8] as const;
export type Length = (typeof LENGTHS)[number];

/** A passage has a trap on its way onward. Only a secret door leads to a vault. */
export type Role = 'entrance' | 'hall' | 'passage' | 'refuge' | 'vault' | 'lair' | 'way out';

/** Rooms go by their place in the list. Whatever can be skipped holds something that is worth its risk, and so does each way of a fork. */
export interface Plan {
  rooms: Role[];
  /** The rooms as they lie on the map, row by row. */
  grid: string[];
  exits: [from: number, to: number, ...ways: ('locked' | 'secret' | 'fork')[]][];
  clue: number;
  chest: number;
  /** Where the key to the locked door is. */
  key?: number;
}

// biome-ignore format: a plan reads best on two lines
export const PLANS: Record<Length, Plan[]> = {
  3: [
    { rooms: ['entrance', 'hall', 'lair'], grid: ['2.', '01'], clue: 1, chest: 1, key: 1,
      exits: [[0, 1], [0, 2, 'locked']] },
  ],
  5: [
    { rooms: ['entrance', 'hall', 'passage', 'refuge', 'lair'], grid: ['.4', '13', '02'], clue: 2, chest: 1,
      exits: [[0, 1, 'fork'], [0, 2, 'fork'], [1, 3], [2, 3], [3, 4]] },
    { rooms: ['entrance', 'hall', 'hall', 'refuge', 'lair'], grid: ['134', '02.'], clue: 2, chest: 1,
      exits: [[0, 1, 'fork'], [0, 2, 'fork'], [1, 3], [2, 3], [3, 4]] },
    { rooms: ['entrance', 'hall', 'passage', 'hall', 'lair'], grid: ['134', '02.'], clue: 2, chest: 1,
      exits: [[0, 1, 'fork'], [0, 2, 'fork'], [1, 3], [2, 3], [3, 4]] },
  ],
  8: [
    { rooms: ['entrance', 'hall', 'vault', 'hall', 'hall', 'passage', 'refuge', 'lair'], grid: ['276', '145', '03.'],
      clue: 3, chest: 2, exits: [[0, 1, 'fork'], [1, 2, 'secret'], [0, 3, 'fork'], [1, 4], [3, 4], [4, 5], [5, 6], [6, 7]] },
    { rooms: ['entrance', 'passage', 'hall', 'hall', 'hall', 'vault', 'refuge', 'lair'], grid: ['7.4', '623', '015'],
      clue: 3, chest: 5, key: 4, exits: [[0, 1], [1, 2], [2, 3], [3, 4], [3, 5, 'secret'], [2, 6], [6, 7, 'locked']] },
  ],
};

/** The boss comes early, and the rest is the run for the way out. Three rooms are too few for that. */
// biome-ignore format: as above
export const ESCAPES: Partial<Record<Length, Plan>> = {
  5: { rooms: ['entrance', 'lair', 'hall', 'passage', 'way out'], grid: ['.24', '013'], clue: 0, chest: 2,
    exits: [[0, 1], [1, 2, 'locked', 'fork'], [1, 3, 'locked', 'fork'], [2, 4], [3, 4]] },
  8: { rooms: ['entrance', 'hall', 'vault', 'hall', 'lair', 'hall', 'passage', 'way out'], grid: ['257', '146', '03.'],
    clue: 3, chest: 2, exits: [[0, 1, 'fork'], [1, 2, 'secret'], [0, 3, 'fork'], [1, 4], [3, 4],
      [4, 5, 'locked', 'fork'], [4, 6, 'locked', 'fork'], [5, 7], [6, 7]] },
};
