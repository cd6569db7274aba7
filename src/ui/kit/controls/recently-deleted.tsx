import { type SavedRecord, titleOf } from '../../../app/phone';
import { act } from '../../phone';
import { Block } from './block';
import { Button } from './button';
import { closing } from './presenting';
import { Sheet } from './sheet';

function PurgeSheet({ record }: { record: SavedRecord }): VNode {
  const purging = closing(() => act({ on: 'phone', type: 'purge', id: record.id }));
  const purge = <Button text="Purge it" class="warning" onClick={purging} />;
  return (
    <Sheet title={`Purge ${titleOf(record)}?`} closeLabel="Cancel" actions={purge}>
      <p>It leaves Recently deleted. One copy stays under Earlier copies, and in backups, until you discard it.</p>
    </Sheet>
  );
}

export function RecentlyDeleted({ among }: { among: readonly SavedRecord[] }): VNode | null {
  const deleted = among.filter(({ hidden }) => hidden);
  if (deleted.length === 0) return null;
  return (
    <Block title="Recently deleted">
      <ul class="columns">
        {deleted.map((record) => {
          const name = titleOf(record);
          const bringBack = (): unknown => act({ on: 'phone', type: 'bring-back', id: record.id });
          return (
            <li key={record.id} class="line">
              <span>{name}</span>
              <Button text="Purge" about={name} class="quiet" opens={<PurgeSheet record={record} />} />
              <Button text="Bring back" about={name} onClick={bringBack} />
            </li>
          );
        })}
      </ul>
    </Block>
  );
}
