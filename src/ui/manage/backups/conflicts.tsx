import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { crowdedOut, MOST_COPIES } from '../../../app/backups/earlier-copies';
import type { Backup, Carrier, Conflict, Verdict, Verdicts } from '../../../app/backups/restores';
import { titleOf } from '../../../app/phone';
import { listed } from '../../../rules/wording';
import { Button } from '../../kit/controls/button';
import { Switch } from '../../kit/controls/choices';
import { dateText } from '../../kit/sharing/outcome';
import { records } from '../../phone';
import { compared, type Row } from './comparison';
import { useSafety } from './use-safety';

function kinshipText({ relation }: Conflict, source: Carrier): string {
  switch (relation) {
    case 'newer':
      return `the ${source} is newer. It was played on from this phone’s copy.`;
    case 'older':
      return `the ${source} is older. This phone’s copy was played on from it.`;
    case 'both-played':
      return 'both were played after they parted, so each has something that the other lacks.';
    case 'same':
    case 'unknown':
      return 'the two differ, and nothing shows that one continues the other.';
  }
}

/** A column is too narrow for words, so a row that has any takes the table's whole width. */
function ComparedRow({ row: { name, values, differs }, source }: { row: Row; source: Carrier }): VNode {
  const isWordy = values.some((value) => /\p{L}{5}|\S{10}/u.test(value)) || /\S{11}/.test(name);
  return (
    <tr class={differs ? 'differs' : ''}>
      {isWordy ? (
        <td colSpan={3} class="wordy">
          <b>{name}</b>{' '}
          <p>
            <small>This phone:</small> {values[0]}
          </p>{' '}
          <p>
            <small>The {source}:</small> {values[1]}
          </p>
        </td>
      ) : (
        <>
          <th scope="row">{name}</th>
          <td>{values[0]}</td>
          <td>{values[1]}</td>
        </>
      )}
    </tr>
  );
}

function SideBySide({
  conflict: { mine, theirs },
  backup,
  source,
}: Omit<Props, 'conflicts' | 'onChosen'> & { conflict: Conflict }): VNode {
  const here = [...records.value.values()];
  const rows = compared({ record: mine, beside: here }, { record: theirs, beside: [...here, ...backup.records] });
  return (
    <table class="side-by-side">
      {!rows.some(({ differs }) => differs) && <caption>They differ only in details that are not listed here.</caption>}
      <thead>
        <tr>
          <td />
          <th scope="col">This phone {mine.hidden && <span class="tag">deleted</span>}</th>
          <th scope="col">
            The {source} {theirs.hidden && <span class="tag">deleted</span>}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <ComparedRow key={index} row={row} source={source} />
        ))}
      </tbody>
    </table>
  );
}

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
        <Switch on={forAll} onChange={setForAll}>
          The same for the other {left.length - 1}
        </Switch>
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
