import { useEffect, useState } from 'preact/hooks';
import type { Progress, Sent } from '../../../app/live/messages/outbox';
import {
  bearsGift,
  canSettleByHand,
  messageKey,
  progressOf,
  recipientOf,
  settleByHand,
} from '../../../app/live/messages/outbox';
import { listed } from '../../../rules/basics';
import { followUp } from '../../kit/result/result';
import { linesOf } from '../../kit/result/story';
import { head, scene } from '../../phone';
import { addresseeOf, outcomeOf } from './card-words';
import { phones, table } from './table';

function phoneOf(message: Sent): string {
  const to = recipientOf(table, message);
  return phones.value.find(({ id }) => id === to)?.label ?? addresseeOf(scene.value, message);
}

function Outcome({ message }: { message: Sent }): VNode {
  const entries = table.othersLog.value.get(recipientOf(table, message) ?? '') ?? [];
  const line = linesOf(entries.toReversed()).findLast(({ entry }) => entry.took?.includes(messageKey(message)));
  return (
    <span class="delivery">
      {!line?.struck && line?.entry.report.deaths.map((name) => <b key={name}>{name} dies. </b>)}
      {line ? outcomeOf(message, line, phoneOf(message)) : `Delivered to ${phoneOf(message)}.`}{' '}
    </span>
  );
}

function latestSent(): Sent[] {
  const { sent = [] } = head.value.undo.at(-1) ?? {};
  return table.messages.value.out.filter(({ seq }) => sent.includes(seq));
}

const WAITS: Record<Exclude<Progress, 'settled'>, (names: string) => string> = {
  refused: (names) => `${names} could not read it. Update the app on both phones, or settle it by hand.`,
  gone: (names) => `Waiting for ${names} to come back to the table.`,
  away: (names) => `Waiting for ${names}, out of reach. It goes by itself.`,
  arrived: (names) => `Waiting for ${names}.`,
  sending: (names) => `Sending to ${names}…`,
};

/** Where the messages of the result on screen have got to, and what came of them. */
export function Delivery({ unsettledOnly }: { unsettledOnly?: boolean }): VNode {
  const at = (progress: string): Sent[] => latestSent().filter((message) => progressOf(table, message) === progress);
  return (
    <>
      {Object.entries(WAITS).map(([progress, text]) => {
        const names = listed([...new Set(at(progress).map(phoneOf))]);
        return (
          names && (
            <span key={progress} class={`delivery ${progress}`}>
              {text(names)}{' '}
            </span>
          )
        );
      })}
      {!unsettledOnly && at('settled').map((message) => <Outcome key={message.seq} message={message} />)}
    </>
  );
}

/** In milliseconds. A message to a phone that is awake arrives well within it. */
const PATIENCE = 2000;

export function TellInstead(): VNode | null {
  const messages = latestSent().filter((message) => canSettleByHand(table, message) && !bearsGift(message));
  const first = messages[0]?.seq;
  const [slow, setSlow] = useState<number>();
  useEffect(() => {
    const timer = first && setTimeout(() => setSlow(first), PATIENCE);
    return () => clearTimeout(timer);
  }, [first]);
  const stuck = messages.filter((message) => slow === first || progressOf(table, message) !== 'sending');
  return stuck.length > 0 ? followUp('Tell them instead', () => settleByHand(table, stuck)) : null;
}
