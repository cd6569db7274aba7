// The packets that cross a connection, and their limits.
import * as v from 'valibot';

/** A test fails until it rises, if a released packet or section changes. `hello` and `protocol` must never change theirs. */
export const PROTOCOL = 2;

export const LIMITS = {
  phones: 7,
  sectionsPerPhone: 16,
  /** Characters of JSON. */
  section: 512_000,
  packet: 513_000,
  label: 200,
  /** From one phone. The host speaks for all of them, and is allowed as many times more. */
  packetsPerSecond: 200,
  charactersPerSecond: 2_000_000,
};

const hex = (bytes: number): v.GenericSchema<string> => v.pipe(v.string(), v.hexadecimal(), v.length(2 * bytes));
/** An id, an invite or a nonce. */
export const bits128 = hex(16);
export const bits256 = hex(32);
export const labelSchema = v.pipe(v.string(), v.maxLength(LIMITS.label));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const sectionName = v.pipe(v.string(), v.regex(/^@?[a-z][a-z\d-]{0,23}$/));

export type PhoneId = string;

export const phonesSchema = v.pipe(
  v.array(v.object({ id: bits128, label: labelSchema, inReach: v.boolean() })),
  v.maxLength(LIMITS.phones),
);
export type Phone = v.InferOutput<typeof phonesSchema>[number];

/** Sections that the transport keeps for itself: a player's label, and the host's list of phones. */
export const LABEL = '@label';
export const PHONES = '@phones';

const dismissal = v.picklist(['uninvited', 'full', 'ended']);
export type Dismissal = v.InferOutput<typeof dismissal>;

const digest = v.pipe(
  v.array(v.tuple([v.pipe(v.string(), v.maxLength(64)), count])),
  v.maxLength(LIMITS.phones * LIMITS.sectionsPerPhone),
);

export const packetSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), protocol: count, nonce: bits128 }),
  v.object({ type: v.literal('protocol'), protocol: count }),
  v.object({ type: v.literal('proof'), key: bits256, signature: hex(64) }),
  v.object({ type: v.literal('enter'), token: bits256, invite: bits128, label: labelSchema }),
  v.object({ type: v.literal('dismiss'), why: dismissal }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('beat'), have: digest }),
  v.object({ type: v.literal('put'), phone: bits128, name: sectionName, stamp: count, json: v.string() }),
]);
export type Packet = v.InferOutput<typeof packetSchema>;
export type PacketOf<Type> = Extract<Packet, { type: Type }>;

/** A section's JSON follows its heading on a second line, so that the host passes it on as it came. */
export const writePacket = (packet: Packet): string =>
  packet.type === 'put' ? `${JSON.stringify({ ...packet, json: undefined })}\n${packet.json}` : JSON.stringify(packet);

export function readPacket(text: string): Packet | undefined {
  const [heading = ''] = text.split('\n', 1);
  try {
    return v.parse(packetSchema, { ...JSON.parse(heading), json: text.slice(heading.length + 1) });
  } catch {
    return undefined;
  }
}
