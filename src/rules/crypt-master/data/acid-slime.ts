import type { FoeKind } from '../model';

/** Ours (ruling 56). The Slime spell and the foe share them. */
export const ACID_SLIME: FoeKind['stats'] = {
  HP: 2,
  Mana: 0,
  ATT: 1,
  DEF: 0,
  STR: 1,
  CON: 9,
  INT: 0,
  DEX: 1,
  CHA: 0,
  AGI: 1,
  Move: -5,
};
