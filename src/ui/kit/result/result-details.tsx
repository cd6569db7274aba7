import { showFault } from '../../../app/dispatch/refusals';
import { isLatest, type LogEntry } from '../../../app/phone';
import { head, phone, refusal } from '../../phone';
import { Sheet } from '../controls';
import { liveExtras } from '../live-extras';
import { Rolls, type RollsProps } from './dice';
import { ReportText } from './report';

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
