import { useState } from 'preact/hooks';
import { crowdedOut, MOST_COPIES } from '../../../app/backups/earlier-copies';
import type { Backup, Carrier, Conflict, Verdict, Verdicts } from '../../../app/backups/restores';
import { titleOf } from '../../../app/phone';
import { listed } from '../../../rules/basics';
import { Button, Switch } from '../../kit/controls';
import { dateText } from '../../kit/sharing/export-buttons';
import { kinshipText, SideBySide } from '../../kit/versions/side-by-side';
import { useSafety } from './earlier-copies';

function remarksOn({ mine, theirs, remark }: Conflict, source: Carrier): string[] {
  return [
    remark,
    mine.hidden && !theirs.hidden && 'This phone’s copy is a deleted one. Whichever you keep comes back into play.',
    theirs.hidden && !mine.hidden && `The ${source}’s copy is a deleted one. Whichever you keep stays in play.`,
    mine.kind === 'fight' &&
      `A phone runs one fight. Keeping both saves the ${source}’s foes as a room under Adventures, unhurt.`,
    mine.kind === 'house-rules' && 'A phone has one set of house rules.',
  ].filter((each) => typeof each === 'string');
}

interface Props {
  backup: Backup;
  conflicts: readonly Conflict[];
  source: Carrier;
  onChosen: (verdicts: Verdicts) => void;
}

/** Asks about one hero at a time. Nothing changes until the last is answered. */
export function Conflicts({ backup, conflicts, source, onChosen }: Props): VNode | null {
  const [made, setMade] = useState<readonly Verdict[]>([]);
  const [forAll, setForAll] = useState(false);
  const copies = useSafety()?.copies;
  const left = conflicts.slice(made.length);
  const [conflict] = left;
  if (!conflict || !copies) return null;
  const covered = forAll ? left : [conflict];
  const choose = (verdict: Verdict): void => {
    const all = [...made, ...covered.map(() => verdict)];
    if (all.length < conflicts.length) setMade(all);
    else onChosen(new Map(conflicts.map(({ mine }, index) => [mine.id, all[index] ?? 'both'])));
  };
  const { mine, relation } = conflict;
  const single = mine.kind === 'house-rules';
  const advised = relation === 'newer' || single ? 'theirs' : 'both';
  const option = (verdict: Verdict, label: string): VNode => (
    <Button text={label} class={verdict === advised ? 'primary' : ''} onClick={() => choose(verdict)} />
  );
  const dropped = covered.flatMap(({ mine, theirs }) => crowdedOut(copies, mine, theirs));
  return (
    <>
      <p aria-live="polite">
        {conflicts.length > 1 && (
          <small>
            {made.length + 1} of {conflicts.length}.{' '}
          </small>
        )}
        <b>{titleOf(mine)}</b>: {kinshipText(conflict, source)}
      </p>
      <SideBySide conflict={conflict} backup={backup} source={source} />
      <small>
        {[...remarksOn(conflict, source), 'A copy that is replaced is kept under Earlier copies.'].join(' ')}
      </small>
      {dropped.length > 0 && (
        <p class="card warning">
          A phone keeps {MOST_COPIES} earlier copies of each hero. Using the {source}’s drops the oldest:{' '}
          {listed(dropped.map(({ record, at }) => `${titleOf(record)} of ${dateText(at)}`))}.
        </p>
      )}
      {left.length > 1 && (
        <Switch text={`The same for the other ${left.length - 1}`} on={forAll} onChange={setForAll} />
      )}
      <div class="stack tight">
        {!single && option('both', 'Keep both')}
        {option('theirs', `Use the ${source}’s`)}
        {option('mine', 'Keep this phone’s')}
        {made.length > 0 && <Button text="Back" class="quiet" onClick={() => setMade(made.slice(0, -1))} />}
      </div>
    </>
  );
}
