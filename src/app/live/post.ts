import { computed, signal } from '@preact/signals';
import { markKind } from '../../rules/crypt-master/kinds/marks';
import type { OutgoingMessage } from '../../rules/dice/report';
import type { Commit, StepMark, UndoStep } from '../../storage/history';
import type { Card, Letter, Mail, Receipt } from '../../storage/mail';
import {
  bearsGift,
  cardKey,
  covers,
  giverOf,
  impactIn,
  joinedReceipts,
  MOST_LETTERS,
  NO_MAIL,
} from '../../storage/mail';
import { head } from '../phone';
import { linked } from './linked';
import { membership } from './membership';

// Sending and settling letters, as part of a commit.

export { type Card, cardKey, giverOf, impactIn, type Letter } from '../../storage/mail';

/** One phone's letters and receipts, as it has saved them. */
export interface PostedMail {
  last: number;
  letters: Letter[];
  done: Record<string, Receipt>;
  /** By sender, the newest letter that has reached it. */
  seen: Record<string, number>;
}

/** By phone. */
export const othersMail = signal<ReadonlyMap<string, PostedMail>>(new Map());
export const inReach = signal<readonly string[]>([]);

/** Letters that called for nothing. Deciding so again does no harm, so they are saved only with the next action. */
export const spent = signal<Record<string, Receipt>>({});

export const mail = computed(() => head.value.mail ?? NO_MAIL);

export const receiptFor = (from: string): Receipt => joinedReceipts(mail.value.done[from], spent.value[from]);

export function spend({ from, seq }: Card): void {
  spent.value = { ...spent.value, [from]: joinedReceipts(spent.value[from], { floor: 0, seqs: [seq] }) };
}

const lettersToMe = ({ letters }: PostedMail): Letter[] => letters.filter(({ to }) => to === membership.value?.me);

/** All that has come and is not settled, oldest first. */
export const unsettled = computed<Card[]>(() => [
  ...mail.value.held,
  ...[...othersMail.value]
    .flatMap(([from, posted]) => {
      const receipt = receiptFor(from);
      return lettersToMe(posted).flatMap((letter) => (covers(receipt, letter.seq) ? [] : { ...letter, from }));
    })
    .sort((a, b) => a.seq - b.seq),
]);

export const isUnsettled = (card: Card): boolean => unsettled.value.some((each) => cardKey(each) === cardKey(card));

/** By phone, what it has settled of this one's letters. That still holds once the phone has left the table. */
let lastReceipts = new Map<string, Receipt | undefined>();
const othersReceipts = computed(() => {
  const me = membership.value?.me ?? '';
  lastReceipts = new Map([...lastReceipts, ...[...othersMail.value].map(([id, { done }]) => [id, done[me]] as const)]);
  return lastReceipts;
});

export const isSettledThere = ({ to, seq }: Letter): boolean => covers(othersReceipts.value.get(to), seq);

/** Lets go of letters that have been settled, and of receipts that their senders no longer need. */
function tidied({ last, out, done, held }: Mail): Mail {
  const receipts = { ...done };
  for (const [from, posted] of othersMail.value) {
    const floor = Math.min(posted.last, ...lettersToMe(posted).map(({ seq }) => seq - 1));
    receipts[from] = joinedReceipts(receiptFor(from), { floor, seqs: [] });
  }
  spent.value = Object.fromEntries(
    Object.entries(spent.value).map(([from, { seqs }]) => [
      from,
      { floor: 0, seqs: seqs.filter((seq) => !covers(done[from], seq)) },
    ]),
  );
  return { last, out: out.filter((letter) => !isSettledThere(letter)), done: receipts, held };
}

type Unnumbered = Omit<Letter, 'seq'>;

/** By hero, the phones that these cards may owe gold or items. Such a hero can be out of view while its phone is not. */
export const creditorsIn = (cards: readonly Card[] = []): Map<string, string> =>
  new Map(
    cards.flatMap((card) => {
      const { by, marks = [] } = impactIn(card) ?? {};
      const mayOwe = marks.some((mark) => markKind(mark).mayOwe);
      return by && mayOwe && othersMail.value.has(card.from) ? [[by, card.from]] : [];
    }),
  );

/** Addresses what a rule has sent, in settling these cards. */
export const addressed = (sent: readonly OutgoingMessage[] = [], cards?: readonly Card[]): Unnumbered[] =>
  sent.map(({ to = '', command, words }) => {
    const { table = '', host = '' } = membership.value ?? {};
    return { table, to: linked.value?.keepers.get(to) ?? creditorsIn(cards).get(to) ?? host, command, words };
  });

/** A step's letters, under the numbers that they last went out with. */
export const sentBy = (step: UndoStep, mark: StepMark | undefined): Letter[] =>
  (step.sent ?? []).map((letter, index) => ({ ...letter, seq: mark?.sent?.[index] ?? letter.seq }));

export interface Posting {
  /** The letters and cards of the step that ends up on top of the Undo list. */
  send?: readonly Unnumbered[];
  take?: readonly Card[];
  recall?: readonly Letter[];
  /** Settled by something that has no step. */
  settle?: readonly Card[];
  hold?: readonly Card[];
}

/** The commit, with its part in the table's mail. */
export function withMail(made: Commit, { send = [], take = [], recall = [], settle = [], hold = [] }: Posting): Commit {
  if (!membership.value && send.length + take.length + recall.length + settle.length + hold.length === 0) return made;
  const before = tidied(made.head.mail ?? NO_MAIL);
  // The clock keeps numbers rising even if storage has been erased.
  let last = before.last;
  const numbered = (letter: Unnumbered): Letter => {
    last = Math.max(last + 1, Date.now());
    return { ...letter, seq: last, aloud: !inReach.value.includes(letter.to) };
  };
  const recalls = recall.map((letter) =>
    numbered({ ...letter, recalls: letter.seq, words: `Take back: ${letter.words}` }),
  );
  const sent = send.map(numbered);
  // A gift is never withdrawn: only the phone that it went to can say whether it arrived.
  const kept = before.out.filter((letter) => giverOf(letter) || !recall.some(({ seq }) => seq === letter.seq));
  const out = [...kept, ...recalls, ...sent].filter(
    (letter, at, all) => at >= all.length - MOST_LETTERS || bearsGift(letter),
  );

  const done = { ...before.done };
  const settled = [...take, ...settle];
  for (const { from, seq } of settled) done[from] = joinedReceipts(done[from], { floor: 0, seqs: [seq] });
  const held = [...before.held.filter((card) => !settled.some((each) => cardKey(each) === cardKey(card))), ...hold];
  const head = { ...made.head, mail: { last, out, done, held } };
  if (sent.length + take.length === 0) return { ...made, head };

  const took = take.map(cardKey);
  // Whoever waits on a card is told that it was dismissed, too.
  const entry = { ...made.entry, took, ...(made.entry.did === 'dismiss' && { table: take[0]?.table }) };
  const undo = head.undo.map((mark, at, all) =>
    at < all.length - 1 ? mark : { ...mark, sent: sent.map(({ seq }) => seq), took },
  );
  return {
    ...made,
    entry,
    head: { ...head, undo, last: entry },
    step: made.step && { ...made.step, entry, sent, took: [...take] },
  };
}
