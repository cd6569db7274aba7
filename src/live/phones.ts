// How the phones at a table are listed.

import * as v from 'valibot';
import { bits128, flag, LIMITS, labelSchema } from './packets';

export type PhoneId = string;

export const phonesSchema = v.pipe(
  v.array(
    v.object({ id: bits128, label: labelSchema, inReach: v.boolean(), relayed: v.optional(v.boolean()), screen: flag }),
  ),
  v.maxLength(LIMITS.phones + LIMITS.screens),
);
export type Member = v.InferOutput<typeof phonesSchema>[number];

/** The transport's own sections. A member tells the host alone its label, and the place where it will look for the table. */
export const [LABEL, PLACE] = ['@label', '@place'];
/** The host tells all who is at the table, its servers and its code. */
export const [PHONES, SERVERS, CODE] = ['@phones', '@servers', '@code'];

export const HOST_LABEL = 'Host';
