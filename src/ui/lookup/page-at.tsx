import type { VNode } from 'preact';
import type { Entry } from '../../rules/reference/entry';
import { nearestTo, search } from '../../rules/reference/search';
import { EntryCard } from './entry-card';
import { EntryLinks } from './entry-links';
import { entriesAt, index, library, playing } from './library';
import { Results } from './results';
import { contentsOf, SHELVES, type Shelf } from './shelves';

function ShelfPage({ shelf }: { shelf: Shelf }): VNode {
  const entries = contentsOf(shelf);
  const groupOf = shelf.group ?? ((): string => '');
  return (
    <>
      <h2 class="lookup-title" tabIndex={-1}>
        {shelf.title}
      </h2>
      {entries.length === 0 && <p class="muted">Nothing here yet.</p>}
      {entriesAt(shelf.tables).map((entry) => (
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
  const matches = search(index.value, name, playing.value).entries.slice(0, 2);
  const entries = [...new Set([...matches, ...nearestTo(index.value, name, playing.value)])];
  return (
    <>
      <h2 class="lookup-title" tabIndex={-1}>
        No entry has this address
      </h2>
      <p class="muted">These are the nearest.</p>
      <Results found={{ entries, words: [], nearest: true }} query={address} />
    </>
  );
}

/** Whatever lives at an address under `#/lookup/`. */
export function PageAt({ address }: { address: string }): VNode {
  const entry = library.value.get(address);
  if (entry) return <EntryPage entry={entry} />;
  const shelf = SHELVES.find(({ id }) => address === `browse/${id}`);
  return shelf ? <ShelfPage shelf={shelf} /> : <Lost address={address} />;
}
