import type { VNode } from 'preact';
import { titleOf } from '../../app/phone';
import type { Conflict, Policy } from '../../app/restores';
import { dateText } from './outcome';

const MOST_LISTED = 20;

function comparison({ mine, theirs }: Conflict, source: string): string {
  if (theirs.changedAt === mine.changedAt) return `the ${source} differs from this phone`;
  const age = theirs.changedAt < mine.changedAt ? 'older' : 'newer';
  return `the ${source} is ${age} (${dateText(theirs.changedAt)}) than this phone (${dateText(mine.changedAt)})`;
}

interface Props {
  conflicts: readonly Conflict[];
  /** `file` or `link`. */
  source: string;
  onChoose: (policy: Policy) => void;
}

export function Conflicts({ conflicts, source, onChoose }: Props): VNode {
  const single = conflicts.some(({ mine }) => mine.kind === 'house-rules');
  const onlySingle = single && conflicts.length === 1;
  return (
    <>
      <ul class="stack tight">
        {conflicts.slice(0, MOST_LISTED).map((conflict) => (
          <li key={conflict.mine.id}>
            <b>{titleOf(conflict.mine)}</b>: {comparison(conflict, source)}.
          </li>
        ))}
        {conflicts.length > MOST_LISTED && <li>And {conflicts.length - MOST_LISTED} more.</li>}
      </ul>
      {conflicts.some(({ mine }) => mine.kind === 'fight') && (
        <small>A phone runs one fight. Keeping both saves the {source}’s foes as an encounter, unhurt.</small>
      )}
      {single && <small>A phone has one set of house rules. Unless you use the {source}’s, this phone’s stay.</small>}
      <div class="stack tight">
        {!onlySingle && (
          <button type="button" class="primary" onClick={() => onChoose('both')}>
            Keep both
          </button>
        )}
        <button type="button" class={onlySingle ? 'primary' : ''} onClick={() => onChoose('theirs')}>
          Use the {source}’s
        </button>
        <button type="button" onClick={() => onChoose('mine')}>
          Keep this phone’s
        </button>
      </div>
    </>
  );
}
