// Adds the live table to the results, the waiting cards and the Table's rows.

import { computed, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { isPlayedElsewhere } from '../../../app/live/heroes-at-table';
import {
  applyMessage,
  dismissMessages,
  hasNoTarget,
  isTurn,
  sendBack,
  waitingMessages,
} from '../../../app/live/messages/inbox';
import type { Progress, Received, Sent } from '../../../app/live/messages/outbox';
import {
  actorOf,
  bearsGift,
  canSettleByHand,
  giverOf,
  impactIn,
  messageKey,
  progressOf,
  recipientOf,
  settleByHand,
} from '../../../app/live/messages/outbox';
import type { LogEntry } from '../../../app/phone';
import { listed } from '../../../rules/basics';
import { PARTY_COMMAND_KINDS } from '../../../rules/crypt-master/traits/commands';
import { eventsOfType } from '../../../rules/results/events';
import { Button, lazy } from '../../kit/controls';
import { type Card, liveExtras } from '../../kit/live-extras';
import { followUp } from '../../kit/result/result';
import { isChangeOfTurn, linesOf } from '../../kit/result/story';
import { currentHero, head, modifier, roster, scene } from '../../phone';
import { addresseeOf, cardWords, contentOf, outcomeOf } from './card-words';
import { isLive, membership, phones, table } from './table';

const MoveSheet = lazy(async () => (await import('./join')).MoveSheet);

/** Whether this phone holds a second copy of a hero that another plays, or brought one that another played last. */
export const isSecondCopy = (id: string): boolean =>
  isPlayedElsewhere(table, id) && (scene.value.remote.has(id) || membership.value?.heroes.includes(id) === true);

export function MoveHero({ id }: { id: string }): VNode {
  const name = roster.value.find((each) => each.id === id)?.body.name;
  return (
    <div class="waiting-card">
      <p>
        <b>
          {name} {scene.value.remote.has(id) ? 'is' : 'was last'} played on another phone.
        </b>
      </p>
      <div class="row ways">
        <Button text={`Move ${name} here`} class="primary" opens={<MoveSheet id={id} />} />
      </div>
    </div>
  );
}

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
  const waits = Object.entries(WAITS).map(([progress, text]) => {
    const names = listed([...new Set(at(progress).map(phoneOf))]);
    return names && <span key={progress} class={`delivery ${progress}`}>{`${text(names)} `}</span>;
  });
  const outcomes = unsettledOnly ? [] : at('settled').map((message) => <Outcome key={message.seq} message={message} />);
  return <>{[waits, outcomes]}</>;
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

/** How long a player's own result is safe from others', in milliseconds. */
const READING_TIME = 3000;

const ownEntry = computed(() => head.value.last);
const isRead = signal(true);
const isPartys = (did = ''): boolean => did in PARTY_COMMAND_KINDS;

/** A request to end a turn. The entry that passes the turn tells of it. */
const isEndOfTurn = ({ report }: LogEntry): boolean => eventsOfType(report.events ?? [], 'ended-turn').length > 0;

function latestElsewhere(): LogEntry | undefined {
  const own = ownEntry.value;
  const mine = [...(own?.took ?? []), ...table.messages.value.held.map(messageKey)];
  const cause = [...table.othersLog.value.values()].flat().find(({ sent }) => sent?.some((key) => mine.includes(key)));
  // What was sent here shows as its landing or its card, as does the others' share of it, and an answer shows within
  // the result that asked.
  const isShown = ({ sent, took, did, report }: LogEntry): boolean =>
    Boolean(
      sent?.some((key) => mine.includes(key)) ||
        (report.deaths.length === 0 && took?.some((key) => cause?.sent?.includes(key))) ||
        (did !== 'next-turn' && !isPartys(did) && took?.some((key) => own?.sent?.includes(key))),
    );
  const isKept = own && own.report.rolls.length > 0 && !isChangeOfTurn(own);
  const isBare = (entry: LogEntry): boolean =>
    isEndOfTurn(entry) || Boolean(isKept && isChangeOfTurn(entry) && !entry.report.events?.length);
  const latest = table.sinceOwnEntry.value.findLast((entry) => !isShown(entry) && !isBare(entry));
  const isUrgent =
    Boolean(latest?.report.deaths.length) ||
    (latest?.did === 'next-turn' && own?.report.rolls.length === 0) ||
    isPartys(latest?.did) ||
    (own && isEndOfTurn(own));
  return isRead.value || isUrgent ? latest : undefined;
}

function otherWays(message: Received): Card['otherWays'] {
  if (hasNoTarget(table, message) && !message.recalls) return [];
  const told = message.aloud && !message.recalls;
  const what = `${impactIn(message)?.name ?? 'A request'} ${told ? 'already done' : 'dismissed'}`;
  const ways: Card['otherWays'] = giverOf(message) ? [['Send back', () => sendBack(table, message)]] : [];
  if (told || !giverOf(message))
    ways.unshift([told ? 'Already done' : 'Dismiss', () => dismissMessages(table, [message], what)]);
  return ways;
}

/** A hero's own button starts its turn, so that has no card on its screen. */
const cards = (hero?: string): Card[] =>
  waitingMessages(table)
    .filter((each) => !isTurn(each) || each.aloud || actorOf(each) !== hero)
    .map((message) => {
      const { from } = message;
      const phone =
        phones.value.find(({ id }) => id === from)?.label ?? (from === message.table ? 'The host' : 'Another phone');
      return {
        ...cardWords(scene.value, message, { hero: currentHero.value?.id, modifier: modifier.value, phone }),
        id: messageKey(message),
        by: impactIn(message)?.by,
        answer: () => applyMessage(table, message),
        otherWays: otherWays(message),
      };
    });

function unanswered(id: string): string {
  const waiting = table.messages.value.out.filter(
    (each) =>
      actorOf(each) === id &&
      each.state !== 'settled' &&
      !each.recalls &&
      (each.state || progressOf(table, each) === 'away'),
  );
  const asked = waiting.map((each) => (isTurn(each) ? 'start the turn' : contentOf(scene.value, each)));
  return asked.length > 0 && scene.value.remote.has(id) ? `Not answered: ${asked.join('; ')}` : '';
}

export function addExtras(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  ownEntry.subscribe(() => {
    isRead.value = !membership.value || membership.value.screen === true;
    clearTimeout(timer);
    if (!isRead.value) timer = setTimeout(() => (isRead.value = true), READING_TIME);
  });
  liveExtras.value = {
    ...{ cards, Delivery, TellInstead, latestElsewhere, unanswered },
    secondCopy: (hero) => (isSecondCopy(hero) ? <MoveHero id={hero} /> : undefined),
    isShared: () => isLive.value && phones.value.filter(({ screen }) => !screen).length > 1,
  };
}
