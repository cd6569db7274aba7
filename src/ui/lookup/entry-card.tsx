import type { Line } from '../../rules/reference/answer';
import type { Entry } from '../../rules/reference/entry';
import { addressOf } from '../kit/controls';
import { Token, topicLook } from '../kit/look';
import { Ruling } from '../kit/rulings/ruling';
import { book, currentHero } from '../phone';
import { EntryTable } from './entry-table';
import { GAME_NAMES } from './library';
import { Reaches } from './reach';
import { Shortcuts } from './shortcuts';

interface Props {
  entry: Entry;
  /** The line that answers a question, shown first. */
  answer?: Line;
  /** Only its answer or else its own text is shown: `quiet` as a lesser result, and `first` until the rest is drawn. */
  brief?: 'first' | 'quiet';
  /** It is the page itself, so its title is no link. */
  open?: boolean;
}

const Details = ({ entry }: { entry: Entry }): VNode => (
  <>
    {entry.procedure && (
      <ol class="entry-procedure">
        {entry.procedure.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
    )}
    {entry.facts && <p>{entry.facts.join(' · ')}</p>}
    {entry.reaches && <Reaches reaches={entry.reaches} />}
    {entry.more && <p class="prose">{entry.more}</p>}
    <Shortcuts entry={entry} />
    {entry.tables?.map((table) => (
      <EntryTable key={table.caption} table={table} title={entry.title} />
    ))}
    {entry.rulings?.map((ruling) => (
      <Ruling key={ruling.text} {...ruling}>
        {ruling.text}
      </Ruling>
    ))}
  </>
);

export function EntryCard({ entry, answer, brief, open }: Props): VNode {
  const { id, title, labels, game, text, stats, homebrew, hidden } = entry;
  const quiet = brief === 'quiet';
  const look = !brief && topicLook(book.value, id);
  const tags = [
    ...labels,
    homebrew && 'Homebrew',
    (game === 'realmz' || game !== currentHero.value?.game) && GAME_NAMES[game],
  ];
  const summed = !(brief && answer);
  return (
    <article class={quiet ? 'entry' : 'entry card'}>
      <div class="entry-head">
        <h2 tabIndex={open ? -1 : undefined}>{open ? title : <a href={addressOf(id)}>{title}</a>}</h2>
        <small>{tags.filter(Boolean).join(' · ')}</small>
      </div>
      {hidden && <p class="problem">Deleted. Heroes who already have it keep it.</p>}
      {answer?.ruling ? <Ruling {...answer.ruling}>{answer.text}</Ruling> : answer && <p>{answer.text}</p>}
      {summed && !quiet && stats && (
        <dl class="entry-stats">
          {stats.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{value}</dd>{' '}
            </div>
          ))}
        </dl>
      )}
      {summed && text && <p>{text}</p>}
      {look && <Token {...look} />}
      {!brief && <Details entry={entry} />}
    </article>
  );
}
