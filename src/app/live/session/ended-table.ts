// A host goes on answering for its last ended table, so that a phone which was away is told.

import * as v from 'valibot';
import { type Admission, hasAnyoneToTell } from '../../../live/admission';
import { type Host, startHost } from '../../../live/host';
import { readLocal, writeLocal } from '../../saving/local-values';
import type { LiveTable } from '../table';
import { type EndedTable, keysSchema } from './saved-table';

/** Two weekly games. */
export const ENDED_KEPT = 15 * 24 * 3600_000;
const endedSchema = v.object({ host: v.string(), keys: keysSchema, until: v.number() });

export function suspendEndedTable({ ended }: LiveTable): void {
  ended.peek()?.replica.stop();
  ended.value = undefined;
}

/** Saves who has yet to be told, and forgets the table when nobody has. */
export function keepEndedTable(table: LiveTable, replica: Host, before: EndedTable, untold: Admission): void {
  const isKept = table.ended.peek()?.replica === replica;
  if (!hasAnyoneToTell(untold) && !isKept) return;
  if (!isKept || !hasAnyoneToTell(untold)) suspendEndedTable(table);
  const saved = hasAnyoneToTell(untold) ? { ...before, keys: { ...before.keys, ...untold } } : undefined;
  table.ended.value = saved && { ...saved, replica };
  writeLocal(table.phone, 'endedTable', saved);
}

export function resumeEndedTable(table: LiveTable): void {
  const saved = readLocal(table.phone, 'endedTable', endedSchema);
  if (table.ended.peek()) return;
  if (!saved || saved.until < table.phone.clock()) {
    writeLocal(table.phone, 'endedTable', undefined);
    return;
  }
  const { secret, invite, members, removed } = saved.keys;
  const replica: Host = startHost({
    secret,
    admission: { invite, members, removed },
    onAdmission: () => undefined,
    onEnded: (untold) => keepEndedTable(table, replica, saved, untold),
    onChange: () => undefined,
  });
  replica.quit();
}
