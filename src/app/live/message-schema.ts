// What one phone may ask of another. Anything else in its mail is ignored.

import * as v from 'valibot';
import { maySend } from '../../rules/command-kinds';
import { commandSchema } from '../../rules/commands';
import { flag, identifier, list, whole } from '../../rules/fields';
import type { Message, Receipt } from '../../storage/messages';
import { MOST_MESSAGES } from '../../storage/messages';

const seq = whole([0, Number.MAX_SAFE_INTEGER]);
const receipts = v.record(identifier, v.object({ floor: seq, seqs: list(seq, 10 * MOST_MESSAGES) }));

export const publishedMessagesSchema = v.object({
  last: seq,
  letters: list(
    v.object({
      seq,
      table: identifier,
      to: identifier,
      command: commandSchema,
      words: v.string(),
      aloud: flag,
      recalls: v.optional(seq),
    }),
    10 * MOST_MESSAGES,
  ),
  done: receipts,
  seen: v.record(identifier, seq),
});

export const isAllowed = ({ command }: Message, fromHost: boolean): boolean =>
  maySend(command, fromHost ? 'host' : 'player');

/** One phone's messages and receipts, as it has saved them. */
export interface PublishedMessages {
  last: number;
  letters: Message[];
  done: Record<string, Receipt>;
  /** By sender, the newest message that has reached it. */
  seen: Record<string, number>;
}
