import type { VNode } from 'preact';
import { phones } from '../../app/live/link';
import { othersNews } from '../../app/live/linked';
import { membership } from '../../app/live/membership';
import { type Progress, progressOf, undelivered } from '../../app/live/outbox';
import { cardKey, type Letter, mail } from '../../app/live/post';
import { head } from '../../app/phone';

import { listed } from '../../rules/wording';
import { linesOf } from '../log/story';
import { outcomeOf } from './outcome';
import './waiting.css';

const MOST_SHOWN = 10;

const phoneOf = ({ to }: Letter): string => phones.value.find(({ id }) => id === to)?.label ?? 'the other phone';

function Settled({ letter }: { letter: Letter }): VNode {
  const key = cardKey({ from: membership.value?.me ?? '', seq: letter.seq });
  const news = othersNews.value.get(letter.to) ?? [];
  const line = linesOf(news.toReversed()).findLast(({ entry }) => entry.took?.includes(key));
  return (
    <span class="delivery">
      {!line?.struck && line?.entry.report.deaths.map((name) => <b key={name}>{name} dies. </b>)}
      {line ? outcomeOf(letter, line, phoneOf(letter)) : `Delivered to ${phoneOf(letter)}.`}{' '}
    </span>
  );
}

/** Where the letters of the result on screen have got to, and what came of them. */
export function Delivery(): VNode {
  const { sent = [] } = head.value.undo.at(-1) ?? {};
  const letters = mail.value.out.filter(({ seq }) => sent.includes(seq));
  const at = (progress: Progress): Letter[] => letters.filter((letter) => progressOf(letter) === progress);
  const awaited = [...new Set(at('waiting').map(phoneOf))];
  return (
    <>
      {at('undelivered').map(({ seq, words }) => (
        <span key={seq} class="delivery undelivered">
          Not delivered. {words}{' '}
        </span>
      ))}
      {awaited.length > 0 && <span class="delivery waiting-for">Waiting for {listed(awaited)}. </span>}
      {at('settled').map((letter) => (
        <Settled key={letter.seq} letter={letter} />
      ))}
      {at('sending').length > 0 && <span class="delivery">Sending… </span>}
    </>
  );
}

/** All that has not reached its phone, to be said aloud. */
export function Undelivered(): VNode | null {
  const letters = undelivered.value;
  if (letters.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>Not delivered</h3>
      <ul>
        {letters.slice(-MOST_SHOWN).map(({ seq, words }) => (
          <li key={seq}>{words}</li>
        ))}
      </ul>
      <small>
        {letters.length > MOST_SHOWN && `And ${letters.length - MOST_SHOWN} earlier. `}Each goes when its phone is back,
        which then asks whether it was already done.
      </small>
    </section>
  );
}
