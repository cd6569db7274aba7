import { signal } from '@preact/signals';
import { counted } from '../../rules/basics';
import { answerIn, excerptOf } from '../../rules/reference/answer';
import type { Entry } from '../../rules/reference/entry';
import { type Found, nearestTo, search } from '../../rules/reference/search';
import { Button } from '../kit/controls';
import { type Look, topicLook } from '../kit/look';
import { book } from '../phone';
import { CHAPTERS, type Chapter, contentsOf } from './chapters';
import { EntryCard } from './entry-card';
import { entriesAt, indexFor, library, playing } from './library';

const AT_FIRST = 6;

/** The results that are all showing. Kept here, so that Back returns to the same list. */
const expanded = signal<Found | undefined>(undefined);

/** Unless `whole`, it is only the first result's answer. */
export function Results({ found, whole }: { found: Found; whole?: boolean }): VNode {
  const { entries, nearest } = found;
  const listed = entries.slice(0, !whole ? 1 : expanded.value === found ? undefined : AT_FIRST);
  const expand = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const list = currentTarget.previousElementSibling;
    expanded.value = found;
    // The button goes, so focus moves on to the first of what it brought.
    setTimeout(() => list?.children[AT_FIRST]?.querySelector('a')?.focus({ preventScroll: true }));
  };
  return (
    <>
      <p class={nearest ? 'muted' : 'unseen'} aria-live="polite">
        {nearest
          ? 'Nothing matches that. These are the nearest entries.'
          : whole && `${counted(entries.length, 'result')}, led by ${entries[0]?.title}`}
      </p>
      <ul class="results" aria-label="Results">
        {listed.map((entry, at) => {
          const answer = answerIn(entry, found);
          const brief = at > 0 || nearest ? 'quiet' : whole ? undefined : 'first';
          return (
            // Keyed by position, so that a keystroke rewrites the card that is there instead of building a new one.
            <li key={at}>
              <EntryCard entry={brief ? entry : excerptOf(entry, found, answer)} answer={answer} brief={brief} />
            </li>
          );
        })}
      </ul>
      {whole && listed.length < entries.length && (
        <Button text={`Show ${entries.length - listed.length} more`} onClick={expand} />
      )}
    </>
  );
}

const PAGE: Look = { emblem: 'menu/sheet', colour: 'steel' };

/** A link to each entry, with whatever the heading has not already said about it. */
const EntryLinks = ({ heading, entries }: { heading: string; entries: readonly Entry[] }): VNode => (
  <section class="stack tight">
    {heading && <h3>{heading}</h3>}
    <ul class="tight entry-links">
      {entries.map(({ id, title, labels, homebrew }) => (
        <li key={id}>
          <Button
            text={title}
            to={`lookup/${id}`}
            look={topicLook(book.value, id) ?? PAGE}
            detail={[...labels, homebrew && 'Homebrew'].filter((part) => part && part !== heading).join(' · ')}
          />
        </li>
      ))}
    </ul>
  </section>
);

const AT_HAND = [
  'rule/how-to-play',
  'rule/running-the-game',
  'rule/board',
  'table/weapons',
  'table/armor',
  'table/foes',
  'table/casting',
  'rule/combat',
];

/** What an empty search box shows. */
export function Contents(): VNode {
  const filled = CHAPTERS.filter((chapter) => contentsOf(chapter).length > 0);
  const shelves = filled.toSorted((a, b) => Number(b.id === playing.value) - Number(a.id === playing.value));
  return (
    <>
      <ul class="row wrap" aria-label="Often wanted">
        {entriesAt(AT_HAND).map(({ id, title }) => (
          <li key={id}>
            <Button text={title} class="chip" to={`lookup/${id}`} />
          </li>
        ))}
      </ul>
      <section class="stack tight">
        <h2>Browse</h2>
        <ul class="tight entry-links">
          {shelves.map(({ id, title, sign: [emblem, colour] }) => (
            <li key={id}>
              <Button text={title} look={{ emblem, colour }} to={`lookup/browse/${id}`} />
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

function ChapterPage({ chapter }: { chapter: Chapter }): VNode {
  const entries = contentsOf(chapter);
  const groupOf = chapter.group ?? ((): string => '');
  return (
    <>
      <h2 tabIndex={-1}>{chapter.title}</h2>
      {entries.length === 0 && <p class="muted">Nothing here yet.</p>}
      {entriesAt(chapter.tables).map((entry) => (
        <EntryCard key={entry.id} entry={entry} />
      ))}
      {[...new Set(entries.map(groupOf))].map((group) => (
        <EntryLinks key={group} heading={group} entries={entries.filter((entry) => groupOf(entry) === group)} />
      ))}
    </>
  );
}

function EntryPage({ entry }: { entry: Entry }): VNode {
  const related = entriesAt(entry.see);
  return (
    <div class={entry.tables?.some(({ columns }) => columns.length > 9) ? 'stack' : 'entry-page stack'}>
      <EntryCard entry={entry} open />
      {related.length > 0 && <EntryLinks heading="See also" entries={related} />}
    </div>
  );
}

function Lost({ address }: { address: string }): VNode {
  const name = address.slice(address.lastIndexOf('/') + 1).replaceAll('%20', ' ');
  const index = indexFor(address);
  const matches = search(index, name, playing.value).entries.slice(0, 2);
  const entries = [...new Set([...matches, ...nearestTo(index, name, playing.value)])];
  return (
    <>
      <h2 tabIndex={-1}>No entry has this address</h2>
      <Results found={{ entries, words: [], nearest: true }} whole />
    </>
  );
}

/** Whatever lives at an address under `#/lookup/`. */
export function PageAt({ address }: { address: string }): VNode {
  const entry = library.value.get(address);
  if (entry) return <EntryPage entry={entry} />;
  const chapter = CHAPTERS.find(({ id }) => address === `browse/${id}`);
  return chapter ? <ChapterPage chapter={chapter} /> : <Lost address={address} />;
}
