import * as v from 'valibot';
import type { Phone } from '../phone';
import { readLocal } from '../saving/local-values';

const membershipSchema = v.object({
  table: v.string(),
  role: v.picklist(['host', 'player']),
  /** A shared screen is a player that only watches. */
  screen: v.optional(v.literal(true)),
  me: v.string(),
  host: v.string(),
  /** The ids of the heroes that this phone brought. */
  heroes: v.array(v.string()),
});
export type Membership = v.InferOutput<typeof membershipSchema>;

/** The table that this phone belongs to, connected or not. A player's membership begins when the host lets it in. */
export const membershipOf = (phone: Phone): Membership | undefined =>
  readLocal(phone, 'table', v.object({ membership: membershipSchema }))?.membership;
