import type { VNode } from 'preact';
import type { Message } from '../../app/live/messages';
import { messageKey, messagesOn } from '../../app/live/messages';
import { type Progress, progressOf, undelivered } from '../../app/live/outbox';
import { listed } from '../../rules/wording';
import { linesOf } from '../log/story';
import { head, phone } from '../phone';
import { outcomeOf } from './outcome';
import { members, membership, table } from './table';
import './waiting.css';

const MOST_SHOWN = 10;

const phoneOf = ({ to }: Message): string => members.value.find(({ id }) => id === to)?.label ?? 'the other phone';

function Settled({ message }: { message: Message }): VNode {
  const key = messageKey({ from: membership.value?.me ?? '', seq: message.seq });
  const news = table.othersLog.value.get(message.to) ?? [];
  const line = linesOf(news.toReversed()).findLast(({ entry }) => entry.took?.includes(key));
  return (
    <span class="delivery">
      {!line?.struck && line?.entry.report.deaths.map((name) => <b key={name}>{name} dies. </b>)}
      {line ? outcomeOf(message, line, phoneOf(message)) : `Delivered to ${phoneOf(message)}.`}{' '}
    </span>
  );
}

/** Where the messages of the result on screen have got to, and what came of them. */
export function Delivery(): VNode {
  const { sent = [] } = head.value.undo.at(-1) ?? {};
  const letters = messagesOn(phone).out.filter(({ seq }) => sent.includes(seq));
  const at = (progress: Progress): Message[] => letters.filter((message) => progressOf(table, message) === progress);
  const awaited = [...new Set(at('waiting').map(phoneOf))];
  return (
    <>
      {at('undelivered').map(({ seq, words }) => (
        <span key={seq} class="delivery undelivered">
          Not delivered. {words}{' '}
        </span>
      ))}
      {awaited.length > 0 && <span class="delivery waiting-for">Waiting for {listed(awaited)}. </span>}
      {at('settled').map((message) => (
        <Settled key={message.seq} message={message} />
      ))}
      {at('sending').length > 0 && <span class="delivery">Sending… </span>}
    </>
  );
}

/** All that has not reached its phone, to be said aloud. */
export function Undelivered(): VNode | null {
  const letters = undelivered(table);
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
