// Keeping a second version of a record beside the first.

import { encounterOf } from '../rules/crypt-master/model/adventure';
import { entrantsOf } from '../rules/crypt-master/queries/entrants';
import { NAME_LENGTH } from '../rules/typed-input';
import type { SavedRecord } from './records';

/** A phone has at most one record of such a kind. */
export const isSingle = ({ kind }: SavedRecord): boolean => kind === 'fight' || kind === 'house-rules';

/** The record under a new id, and a name that tells it apart. Of a fight, the foes are kept, as a room. */
export function copyOf(record: SavedRecord, id: string, mark: string): SavedRecord | undefined {
  const suffix = ` (${mark})`;
  const renamed = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: [...named.name].slice(0, NAME_LENGTH - suffix.length).join('') + suffix,
  });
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
