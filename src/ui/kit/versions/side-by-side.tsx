import type { Backup, Conflict } from '../../../app/backups/restores';
import { records } from '../../phone';
import { compared, type Row } from './comparison';

export function kinshipText({ relation }: Conflict, source: string): string {
  if (relation === 'newer') return `the ${source} is newer. It was played on from this phone’s copy.`;
  if (relation === 'older') return `the ${source} is older. This phone’s copy was played on from it.`;
  if (relation === 'both-played')
    return 'both were played after they parted, so each has something that the other lacks.';
  return 'the two differ, and nothing shows that one continues the other.';
}

/** A column is too narrow for words, so a row that has any takes the table's whole width. */
function ComparedRow({ row: { name, values, differs }, source }: { row: Row; source: string }): VNode {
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

interface Props {
  conflict: Conflict;
  backup: Backup;
  /** Where the other copy is, such as `file`. */
  source: string;
}

export function SideBySide({ conflict: { mine, theirs }, backup, source }: Props): VNode {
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
