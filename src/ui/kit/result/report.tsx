import type { ComponentChildren } from 'preact';
import { showFault } from '../../../app/dispatch/refusals';
import { isLatest, type LogEntry } from '../../../app/phone';
import type { Report } from '../../../rules/results/report';
import { head, phone, refusal } from '../../phone';
import { Sheet } from '../controls';
import { liveExtras } from '../live-extras';
import { Rolls, type RollsProps } from './dice';

/** Whatever changes the game is always in view. */
const newsIn = ({ deaths, losses = [] }: Report): string =>
  [...deaths.map((name) => `${name} dies.`), ...losses].join(' ');

interface ReportTextProps {
  report: Report;
  aside?: string;
  /** The name of whoever is looking, who need not be told it. */
  reader?: string;
  children?: ComponentChildren;
}

/** The words of a result. The spaces between its parts keep them apart for a screen reader. */
export function ReportText({ report, aside, reader, children }: ReportTextProps): VNode {
  const { who, what, headline, total, lines, working } = report;
  const [[sentence, ...rest], news] = [lines, newsIn(report)];
  const isKnown = who === reader || headline.startsWith(`${who}’`);
  const deed = what === headline ? '' : what;
  return (
    <span class="report">
      <small class="caption">
        {who && <span class={isKnown ? 'unseen' : undefined}>{deed ? `${who} · ` : who}</span>}
        {deed}
        {aside && <span class="repeats">{deed || (who && !isKnown) ? ` · ${aside}` : aside}</span>}{' '}
      </small>
      <strong>
        <span class="headline">{headline}</span>
        {total && [<span class="dot">{' ·'}</span>, ' ', <span class="total">{total}</span>]}{' '}
      </strong>
      {sentence && <span class="sentence">{sentence} </span>}
      {rest.map((line, index) => (
        <span key={index} class="rest">
          {line}{' '}
        </span>
      ))}
      <span class="news">
        {news && <b>{news} </b>}
        {children}
      </span>
      {working && <small class="rest">{working}</small>}
    </span>
  );
}

const correct = (key: string, die: number): unknown =>
  import('../../../app/undo/corrections')
    .then((corrections) => corrections.correct(phone, key, die))
    .catch((error) => showFault(phone, error));

export const correctorFor = (entry: LogEntry): RollsProps['onCorrect'] =>
  isLatest(phone, entry) ? correct : undefined;

/** The whole of the last result: every die, every sentence, the working and the way to its rule. */
export function ResultDetails(): VNode {
  const [entry, refused] = [head.value.last, refusal.value];
  const live = liveExtras.value;
  const elsewhere = live?.latestElsewhere()?.report;
  return (
    <Sheet title="Details" topic={refused?.report.topic ?? entry?.report.topic}>
      {refused && (
        <div class="card whole refused">
          <ReportText report={refused.report} />
        </div>
      )}
      {elsewhere && (
        <div class={`card stack tight whole ${elsewhere.tone}`}>
          <Rolls rolls={elsewhere.rolls} />
          <ReportText report={elsewhere} />
        </div>
      )}
      {entry && (
        <div class={`stack tight whole ${entry.report.tone}`}>
          <Rolls rolls={entry.report.rolls} onCorrect={correctorFor(entry)} />
          <ReportText report={entry.report}>{live && isLatest(phone, entry) && <live.Delivery />}</ReportText>
        </div>
      )}
    </Sheet>
  );
}
