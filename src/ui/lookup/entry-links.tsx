import type { Entry } from '../../rules/reference/entry';
import { addressOf } from '../kit/controls';

/** A link to each entry, with whatever the heading has not already said about it. */
export const EntryLinks = ({ heading, entries }: { heading: string; entries: readonly Entry[] }): VNode => (
  <section class="stack tight">
    {heading && <h3>{heading}</h3>}
    <ul class="cells entry-links">
      {entries.map(({ id, title, labels, homebrew }) => (
        <li key={id}>
          <a class="label" href={addressOf(id)}>
            <b>{title}</b>{' '}
            <small>{[...labels, homebrew && 'Homebrew'].filter((part) => part && part !== heading).join(' · ')}</small>
          </a>
        </li>
      ))}
    </ul>
  </section>
);
