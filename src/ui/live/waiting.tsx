import type { ComponentChildren, VNode } from 'preact';
import { book, scene } from '../../app/heroes';
import { applyCard, dismissCards, sendBack, waitingCards } from '../../app/live/inbox';
import { phones } from '../../app/live/link';
import { type Card, cardKey, giverOf, impactIn, mail } from '../../app/live/post';
import { checkName } from '../../rules/crypt-master/figures/check-odds';
import { nameOf } from '../../rules/crypt-master/scene/scene';
import { impactText } from '../../rules/crypt-master/wording/impact-text';
import { capitalized, grouped, listed } from '../../rules/wording';
import { closing, present, Sheet } from '../controls/sheet';

import './waiting.css';

/** What a tap on a card will do. */
function verbOf(card: Card): string {
  const { gates, marks = [], name } = impactIn(card) ?? {};
  if (card.recalls) return 'Take it back';
  if (card.aloud || mail.value.held.includes(card)) return 'Apply';
  if (gates?.task) return book.value.tasks[gates.task.id].name;
  const check = gates?.resist ?? gates?.check;
  if (check) return `Roll ${checkName(check)}`;
  const blows = marks.filter((mark) => mark.do === 'blow');
  const damage = listed(blows.map((blow) => String(blow.damage)));
  if (blows.length > 0)
    return blows.every((blow) => blow.undefendable) ? `Take ${damage} from ${name}` : `Defend against ${damage}`;
  const plea = marks.find((mark) => mark.do === 'plea');
  return plea ? `Pay ${grouped(plea.gold)} GP` : 'Apply';
}

function wordsOf(card: Card): { title: string; detail: string } {
  const impact = impactIn(card);
  const now = scene.value;
  const sender =
    nameOf(now, impact?.by ?? '') || phones.value.find(({ id }) => id === card.from)?.label || 'Another phone';
  if (!impact || !('actor' in card.command)) return { title: `From ${sender}`, detail: card.words };
  const target = nameOf(now, card.command.actor) || 'someone who has left';
  const title = card.recalls ? `${sender} undid ${impact.name}` : `${sender} to ${target}`;
  return { title, detail: capitalized(impactText(now.book, impact)) };
}

function OtherWays({ card }: { card: Card }): VNode {
  const name = impactIn(card)?.name ?? 'a request';
  const told = card.aloud && !card.recalls;
  const what = told ? `${name}: already done` : `Dismiss ${name}`;
  return (
    <>
      {(told || !giverOf(card)) && (
        <button type="button" class="outline" onClick={() => dismissCards([card], what)}>
          {told ? 'Already done' : 'Dismiss'}
        </button>
      )}
      {giverOf(card) && (
        <button type="button" class="outline" onClick={() => sendBack(card)}>
          Send back
        </button>
      )}
    </>
  );
}

function WaitingCard({ card, children }: { card: Card; children?: ComponentChildren }): VNode {
  const { title, detail } = wordsOf(card);
  return (
    <div class="waiting-card">
      <p>
        <b>{title}:</b> {detail}
      </p>
      <div class="row">
        <button type="button" class="primary grow" onClick={() => applyCard(card)}>
          {verbOf(card)}
          <span class="unseen">, {title}</span>
        </button>
        <OtherWays card={card} />
        {children}
      </div>
    </div>
  );
}

function AllWaiting(): VNode {
  const cards = waitingCards.value;
  const told = cards.filter(({ aloud, recalls }) => aloud && !recalls);
  const allDone = told.length > 1 && (
    <button type="button" onClick={closing(() => dismissCards(told, `${told.length} things: already done`))}>
      All {told.length} late ones are done
    </button>
  );
  return (
    <Sheet title="Waiting for you" actions={allDone}>
      {cards.map((card) => (
        <WaitingCard key={cardKey(card)} card={card} />
      ))}
      {cards.length === 0 && <p>Nothing is waiting.</p>}
    </Sheet>
  );
}

/** The oldest card. It takes its room from the result, so no button of the screen moves. */
export function Waiting(): VNode {
  const [card, ...more] = waitingCards.value;
  return (
    <section class={card ? 'waiting' : 'unseen'} aria-label="Waiting" aria-live="polite">
      {card && (
        <WaitingCard key={cardKey(card)} card={card}>
          {more.length > 0 && (
            <button
              type="button"
              class="outline"
              aria-label={`${more.length} more waiting`}
              onClick={() => present(<AllWaiting />)}
            >
              +{more.length}
            </button>
          )}
        </WaitingCard>
      )}
    </section>
  );
}
