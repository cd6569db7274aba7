import { computed, effect, signal, untracked } from '@preact/signals';
import type { Letter } from '../../storage/mail';
import { unsaved } from '../phone';
import { publish } from './link';
import { membership } from './membership';
import type { PostedMail } from './post';
import { inReach, isSettledThere, mail, othersMail, receiptFor } from './post';

// Where this phone's letters have got to.

/** Letters that the player has been told to say aloud since they were saved. */
const saidAloud = signal<readonly number[]>([]);

const hasArrived = (letter: Letter): boolean =>
  isSettledThere(letter) || letter.seq <= (othersMail.value.get(letter.to)?.seen[membership.value?.me ?? ''] ?? 0);

const tableLetters = (): Letter[] => mail.value.out.filter(({ table }) => table === membership.value?.table);

/** Nothing is sent until it is saved, or a reload could unsend it. */
const isCutOff = ({ to }: Letter): boolean => !inReach.value.includes(to) || unsaved.value.length > 0;

export type Progress = 'sending' | 'undelivered' | 'waiting' | 'settled';

export function progressOf(letter: Letter): Progress {
  if (isSettledThere(letter)) return 'settled';
  if (hasArrived(letter)) return 'waiting';
  return isCutOff(letter) ? 'undelivered' : 'sending';
}

export const undelivered = computed(() => tableLetters().filter((letter) => progressOf(letter) === 'undelivered'));

/** Publishes this phone's letters and receipts as they are saved. Gives the function that stops it. */
export function watchOutbox(): () => void {
  // Nobody knows what was said about letters from before this launch.
  saidAloud.value = tableLetters().map(({ seq }) => seq);
  return effect(() => {
    const letters = tableLetters();
    const isAloud = (letter: Letter): boolean =>
      saidAloud.peek().includes(letter.seq) || progressOf(letter) === 'undelivered';
    saidAloud.value = letters.filter(isAloud).map(({ seq }) => seq);
    if (unsaved.value.length > 0) return;
    const senders = [...othersMail.value];
    const posted: PostedMail = {
      last: mail.value.last,
      letters: letters.map((letter) => ({ ...letter, aloud: letter.aloud || isAloud(letter) })),
      done: Object.fromEntries(senders.map(([from]) => [from, receiptFor(from)])),
      seen: Object.fromEntries(
        senders.map(([from, each]) => [from, each.letters.findLast(({ to }) => to === membership.value?.me)?.seq ?? 0]),
      ),
    };
    untracked(() => publish('mail', posted));
  });
}
