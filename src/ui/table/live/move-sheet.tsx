import { useEffect, useState } from 'preact/hooks';
import type { Verdict } from '../../../app/backups/restores';
import { advisedIn, differenceFrom, moveHere, tablesCopy } from '../../../app/live/moving';
import { bringHeroes } from '../../../app/live/session/session';
import { titleOf } from '../../../app/phone';
import { Button, dismiss, Sheet } from '../../kit/controls';
import { Problem } from '../../kit/sharing/export-buttons';
import { kinshipText, SideBySide } from '../../kit/versions/side-by-side';
import { roster } from '../../phone';
import { membership, table } from './table';

/** It asks nothing if the two copies are the same. */
export function MoveSheet({ id }: { id: string }): VNode | null {
  const [problem, setProblem] = useState('');
  const name = roster.value.find((each) => each.id === id)?.body.name;
  const [backup, conflict] = [tablesCopy(table, id), differenceFrom(table, id)];
  const isKnown = backup.records.length > 0;
  const [asks] = useState(!isKnown || conflict !== undefined);
  async function move(verdict?: Verdict): Promise<void> {
    const moved = await moveHere(table, id, verdict);
    if (!moved.ok) return setProblem(moved.reason);
    bringHeroes(table, [...new Set([...(membership.value?.heroes ?? []), id])]);
    dismiss();
  }
  const option = (verdict: Verdict, text: string): VNode => (
    <Button text={text} class={verdict === advisedIn(conflict) ? 'primary' : ''} onClick={() => move(verdict)} />
  );
  useEffect(() => void (asks || move()), []);
  if (!asks && !problem) return null;
  return (
    <Sheet title={`Move ${name} here?`} closeLabel="Cancel">
      <Problem text={problem} />
      {!isKnown && (
        <p>
          The table has no copy of {name} to compare with this phone’s, so whatever was gained on the other phone would
          stay there. To bring it, hand {name} over from that phone first.
        </p>
      )}
      {conflict && (
        <>
          <p>
            <b>{titleOf(conflict.mine)}</b>: {kinshipText(conflict, 'table')}
          </p>
          <SideBySide conflict={conflict} backup={backup} source="table" />
          <small>
            {conflict.remark} This phone’s notes stay. If its copy is replaced, that is kept under Earlier copies.
          </small>
          {option('theirs', 'Use the table’s')}
        </>
      )}
      {option('mine', 'Keep this phone’s')}
    </Sheet>
  );
}
