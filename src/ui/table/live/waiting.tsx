import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import {
  applyMessage,
  dismissMessages,
  hasNoTarget,
  isTurn,
  sendBack,
  waitingMessages,
} from '../../../app/live/messages/inbox';
import { actorOf, giverOf, impactIn, messageKey, type Received } from '../../../app/live/messages/outbox';
import { Button } from '../../kit/controls/button';
import { closing, present, Sheet } from '../../kit/controls/sheet';
import { CreatureToken } from '../../kit/look/creature-token';
import { ReportText } from '../../kit/result/report';
import { currentHero, modifier, result, scene } from '../../phone';
import { cardWords } from './card-words';
import { isSecondCopy, MoveHero } from './move-hero';
import { members, table } from './table';

function OtherWays({ card }: { card: Received }): VNode | null {
  if (hasNoTarget(table, card) && !card.recalls) return null;
  const told = card.aloud && !card.recalls;
  const what = `${impactIn(card)?.name ?? 'A request'} ${told ? 'already done' : 'dismissed'}`;
  const way = (label: string, onClick: () => unknown): VNode => (
    <Button text={label} class="outline other-way" onClick={onClick} />
  );
  return (
    <>
      {(told || !giverOf(card)) && way(told ? 'Already done' : 'Dismiss', () => dismissMessages(table, [card], what))}
      {giverOf(card) && way('Send back', () => sendBack(table, card))}
    </>
  );
}

function WaitingCard({ card, children }: { card: Received; children?: ComponentChildren }): VNode {
  const { title, detail, verb } = cardWords(scene.value, card, {
    hero: currentHero.value?.id,
    modifier: modifier.value,
    phone:
      members.value.find(({ id }) => id === card.from)?.label ?? (card.from === card.table ? 'GM' : 'Another phone'),
  });
  return (
    <div class="waiting-card">
      <div class="row">
        <CreatureToken id={impactIn(card)?.by ?? ''} />
        <p>
          <b>{title}:</b> {detail}
        </p>
      </div>
      <div class="row ways">
        <button type="button" class="primary" onClick={() => applyMessage(table, card)}>
          {verb}
          <span class="unseen">, {title}</span>
        </button>
        <OtherWays card={card} />
        {children}
      </div>
    </div>
  );
}

/** Every card in full, and under them the result that they cover. */
function AllWaiting(): VNode {
  const cards = waitingMessages(table);
  const told = cards.filter(({ aloud, recalls }) => aloud && !recalls);
  const allDone = told.length > 1 && (
    <Button
      text={`All ${told.length} late ones are done`}
      onClick={closing(() => dismissMessages(table, told, `${told.length} things already done`))}
    />
  );
  return (
    <Sheet title="Waiting for you" actions={allDone}>
      {cards.map((card) => (
        <WaitingCard key={messageKey(card)} card={card} />
      ))}
      {cards.length === 0 && <p>Nothing is waiting.</p>}
      {result.value && (
        <div class={`card ${result.value.report.tone}`} aria-live="polite">
          <ReportText report={result.value.report} />
        </div>
      )}
    </Sheet>
  );
}

/** The oldest card. It takes its room from the result, so no button of the screen moves. */
export function Waiting({ hero }: { hero?: string }): VNode {
  const secondCopy = hero && isSecondCopy(hero) && <MoveHero id={hero} />;
  // The hero's own button starts its turn.
  const [card, ...more] = secondCopy
    ? []
    : waitingMessages(table).filter((each) => !isTurn(each) || each.aloud || actorOf(each) !== hero);
  return (
    <section class={card || secondCopy ? 'waiting' : 'unseen'} aria-label="Waiting" aria-live="polite">
      {secondCopy}
      {card && (
        <WaitingCard key={messageKey(card)} card={card}>
          <button
            type="button"
            class="icon outline"
            aria-label={more.length > 0 ? `${more.length} more waiting` : 'More for this card'}
            aria-haspopup="dialog"
            onClick={() => present(<AllWaiting />)}
          >
            {more.length > 0 ? `+${more.length}` : <Ellipsis />}
          </button>
        </WaitingCard>
      )}
    </section>
  );
}
