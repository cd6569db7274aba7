// The packets that cross a connection, and their limits.
import * as v from 'valibot';
import { orUndefined } from './or-undefined';

/** A test fails until it rises, if a released packet or section changes. `hello` and `protocol` must never change. */
export const PROTOCOL = 3;

export const LIMITS = {
  phones: 7,
  screens: 2,
  sectionsPerPhone: 16,
  /** Characters of JSON. */
  section: 2_000_000,
  packet: 2_001_000,
  label: 200,
  /** From one phone. The host speaks for all of them, and is allowed as many times more. */
  packetsPerSecond: 200,
  charactersPerSecond: 4_000_000,
};

const hex = (bytes: number): v.GenericSchema<string> => v.pipe(v.string(), v.hexadecimal(), v.length(2 * bytes));
/** An id, an invite or a nonce. */
export const bits128 = hex(16);
export const bits256 = hex(32);
export const labelSchema = v.pipe(v.string(), v.maxLength(LIMITS.label));
export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const flag = v.optional(v.literal(true));
export const sectionName = v.pipe(v.string(), v.regex(/^@?[a-z][a-z\d-]{0,23}$/));

const dismissal = v.picklist(['uninvited', 'full', 'ended', 'left']);
export type Dismissal = v.InferOutput<typeof dismissal>;

const digestEntry = v.tuple([v.pipe(v.string(), v.maxLength(64)), count]);
const digest = v.pipe(v.array(digestEntry), v.maxLength(LIMITS.phones * LIMITS.sectionsPerPhone));

export const packetSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), protocol: count, nonce: bits128 }),
  v.object({ type: v.literal('protocol'), protocol: count }),
  v.object({ type: v.literal('proof'), key: bits256, signature: hex(64) }),
  v.object({ type: v.literal('enter'), token: bits256, invite: bits128, label: labelSchema, screen: flag }),
  // `note` is for the phone's owner to read.
  v.object({ type: v.literal('dismiss'), why: dismissal, note: v.optional(labelSchema) }),
  // With its token, a phone can leave without coming in first.
  v.object({ type: v.literal('leave'), token: v.optional(bits256) }),
  // A heartbeat says which stamps have arrived. With `ask`, it wants one back at once.
  v.object({ type: v.literal('beat'), have: digest, ask: flag }),
  // With `base`, the JSON is a difference from the version with that stamp.
  v.object({
    type: v.literal('put'),
    phone: bits128,
    name: sectionName,
    stamp: count,
    base: v.optional(count),
    json: v.string(),
  }),
]);
export type Packet = v.InferOutput<typeof packetSchema>;
export type PacketOf<Type> = Extract<Packet, { type: Type }>;

/** A section's JSON follows its heading on a second line, so that the host passes it on as it came. */
export const writePacket = (packet: Packet): string =>
  packet.type === 'put' ? `${JSON.stringify({ ...packet, json: undefined })}\n${packet.json}` : JSON.stringify(packet);

function readPacket(text: string): Packet | undefined {
  const [heading = ''] = text.split('\n', 1);
  return orUndefined(() => v.parse(packetSchema, { ...JSON.parse(heading), json: text.slice(heading.length + 1) }));
}

/** Parses and rate-limits a connection that carries the packets of `phones` phones. Gives nothing for one that breaks a limit. */
export function packetReader(phones: number): (text: string, now: number) => Packet | undefined {
  let second = { from: -Infinity, packets: 0, characters: 0 };
  return (text, now) => {
    if (text.length > LIMITS.packet) return undefined;
    if (now - second.from >= 1000) second = { from: now, packets: 0, characters: 0 };
    second.packets++;
    second.characters += text.length;
    const isFlood =
      second.packets > phones * LIMITS.packetsPerSecond || second.characters > phones * LIMITS.charactersPerSecond;
    return isFlood ? undefined : readPacket(text);
  };
}
