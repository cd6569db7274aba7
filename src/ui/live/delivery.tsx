import type { VNode } from 'preact';
import { phones } from '../../app/live/link';
import { membership } from '../../app/live/membership';
import { othersNews } from '../../app/live/news';
import { progressOf, undelivered } from '../../app/live/outbox';
import { cardKey, type Letter, mail } from '../../app/live/post';
import { head } from '../../app/phone';

import './waiting.css';

const MOST_SHOWN = 10;

/** What the other phone made of a letter, if its news has come. */
function outcomeOf({ to, seq }: Letter): string | undefined {
  const key = cardKey({ from: membership.value?.me ?? '', seq });
  const report = othersNews.value.get(to)?.findLast(({ took }) => took?.includes(key))?.report;
  if (!report) return undefined;
  const gist =
    report.lines.length > 0
      ? report.lines
      : [`${report.who}: ${[report.headline, report.total].filter(Boolean).join(', ')}.`];
  return [...report.deaths.map((name) => `${name} dies.`), ...gist].join(' ');
}

function newsOf(letter: Letter): string {
  const phone = phones.value.find(({ id }) => id === letter.to)?.label ?? 'the other phone';
  switch (progressOf(letter)) {
    case 'sending':
      return 'Sending…';
    case 'undelivered':
      return `Not delivered. ${letter.words}`;
    case 'waiting':
      return `Waiting for ${phone}.`;
    case 'settled':
      return outcomeOf(letter) ?? 'Delivered.';
  }
}

/** Where the letters of the result on screen have got to, and what came of them. */
export function Delivery(): VNode {
  const { sent = [] } = head.value.undo.at(-1) ?? {};
  const letters = mail.value.out.filter(({ seq }) => sent.includes(seq));
  const lines = new Map(letters.map((letter) => [newsOf(letter), progressOf(letter)]));
  return (
    <>
      {[...lines].map(([text, progress]) => (
        <span key={text} class={`delivery ${progress}`}>
          {text}{' '}
        </span>
      ))}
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
