// Keeping a second version of a record beside the first.

import * as v from 'valibot';
import { NAME_LENGTH } from '../rules/basics';
import { encounterOf, heroSchema } from '../rules/crypt-master/model';
import { entrantsOf } from '../rules/crypt-master/queries';
import type { SavedRecord } from './records';

/** A phone has at most one record of such a kind. */
export const isSingle = ({ kind }: SavedRecord): boolean => kind === 'fight' || kind === 'house-rules';

/**
 * The record under a new id, and a name that tells it apart. A hero's copy sits out, so that the party does not have that
 * hero twice. Of a fight, the foes are kept, as a room.
 */
export function copyOf(record: SavedRecord, id: string, mark: string): SavedRecord | undefined {
  const suffix = ` (${mark})`;
  const renamed = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: [...named.name].slice(0, NAME_LENGTH - suffix.length).join('') + suffix,
  });
  // Parsing puts the keys in the order that records are compared in.
  if (record.kind === 'hero' && record.game === 'crypt-master')
    return { ...record, id, body: v.parse(heroSchema, { ...renamed(record.body), benched: true }) };
  switch (record.kind) {
    case 'house-rules':
      return undefined;
    case 'fight': {
      const foes = entrantsOf(record.body.foes.map(({ foe }) => foe));
      return foes.length > 0
        ? { ...record, id, kind: 'adventure', body: renamed(encounterOf('Encounter', foes)) }
        : undefined;
    }
    case 'homebrew':
      return { ...record, id, body: { ...record.body, entry: renamed(record.body.entry) } } as SavedRecord;
    default:
      return { ...record, id, body: renamed(record.body) } as SavedRecord;
  }
}
