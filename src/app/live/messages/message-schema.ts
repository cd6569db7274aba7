// The section in which a phone publishes its outbox, and its receipts for the others' messages.

import * as v from 'valibot';
import { flag, grouped, identifier, whole } from '../../../rules/basics';
import { maySend } from '../../../rules/command-kinds';
import { commandSchema } from '../../../rules/commands';
import { type Message, messageKey, messageKeys } from '../../../storage/message';

const seq = whole([0, Number.MAX_SAFE_INTEGER]);
const keys = v.optional(v.array(v.string()), []);
/** A section that was remembered in format 2 has no `from`. */
const identity = { from: v.optional(identifier), seq };

const messageSchema = v.object({
  ...identity,
  table: identifier,
  to: identifier,
  name: v.optional(v.string()),
  command: commandSchema,
  words: v.string(),
  aloud: flag,
  recalls: v.optional(seq),
  withdrawn: flag,
  owed: flag,
  forwards: v.optional(v.string()),
  halts: v.optional(seq),
});

export const publishedMessagesSchema = v.object({
  /** Each is read by itself, so that one bad message blocks no other. */
  letters: v.array(v.union([messageSchema, v.object(identity), v.unknown()])),
  /** By the id that sent them, the numbers of the unsettled messages that are not in `letters`. */
  backlog: v.optional(v.record(identifier, v.array(seq)), {}),
  /** For each id that the phone has had: none of its messages up to this number is waiting for anyone. */
  floors: v.optional(v.record(identifier, seq), {}),
  arrived: keys,
  settled: keys,
  refused: keys,
});
export type PublishedMessages = v.InferOutput<typeof publishedMessagesSchema>;

export interface Offered extends Omit<PublishedMessages, 'letters' | 'backlog'> {
  messages: Message[];
  /** The keys of all that the phone has sent and not yet seen settled, whether or not they are among `messages`. */
  unsettled: string[];
  /** The keys of those that are malformed, or that their sender may not send. */
  faulty: string[];
}

/** Checks the messages that `phone` has published at `table`. */
export function readOffered(phone: string, table: string, { letters, backlog, ...rest }: PublishedMessages): Offered {
  const unsettled = Object.entries(backlog).flatMap(([from, seqs]) => messageKeys(from, seqs));
  const offered: Offered = { ...rest, messages: [], unsettled, faulty: [] };
  for (const raw of letters) {
    if (!v.is(v.object(identity), raw)) continue;
    const message = { ...raw, from: raw.from ?? phone } as Message;
    unsettled.push(messageKey(message));
    // A host's id is its table's. Another phone can have been the host only of an earlier table.
    const byHost = message.from === message.table && (message.from === phone || message.table !== table);
    if ('command' in raw && maySend(message.command, byHost ? 'host' : 'player')) offered.messages.push(message);
    else offered.faulty.push(messageKey(message));
  }
  return offered;
}

/** Throws, so that the action is refused, if the phone that a message is for would refuse it. */
export function requireSendable({ command, name = 'the host' }: Pick<Message, 'command' | 'name'>): void {
  const issue = v.safeParse(commandSchema, command, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const field = issue.path?.findLast(({ key }) => typeof key === 'string')?.key;
  const limit =
    issue.type === 'max_value' ? `more than the limit of ${grouped(Number(issue.requirement))}` : 'out of range';
  throw new Error(`That cannot be sent to ${name}: its “${field}” is ${limit}.`);
}
