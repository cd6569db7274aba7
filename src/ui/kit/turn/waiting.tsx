import { Ellipsis } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { isHere, nameOf } from '../../../rules/crypt-master/scene';
import { waitingIn } from '../../../rules/crypt-master/turn/state';
import { askedBy } from '../../../rules/crypt-master/wording/impact-text';
import { doing, modifier, result, scene } from '../../phone';
import { Button, Sheet } from '../controls';
import { type Card, liveExtras } from '../live-extras';
import { CreatureToken } from '../look';
import { ReportText } from '../result/report';

/** The blows of the app's foes, then what other phones have sent. */
function cardsFor(hero?: string): Card[] {
  const now = scene.value;
  const blows = waitingIn(now).filter((each) => isHere(now, each.to) && !now.inbox?.includes(each));
  const cards = blows.map(({ id, to, impact }): Card => {
    const answer = (dismiss?: true) => doing(to, { type: 'answer', id, dismiss });
    const { by, name } = impact;
    const title = `${nameOf(now, by ?? '') || name}${to === hero ? '' : ` to ${nameOf(now, to)}`}`;
    const asked = askedBy(now, to, impact, modifier.value);
    return { id, by, title, ...asked, answer: answer(), otherWays: [['Dismiss', answer(true)]] };
  });
  return [...cards, ...(liveExtras.value?.cards(hero) ?? [])];
}

function WaitingCard({ card, children }: { card: Card; children?: ComponentChildren }): VNode {
  const { by = '', title, detail, verb, answer, otherWays } = card;
  return (
    <div class="waiting-card">
      <div class="row">
        <CreatureToken id={by} />
        <p>
          <b>{title}:</b> {detail}
        </p>
      </div>
      <div class="row ways">
        <Button text={verb} aria-label={`${verb}, ${title}`} class="primary" onClick={answer} />
        {otherWays.map(([label, onClick]) => (
          <Button key={label} text={label} class="quiet other-way" onClick={onClick} />
        ))}
        {children}
      </div>
    </div>
  );
}

/** Every card in full, and under them the result that they cover. */
function AllWaiting(): VNode {
  const cards = cardsFor();
  return (
    <Sheet title="Waiting for you">
      {cards.map((card) => (
        <WaitingCard key={card.id} card={card} />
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
  const secondCopy = hero && liveExtras.value?.secondCopy(hero);
  const [card, ...more] = secondCopy ? [] : cardsFor(hero);
  return (
    <section class={card || secondCopy ? 'waiting' : 'unseen'} aria-label="Waiting" aria-live="polite">
      {secondCopy}
      {card && (
        <WaitingCard key={card.id} card={card}>
          <Button
            text={more.length > 0 ? `+${more.length}` : <Ellipsis />}
            class="icon quiet"
            aria-label={more.length > 0 ? `${more.length} more waiting` : 'More for this card'}
            opens={<AllWaiting />}
          />
        </WaitingCard>
      )}
    </section>
  );
}
