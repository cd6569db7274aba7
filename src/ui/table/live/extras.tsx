import { computed, signal } from '@preact/signals';
import { isTurn, waitingMessages } from '../../../app/live/messages/inbox';
import { actorOf, messageKey, progressOf } from '../../../app/live/messages/outbox';
import { turnMoveOf } from '../../../app/live/turns';
import type { LogEntry } from '../../../app/phone';
import { PARTY_COMMAND_KINDS } from '../../../rules/crypt-master/kinds/commands';
import { isDead } from '../../../rules/crypt-master/queries/stats';
import { conditionsOn, heroOf } from '../../../rules/crypt-master/scene/scene';
import { endTurnText, startTurnText } from '../../../rules/crypt-master/turn/button-text';
import { turnId } from '../../../rules/crypt-master/turn/order';
import { liveExtras } from '../../kit/live-extras';
import type { TurnButtonProps } from '../../kit/turn/turn-button';
import { head, scene } from '../../phone';
import { Delivery, TellInstead } from './delivery';
import { contentOf } from './message-words';
import { isLive, members, membership, table } from './table';
import { Waiting } from './waiting';

// Adds the live table to the results, the turn button and the Table's rows.

/** How long a player's own result is safe from others', in milliseconds. */
const READING_TIME = 3000;

const ownEntry = computed(() => head.value.last);
const isRead = signal(true);
/** The turn in which this phone's player last did something of their own. */
const actedIn = signal('');

const isPartys = (did = ''): boolean => did in PARTY_COMMAND_KINDS && did !== 'take-blow';

/** A request to end a turn. The entry that passes the turn tells of it. */
const isEndOfTurn = ({ did, report }: LogEntry): boolean => did === 'next-turn' && report.what === 'End turn';

function latestElsewhere(): LogEntry | undefined {
  const own = ownEntry.value;
  const mine = [...(own?.took ?? []), ...table.messages.value.held.map(messageKey)];
  // What was sent here shows as its landing or its card, and an answer shows within the result that asked.
  const isShown = ({ sent, took, did }: LogEntry): boolean =>
    Boolean(
      sent?.some((key) => mine.includes(key)) ||
        (did !== 'next-turn' && !isPartys(did) && took?.some((key) => own?.sent?.includes(key))),
    );
  const latest = table.sinceOwnEntry.value.findLast((entry) => !isShown(entry) && !isEndOfTurn(entry));
  const isUrgent =
    Boolean(latest?.report.deaths.length) ||
    (latest?.did === 'next-turn' && own?.report.rolls.length === 0) ||
    isPartys(latest?.did) ||
    (own && isEndOfTurn(own));
  return isRead.value || isUrgent ? latest : undefined;
}

function turnButton(id: string): TurnButtonProps | undefined {
  const [now, move] = [scene.value, turnMoveOf(table, id)];
  if (!move) return undefined;
  const button = { topic: 'rule/turns', onClick: move.run };
  if (move.kind === 'start')
    return { ...button, name: 'Start my turn', detail: startTurnText(now, id, move.due), lit: move.due };
  const cannotAct = isDead(now, id) || heroOf(now, id).missesTurn || conditionsOn(now, id).some(({ bars }) => bars);
  return { ...button, name: 'End my turn', detail: endTurnText(now), lit: cannotAct || actedIn.value === turnId(now) };
}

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
  ownEntry.subscribe((entry) => {
    isRead.value = !membership.value;
    clearTimeout(timer);
    if (!isRead.value) timer = setTimeout(() => (isRead.value = true), READING_TIME);
    if (entry?.did && !entry.took?.length && !['start-turn', 'next-turn'].includes(entry.did))
      actedIn.value = turnId(scene.value);
  });
  liveExtras.value = {
    ...{ Card: Waiting, Delivery, TellInstead, latestElsewhere, turnButton, unanswered },
    hasCard: () => waitingMessages(table).length > 0,
    isShared: () => isLive.value && members.value.length > 1,
  };
}
