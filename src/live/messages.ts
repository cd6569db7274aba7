// All that phones say to each other, and its limits.
import * as v from 'valibot';

/** Raise it when a message or a section changes its shape. `hello` and `protocol` must never change theirs. */
export const PROTOCOL = 1;

export const LIMITS = {
  phones: 7,
  sectionsPerPhone: 16,
  /** Characters of JSON. */
  section: 512_000,
  message: 513_000,
  label: 200,
  /** From one phone. The host speaks for all of them, and is allowed as many times more. */
  messagesPerSecond: 200,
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

/** Sections that the link keeps for itself: a player's label, and the host's list of phones. */
export const LABEL = '@label';
export const PHONES = '@phones';

const dismissal = v.picklist(['uninvited', 'full', 'ended']);
export type Dismissal = v.InferOutput<typeof dismissal>;

const digest = v.pipe(
  v.array(v.tuple([v.pipe(v.string(), v.maxLength(64)), count])),
  v.maxLength(LIMITS.phones * LIMITS.sectionsPerPhone),
);

const messageSchema = v.variant('type', [
  v.object({ type: v.literal('hello'), protocol: count, nonce: bits128 }),
  v.object({ type: v.literal('protocol'), protocol: count }),
  v.object({ type: v.literal('proof'), key: bits256, signature: hex(64) }),
  v.object({ type: v.literal('enter'), token: bits256, invite: bits128, label: labelSchema }),
  v.object({ type: v.literal('dismiss'), why: dismissal }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('beat'), have: digest }),
  v.object({ type: v.literal('put'), phone: bits128, name: sectionName, stamp: count, json: v.string() }),
]);
export type Message = v.InferOutput<typeof messageSchema>;
export type MessageOf<Type> = Extract<Message, { type: Type }>;

/** A section's JSON follows its heading on a second line, so that the host passes it on as it came. */
export const writeMessage = (message: Message): string =>
  message.type === 'put'
    ? `${JSON.stringify({ ...message, json: undefined })}\n${message.json}`
    : JSON.stringify(message);

export function readMessage(text: string): Message | undefined {
  const [heading = ''] = text.split('\n', 1);
  try {
    return v.parse(messageSchema, { ...JSON.parse(heading), json: text.slice(heading.length + 1) });
  } catch {
    return undefined;
  }
}
