import type { Entry } from '../../rules/reference/entry';
import { nearestTo, search } from '../../rules/reference/search';
import { CHAPTERS, type Chapter, contentsOf } from './chapters';
import { EntryCard } from './entry-card';
import { EntryLinks } from './entry-links';
import { entriesAt, indexFor, library, playing } from './library';
import { Results } from './results';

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
