// How the phones at a table are listed.

import * as v from 'valibot';
import { bits128, LIMITS, labelSchema } from './packets';

export type PhoneId = string;

export const phonesSchema = v.pipe(
  v.array(v.object({ id: bits128, label: labelSchema, inReach: v.boolean(), relayed: v.optional(v.boolean()) })),
  v.maxLength(LIMITS.phones),
);
export type Member = v.InferOutput<typeof phonesSchema>[number];

/** Sections that the transport keeps for itself: a player's label, and the host's lists of phones and servers. */
export const LABEL = '@label';
export const PHONES = '@phones';
export const SERVERS = '@servers';

export const HOST_LABEL = 'GM';
