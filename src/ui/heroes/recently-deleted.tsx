import type { VNode } from 'preact';
import { act } from '../../app/act';
import { type SavedRecord, titleOf } from '../../app/phone';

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
              <button type="button" class="outline" onClick={() => act({ on: 'phone', type: 'purge', id: record.id })}>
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
