import { counted } from '../../../rules/basics';
import { rulingsAbout } from '../../../rules/crypt-master/wording/ruling-text';
import { book } from '../../phone';
import { Ruling } from './ruling';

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
