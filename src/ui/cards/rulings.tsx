import './cards.css';
import type { VNode } from 'preact';
import { book } from '../../app/heroes';
import { rulingsAbout } from '../../rules/crypt-master/card-text';

/** Marked apart from the book's own rules, so that a player can tell the two. */
export const Rulings = ({ topic }: { topic: string }): VNode => (
  <>
    {rulingsAbout(book.value, topic).map(({ text, house }) => (
      <p key={text} class="ruling">
        <b>{house ? 'House rule' : 'Ruling'}:</b> {text}
      </p>
    ))}
  </>
);
