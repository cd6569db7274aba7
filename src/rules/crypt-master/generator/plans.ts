// How a dungeon's rooms are joined. They are listed in the order that a thorough party takes them.

export const LENGTHS = [3, 5, 8] as const;
export type Length = (typeof LENGTHS)[number];

/** A passage has a trap on its way onward, so it is never part of a loop. Only a secret door leads to a vault. */
export type Role = 'entrance' | 'hall' | 'passage' | 'refuge' | 'vault' | 'lair';

/** Rooms go by their place in the list. */
export interface Plan {
  rooms: Role[];
  exits: [from: number, to: number, way?: 'locked' | 'secret'][];
  /** Where the key to the locked door is. */
  key?: number;
}

// biome-ignore format: a plan reads best on two lines
export const PLANS: Record<Length, Plan[]> = {
  3: [
    { rooms: ['entrance', 'refuge', 'lair'], key: 1,
      exits: [[0, 1], [0, 2, 'locked']] },
    { rooms: ['entrance', 'hall', 'lair'], key: 1,
      exits: [[0, 1], [0, 2, 'locked'], [1, 2, 'secret']] },
  ],
  5: [
    { rooms: ['entrance', 'hall', 'passage', 'refuge', 'lair'], key: 1,
      exits: [[0, 1], [0, 2], [2, 3], [3, 4, 'locked']] },
    { rooms: ['entrance', 'hall', 'hall', 'refuge', 'lair'],
      exits: [[0, 1], [0, 2], [1, 3], [2, 3], [3, 4]] },
    { rooms: ['entrance', 'hall', 'vault', 'refuge', 'lair'], key: 3,
      exits: [[0, 1], [1, 2, 'secret'], [1, 3], [1, 4, 'locked']] },
    { rooms: ['entrance', 'passage', 'hall', 'refuge', 'lair'], key: 3,
      exits: [[0, 1], [1, 2], [2, 3], [2, 4, 'locked'], [3, 4, 'secret']] },
  ],
  8: [
    { rooms: ['entrance', 'hall', 'vault', 'hall', 'hall', 'passage', 'refuge', 'lair'],
      exits: [[0, 1], [1, 2, 'secret'], [0, 3], [1, 4], [3, 4], [4, 5], [5, 6], [6, 7]] },
    { rooms: ['entrance', 'passage', 'hall', 'hall', 'hall', 'vault', 'refuge', 'lair'], key: 4,
      exits: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5, 'secret'], [2, 6], [3, 6], [6, 7, 'locked']] },
    { rooms: ['entrance', 'hall', 'passage', 'hall', 'hall', 'vault', 'refuge', 'lair'], key: 3,
      exits: [[0, 1], [1, 2], [2, 3], [1, 4], [4, 5, 'secret'], [4, 6], [6, 7, 'locked']] },
  ],
};
