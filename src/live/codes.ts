// What one phone shows another, to invite it to a table or to answer a pairing code.
import * as v from 'valibot';
import { findCodes, packCode, unpackCode } from '../codes/packed-code';
import { accepted, type Reading, rejected } from '../rules/basics';
import { entranceSchema } from './host';
import { bits128 } from './packets';
import { serversSchema } from './servers';

/** Separate from `PROTOCOL`, so that a table's link still works after an update. */
const CODE_FORMAT = 1;

export const invitationSchema = v.object({
  /** The fingerprint of the host's key. */
  host: bits128,
  ...entranceSchema.entries,
  servers: serversSchema,
  /** Only when pairing without internet. */
  offer: v.optional(v.string()),
});
export type Invitation = v.InferOutput<typeof invitationSchema>;

/** What a shared screen shows until it has a table. Whoever reads it can send the screen an invitation. */
const screenCodeSchema = v.object({ screen: bits128, servers: serversSchema });
export type ScreenCode = v.InferOutput<typeof screenCodeSchema>;

const codeSchema = v.union([invitationSchema, screenCodeSchema, v.object({ answer: v.string(), to: v.string() })]);
export type TableCode = v.InferOutput<typeof codeSchema>;

export const NEWER_HOST =
  'The host’s app is newer than this one. Update this app, or reload it with internet, and try again.';
export const OLDER_HOST = 'The host’s app is older than this one. Ask them to update it, or reload it with internet.';

const LARGEST_UNPACKED = 20_000;
const DAMAGED = 'That code is damaged: part of it has changed or gone missing. Scan or copy it again.';
const REASONS = {
  tooLarge: DAMAGED,
  damaged: DAMAGED,
  cutShort: 'That code was cut short. Copy the whole of it again.',
};

export const writeTableCode = (code: TableCode): Promise<string> => packCode('CT', CODE_FORMAT, JSON.stringify(code));

export async function readTableCode(pasted: string): Promise<Reading<TableCode>> {
  const [code] = findCodes('CT', pasted);
  if (!code && findCodes('CC', pasted).length > 0)
    return rejected('That code hands over a hero. Choose Settings, then Paste a code.');
  if (!code)
    return rejected(`That is not a table’s code, which begins like CT${CODE_FORMAT}-123-. Ask the host for the link.`);
  if (code.format !== CODE_FORMAT) return rejected(code.format > CODE_FORMAT ? NEWER_HOST : OLDER_HOST);
  const text = await unpackCode(code, LARGEST_UNPACKED, REASONS);
  if (!text.ok) return text;
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), codeSchema), text.value);
  return success ? accepted(output) : rejected(DAMAGED);
}
