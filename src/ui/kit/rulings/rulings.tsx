import { counted } from '../../../rules/basics';
import { rulingsAbout } from '../../../rules/crypt-master/wording/ruling-text';
import { book } from '../../phone';

/** Marked apart from the book's own rules, so that a player can tell the two. */
export const Ruling = ({ house, about, children }: { house?: boolean; about?: string; children: string }): VNode => (
  <p class="ruling">
    <b>
      {house ? 'House rule' : 'Ruling'}
      {about && ` on ${about}`}:
    </b>{' '}
    {children}
  </p>
);

export const HomebrewTag = ({ of }: { of?: { homebrew?: boolean } }): VNode | null =>
  of?.homebrew ? <span class="tag">Homebrew</span> : null;

/** Marks content that the app adds to the printed game (ruling 56). */
export const NotInTheBook = (): VNode => <span class="tag">Not in the book</span>;

/** Folded until asked for. */
export function Rulings({ topic }: { topic: string }): VNode | null {
  const rulings = rulingsAbout(book.value, topic);
  if (rulings.length === 0) return null;
  return (
    <details key={topic} class="rulings">
      <summary>{counted(rulings.length, rulings.every(({ house }) => house) ? 'house rule' : 'ruling')}</summary>
      <div class="stack tight">
        {rulings.map(({ text, house }) => (
          <Ruling key={text} house={house}>
            {text}
          </Ruling>
        ))}
      </div>
    </details>
  );
}
