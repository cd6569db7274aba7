import * as v from 'valibot';
import { commandSchema } from '../../rules/commands';
import type { FightCommand } from '../../rules/crypt-master/model/commands';
import type { Mark } from '../../rules/crypt-master/model/impact';
import { flag, identifier, list, whole } from '../../rules/fields';
import type { Letter } from '../../storage/mail';
import { impactIn, MOST_LETTERS } from '../../storage/mail';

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

const HOSTS_MARKS: readonly Mark['do'][] = ['turn', 'fight-over'];
const PLAYERS_REQUESTS: readonly FightCommand['type'][] = ['next-turn', 'summon', 'unsummon'];

/** A phone reaches a creature that it does not keep only by an impact, and the fight only by asking the host. */
export function isAllowed(letter: Letter, fromHost: boolean): boolean {
  const { command } = letter;
  if (command.on === 'fight') return !fromHost && PLAYERS_REQUESTS.includes(command.type);
  return impactIn(letter)?.marks.every((mark) => fromHost || !HOSTS_MARKS.includes(mark.do)) ?? false;
}
