import * as v from 'valibot';
import type { Phone } from '../phone';
import { readLocal } from '../saving/local-values';
import type { Membership } from './membership';
import type { Others } from './others';
import type { Views } from './views';

// Which phone plays each hero. The host records the first to bring it, and another takes over only when its player says so.

const movesSchema = v.object({ table: v.string(), heroes: v.record(v.string(), v.number()) });

export const keeperRecordSchema = v.object({
  table: v.string(),
  heroes: v.record(
    v.string(),
    v.object({
      phone: v.string(),
      /** The phone that it last moved from. */
      was: v.optional(v.string()),
      moves: v.number(),
      name: v.string(),
      /** Set once the host has added the hero to the fight, and cleared when the hero leaves. */
      present: v.boolean(),
    }),
  ),
});
export type Keepers = v.InferOutput<typeof keeperRecordSchema>['heroes'];

/** By hero, how many times it has changed phones. This phone takes it over by publishing a higher count than the host's. */
export function ownMoves(phone: Phone, table: string | undefined): Record<string, number> {
  const saved = readLocal(phone, 'moves', movesSchema);
  return saved && saved.table === table ? saved.heroes : {};
}

/** Who plays each hero, as the host has recorded it. */
export function recordedKeepers(phone: Phone, { table, role, host }: Membership, { views }: Others): Views['keepers'] {
  if (role !== 'host') return views.value.find(([from]) => from === host)?.[1].keepers ?? {};
  const saved = readLocal(phone, 'keepers', keeperRecordSchema);
  return saved?.table === table ? saved.heroes : {};
}

/** Keyed by hero, the id of its phone. That phone may have left. */
export function keepersOf(phone: Phone, member: Membership | undefined, others: Others): Map<string, string> {
  if (!member) return new Map();
  const moves = ownMoves(phone, member.table);
  // Until the host has recorded a hero, it is the first phone's.
  const brought = others.views.value.flatMap(([from, { heroes }]) =>
    heroes.map(([id]): [string, string] => [id, from]),
  );
  return new Map([
    ...brought.toReversed().filter(([id]) => !member.heroes.includes(id)),
    ...Object.entries(recordedKeepers(phone, member, others)).map(([id, keeper]): [string, string] => [
      id,
      (moves[id] ?? 0) > keeper.moves ? member.me : keeper.phone,
    ]),
  ]);
}
