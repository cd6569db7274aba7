import type { VNode } from 'preact';
import { type SavedRecord, titleOf } from '../../../app/phone';
import { act } from '../../phone';
import { closing, present, Sheet } from './sheet';

function PurgeSheet({ record }: { record: SavedRecord }): VNode {
  const purge = (
    <button type="button" class="warning" onClick={closing(() => act({ on: 'phone', type: 'purge', id: record.id }))}>
      Purge it
    </button>
  );
  return (
    <Sheet title={`Purge ${titleOf(record)}?`} closeLabel="Cancel" actions={purge}>
      <p>It leaves Recently deleted, and later backups. One copy stays on this phone, under Earlier copies.</p>
    </Sheet>
  );
}

export function RecentlyDeleted({ among }: { among: readonly SavedRecord[] }): VNode | null {
  const deleted = among.filter(({ hidden }) => hidden);
  if (deleted.length === 0) return null;
  return (
    <section class="stack tight">
      <h2>Recently deleted</h2>
      <ul class="columns">
        {deleted.map((record) => {
          const name = <span class="unseen"> {titleOf(record)}</span>;
          return (
            <li key={record.id} class="line">
              <span>{titleOf(record)}</span>
              <button type="button" class="outline" onClick={() => present(<PurgeSheet record={record} />)}>
                Purge{name}
              </button>
              <button type="button" onClick={() => act({ on: 'phone', type: 'bring-back', id: record.id })}>
                Bring back{name}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
