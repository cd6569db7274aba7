import type { VNode } from 'preact';
import { book } from '../../app/heroes';
import { rulingsAbout } from '../../rules/crypt-master/wording/card-text';
import { Ruling } from '../controls/ruling';

export const Rulings = ({ topic }: { topic: string }): VNode => (
  <>
    {rulingsAbout(book.value, topic).map(({ text, house }) => (
      <Ruling key={text} house={house}>
        {text}
      </Ruling>
    ))}
  </>
);
