import { changesIn, type Entrant, type Foe } from '../model';
import { givenName } from './names';

/** Lasting changes by any other cause are part of what happened in the fight. */
function editedFigures({ kind, adjustments }: Foe): Entrant['own'] {
  const edits = changesIn(adjustments.find(({ id }) => id === 'edited')?.changes);
  return edits.length > 0 ? Object.fromEntries(edits.map(([stat, by]) => [stat, kind.stats[stat] + by])) : undefined;
}

/** What an encounter keeps of some foes: who they are, and none of their wounds. */
export const entrantsOf = (foes: readonly Foe[]): Entrant[] =>
  foes.map((foe) => {
    const { kindId, kind, boss, lurking } = foe;
    const { stages, greatBlow, job, guard } = kind;
    const entrant = { kindId, kind, boss, lurking, name: givenName(foe), own: editedFigures(foe) };
    const bossFields = { ...(stages && { stages }), ...(greatBlow && { greatBlow }) };
    return { ...entrant, ...bossFields, ...(job && { job }), ...(guard && { guard }) };
  });
