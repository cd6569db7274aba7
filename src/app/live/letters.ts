import * as v from 'valibot';
import { maySend } from '../../rules/command-kinds';
import { commandSchema } from '../../rules/commands';
import { flag, identifier, list, whole } from '../../rules/fields';
import type { Letter } from '../../storage/mail';
import { MOST_LETTERS } from '../../storage/mail';

// What one phone may ask of another. Anything else in its mail is ignored.

const seq = whole([0, Number.MAX_SAFE_INTEGER]);
const receipts = v.record(identifier, v.object({ floor: seq, seqs: list(seq, 10 * MOST_LETTERS) }));

export const postedMailSchema = v.object({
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
    10 * MOST_LETTERS,
  ),
  done: receipts,
  seen: v.record(identifier, seq),
});

export const isAllowed = ({ command }: Letter, fromHost: boolean): boolean =>
  maySend(command, fromHost ? 'host' : 'player');
