// What one phone shows another: `CT<format>-<length>-<data>`. The data is deflated JSON in base32, which packs
// tightly in a QR code and which no chat app takes for markup.
import { base32nopad } from '@scure/base';
import * as v from 'valibot';
import { accepted, plainSigns, type Reading, rejected } from '../rules/typed-input';
import { bits128 } from './messages';
import { serversSchema } from './servers';

/** Apart from the protocol, which the handshake settles, so that a table's link outlives an update. */
const CODE_FORMAT = 1;

const invitationSchema = v.object({
  /** The fingerprint of the host's key. */
  host: bits128,
  invite: bits128,
  servers: serversSchema,
  /** Only when pairing without internet. */
  offer: v.optional(v.string()),
});
export type Invitation = v.InferOutput<typeof invitationSchema>;

const codeSchema = v.union([invitationSchema, v.object({ answer: v.string(), to: v.string() })]);
export type TableCode = v.InferOutput<typeof codeSchema>;

export const NEWER_HOST =
  'The GM’s app is newer than this one. Update this app, or reload it with internet, and try again.';
export const OLDER_HOST = 'The GM’s app is older than this one. Ask the GM to update it, or reload it with internet.';

/** Deflate swells a thousandfold at most, so this bounds what is unpacked too. */
const LONGEST = 4000;

export async function writeTableCode(code: TableCode): Promise<string> {
  const packed = new Blob([JSON.stringify(code)]).stream().pipeThrough(new CompressionStream('deflate'));
  const data = base32nopad.encode(new Uint8Array(await new Response(packed).arrayBuffer()));
  return `CT${CODE_FORMAT}-${data.length}-${data}`;
}

/** Finds the code in a link or a message, broken up however it may be. */
export async function readTableCode(pasted: string): Promise<Reading<TableCode>> {
  const text = plainSigns(pasted)
    .toUpperCase()
    .replace(/%20|%0[AD]|[^A-Z\d-]/g, '');
  const [, format, length, rest = ''] = /CT(\d{1,4})-(\d{1,9})-(P[A-D].*)/.exec(text) ?? [];
  if (/CC\d+-\d+-P/.test(text) && !format)
    return rejected('That code hands over a hero. Choose Settings, then Paste a code.');
  if (!format)
    return rejected(`That is not a table’s code, which begins like CT${CODE_FORMAT}-123-. Ask the GM for the link.`);
  if (Number(format) !== CODE_FORMAT) return rejected(Number(format) > CODE_FORMAT ? NEWER_HOST : OLDER_HOST);
  const damaged = rejected('That code is damaged: part of it has changed or gone missing. Scan or copy it again.');
  if (Number(length) > LONGEST) return damaged;
  if (rest.length < Number(length)) return rejected('That code was cut short. Copy the whole of it again.');
  try {
    const packed = new Blob([base32nopad.decode(rest.slice(0, Number(length))).slice()]);
    const json = await new Response(packed.stream().pipeThrough(new DecompressionStream('deflate'))).json();
    return accepted(v.parse(codeSchema, json));
  } catch {
    return damaged;
  }
}
