import type { Progress, Sent } from '../../../app/live/messages/outbox';
import {
  allOnTheirWay,
  bearsGift,
  canSettleByHand,
  giverOf,
  onTheirWay,
  progressOf,
  recipientOf,
  settleByHand,
} from '../../../app/live/messages/outbox';
import { isHere } from '../../../rules/crypt-master/scene';
import { Button, closing } from '../../kit/controls';
import { scene } from '../../phone';
import { messageText } from './card-words';
import { table } from './table';

const WHERE: Partial<Record<Progress, string>> = {
  away: 'That phone is out of reach. It goes by itself.',
  gone: 'It goes when you next share a table.',
  refused: 'That phone could not read it.',
};

function Row({ message }: { message: Sent }): VNode {
  const text = messageText(scene.value, message);
  const settle = (reclaim: boolean): (() => void) => closing(() => settleByHand(table, [message], reclaim));
  const byHand = (label: string, reclaim = false): VNode => (
    <Button text={label} class="quiet" aria-label={`${label}, ${text}`} onClick={settle(reclaim)} />
  );
  const canReclaim = isHere(scene.value, giverOf(message) ?? '');
  return (
    <li class="card stack tight">
      <p>
        <b>{text}.</b> <small>{WHERE[progressOf(table, message)] ?? 'Sending…'}</small>
      </p>
      {canSettleByHand(table, message) && (
        <div class="row wrap">
          {canReclaim && byHand('Take it back', true)}
          {byHand(message.recalls ? 'Let it go' : bearsGift(message) ? 'Settle by hand' : 'Tell them instead')}
        </div>
      )}
    </li>
  );
}

/** All that this phone has sent and no other holds yet. */
export function OnTheirWay(): VNode | null {
  const messages = onTheirWay(table);
  if (messages.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>On its way</h3>
      <ul class="stack tight" aria-label="On its way">
        {messages.map((message) => (
          <Row key={message.seq} message={message} />
        ))}
      </ul>
    </section>
  );
}

/** The undelivered messages to or from a phone that is about to leave. With no `member`, those of every phone. */
export function LeftOver({ member }: { member?: string }): VNode | null {
  const left = allOnTheirWay(table).filter(
    ([from, message]) => !member || [from, recipientOf(table, message)].includes(member),
  );
  if (left.length === 0) return null;
  return (
    <section class="card stack tight">
      <h3>Still on its way</h3>
      <ul>
        {left.map(([from, message]) => (
          <li key={`${from} ${message.seq}`}>{messageText(scene.value, message)}</li>
        ))}
      </ul>
      <small>
        Each stays on the phone that sent it, and goes when the two next share a table. It can be settled by hand there.
      </small>
    </section>
  );
}
