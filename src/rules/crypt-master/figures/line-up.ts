import type { Encounter, Foe } from '../model/creature';

/** What an encounter keeps of some foes: who they are, and none of their wounds. */
export const lineUpOf = (foes: readonly Foe[]): Encounter['foes'] =>
  foes.map(({ kindId, kind, boss }) => ({ kindId, kind, boss }));
