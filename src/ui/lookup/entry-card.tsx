import type { VNode } from 'preact';
import type { Entry } from '../../rules/reference/entry';
import { addressOf } from '../kit/controls/topic-link';
import { Token } from '../kit/look/emblem';
import { topicLook } from '../kit/look/topic-look';
import { Ruling } from '../kit/rulings/ruling';
import { HomebrewTag } from '../kit/rulings/tags';
import { book } from '../phone';
import { EntryTable } from './entry-table';
import { GAME_NAMES } from './library';
import { Reaches } from './reach';
import { Shortcuts } from './shortcuts';

interface Props {
  entry: Entry;
  /** It is the page itself, so its title is no link. */
  open?: boolean;
}

export function EntryCard({ entry, open }: Props): VNode {
  const { id, title, kind, labels, game, text, more, procedure, facts, stats, reaches, rulings, tables, hidden } =
    entry;
  const look = topicLook(book.value, id);
  return (
    <article class={`entry card ${open ? 'open' : ''} ${look ? 'tinted' : ''}`} data-colour={look?.colour}>
      <div class="entry-head">
        {look && <Token {...look} />}
        <h2 tabIndex={open ? -1 : undefined}>{open ? title : <a href={addressOf(id)}>{title}</a>}</h2>
        <p class="entry-kind">
          <span class={kind === 'spell' ? 'tag magic' : 'tag'}>{labels.join(' · ')}</span> <HomebrewTag of={entry} />{' '}
          <small>{GAME_NAMES[game]}</small>
        </p>
      </div>
      {hidden && <p class="problem">Deleted. Heroes who already have it keep it.</p>}
      {stats && (
        <dl class="entry-stats">
          {stats.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{value}</dd>{' '}
            </div>
          ))}
        </dl>
      )}
      {text && <p>{text}</p>}
      {procedure && (
        <ol class="entry-procedure">
          {procedure.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      )}
      {facts && (
        <p class="row wrap">
          {facts.map((fact) => (
            <span key={fact} class="tag">
              {fact}{' '}
            </span>
          ))}
        </p>
      )}
      {reaches && <Reaches reaches={reaches} />}
      {more && <p class="entry-more">{more}</p>}
      <Shortcuts entry={entry} />
      {tables?.map((table) => (
        <EntryTable key={table.caption} table={table} title={title} />
      ))}
      {rulings?.map(({ text, house, about }) => (
        <Ruling key={text} house={house} about={about}>
          {text}
        </Ruling>
      ))}
    </article>
  );
}
