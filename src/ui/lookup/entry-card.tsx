import { signal } from '@preact/signals';
import { listed, span } from '../../rules/basics';
import { shortcutsOf } from '../../rules/crypt-master/reference/shortcuts';
import type { Line } from '../../rules/reference/answer';
import type { Entry, Reach, Table } from '../../rules/reference/entry';
import { orderOf, type Sorting } from '../../rules/reference/sorting';
import { addressOf, Button } from '../kit/controls';
import { Token, topicLook } from '../kit/look';
import { Ruling } from '../kit/rulings/rulings';
import { book, currentHero, doing, modifier, scene } from '../phone';
import { GAME_NAMES } from './library';

/** By caption, and kept here so that Back from a row's entry finds the table as it was left. */
const sortings = signal<Record<string, Sorting | undefined>>({});

/** Cells longer than this are phrases, and may wrap. */
const LONGEST_FIGURE = 12;

function EntryTable({ table, title }: { table: Table; title: string }): VNode {
  const { caption, columns, rows, links, sortable } = table;
  const sorting = sortable ? sortings.value[caption] : undefined;
  const sortBy = (column: number) => (): void => {
    const descending = sorting?.column === column && !sorting.descending;
    sortings.value = { ...sortings.value, [caption]: { column, descending } };
  };
  const sortedWay = (column: number): 'ascending' | 'descending' | undefined =>
    sorting?.column === column ? (sorting.descending ? 'descending' : 'ascending') : undefined;
  const classes = columns.map((_, column) =>
    rows.some((row) => String(row[column]).length > LONGEST_FIGURE) ? 'phrase' : undefined,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and the keyboard must be able to scroll it.
    // biome-ignore lint/a11y/useSemanticElements: it groups no form fields.
    <div class="entry-table" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption class={caption === title ? 'unseen' : undefined}>{caption}</caption>
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th key={column} scope="col" class={classes[column]} aria-sort={sortedWay(column)}>
                {sortable ? <Button text={name} onClick={sortBy(column)} /> : name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {orderOf(table, sorting).map((at) => {
            const [name, ...cells] = rows[at] ?? [];
            const link = links?.[at];
            const look = link && topicLook(book.value, link);
            return (
              <tr key={at}>
                <th scope="row">
                  {link ? (
                    <a href={addressOf(link)}>
                      {look && <Token {...look} />}
                      {name}
                    </a>
                  ) : (
                    name
                  )}
                </th>
                {cells.map((cell, column) => (
                  <td key={column} class={classes[column + 1]}>
                    {cell}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

const SPOKEN: Record<Reach, string> = {
  adjacent: 'the four squares beside you',
  diagonal: 'the four corner squares',
  ranged: 'squares further off',
};
const SQUARES = span(-2, 2).flatMap((y) => span(-2, 2).map((x) => [x, y] as const));

const reachAt = (x: number, y: number): Reach =>
  Math.abs(x) > 1 || Math.abs(y) > 1 ? 'ranged' : x && y ? 'diagonal' : 'adjacent';

/** One path for all the squares of a sort keeps the picture cheap to draw on a keystroke. */
const pathOf = (squares: readonly (readonly [number, number])[], half: number): string =>
  squares.map(([x, y]) => `M${x * 10 - half} ${y * 10 - half}h${2 * half}v${2 * half}h${-2 * half}z`).join('');

/** The board from above, with the attacker in the middle. A square that it can strike is lit and marked. */
const Reaches = ({ reaches }: { reaches: NonNullable<Entry['reaches']> }): VNode => (
  <div class="row wrap reaches">
    {reaches.map(({ label, squares }) => {
      const struck = SQUARES.filter(([x, y]) => (x || y) && squares.includes(reachAt(x, y)));
      const spoken = listed(squares.map((reach) => SPOKEN[reach]));
      return (
        <figure key={label}>
          <svg viewBox="-25 -25 50 50" role="img" aria-label={`${label}: ${spoken}`}>
            <path class="floor" d={pathOf(SQUARES, 4.5)} />
            <path class="struck" d={pathOf(struck, 4.5)} />
            <path class="mark" d={struck.map(([x, y]) => `M${x * 10 - 2} ${y * 10 - 2}l4 4m0-4-4 4`).join('')} />
            <circle r="3.2" />
          </svg>
          <figcaption>{reaches.length > 1 ? label : `Strikes ${spoken}`}</figcaption>
        </figure>
      );
    })}
  </div>
);

const DOORS: Record<string, string> = {
  'town/tavern': 'shop/tavern',
  'town/armory': 'shop/armory',
  'town/mage-guild': 'shop/guild',
  'town/shrine': 'shrine',
};

/** What the current hero can do with an entry. */
function Shortcuts({ entry }: { entry: Entry }): VNode | null {
  const hero = currentHero.value;
  if (hero?.game !== 'crypt-master' || entry.game !== hero.game) return null;
  const offers = shortcutsOf(scene.value, hero.id, entry.id, modifier.value);
  const door = DOORS[entry.id];
  if (offers.length === 0 && !door) return null;
  return (
    <div class="tiles" style={{ '--tile': '8rem' }}>
      {offers.map(({ label, detail, action }) =>
        action ? (
          <Button key={label} text={label} detail={detail} class="lit" onClick={doing(hero.id, action)} />
        ) : (
          <p key={label} class="tint">
            {label}
          </p>
        ),
      )}
      {door && <Button text={`Visit the ${entry.title}`} class="lit" to={door} />}
    </div>
  );
}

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
      <ol class="stack tight entry-procedure">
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
  const isOtherGame = game === 'realmz' || game !== currentHero.value?.game;
  const tags = [...labels, homebrew && 'Homebrew', isOtherGame && GAME_NAMES[game]];
  const summed = !(brief && answer);
  return (
    <article class={quiet ? 'entry' : 'entry card'}>
      <div class="row wrap entry-head">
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
