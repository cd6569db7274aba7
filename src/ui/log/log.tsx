import './log.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readLog } from '../../app/log';
import { head, type LogEntry } from '../../app/phone';
import { redo } from '../../app/undo';
import { Rolls } from '../controls/dice';
import { ReportText } from '../controls/report';

const PAGE = 50;

const when = new Intl.DateTimeFormat(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

export function Log(): VNode {
  const [most, setMost] = useState(PAGE);
  const [entries, setEntries] = useState<LogEntry[]>();
  const { counter } = head.value;
  useEffect(() => {
    readLog(most).then(setEntries);
  }, [most, counter]);
  const again = head.value.redo.at(-1);
  return (
    <>
      {again && (
        <button type="button" class="outline" onClick={redo}>
          Do it again: {again.label}
        </button>
      )}
      {entries?.length === 0 && <p class="muted">Nothing has happened yet.</p>}
      <ol class="stack tight" aria-label="Log">
        {entries?.map(({ id, at, report }) => (
          <li key={id} class={`card row log-entry ${report.tone}`}>
            <ReportText report={report} aside={when.format(at)} />
            <Rolls rolls={report.rolls} />
          </li>
        ))}
      </ol>
      {entries && entries.length >= most && (
        <button type="button" onClick={() => setMost(most * 2)}>
          Show earlier
        </button>
      )}
    </>
  );
}
