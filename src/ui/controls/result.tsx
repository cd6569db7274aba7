import './result.css';
import { signal } from '@preact/signals';
import { Maximize2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { act } from '../../app/act';
import { head, result, type Shown } from '../../app/phone';
import { showFault } from '../../app/refusals';
import { redo, undo } from '../../app/undo';
import type { Report } from '../../rules/dice/report';
import { late } from './lazy';
import { ReportText } from './report';
import { present, Sheet } from './sheet';
import { TopicLink } from './topic-link';

const ResultPicture = late(async () => (await import('../look/result-picture')).ResultPicture);

/** What the live table adds to every result: a card above it, and word of its letters within it. */
interface Extras {
  above: VNode;
  within: VNode;
  wanted: boolean;
  /** What starts this hero's turn, if that is waiting on a card. */
  turnStarter: (id: string) => (() => unknown) | undefined;
}
export const resultExtras = signal<Extras | undefined>(undefined);

function followUps({ report, overrule, refused }: Shown): VNode[] {
  const button = (label: string, onClick: () => void, name?: string): VNode => (
    <button key={label} type="button" class="lit" aria-label={name} onClick={onClick}>
      {label}
    </button>
  );
  const again = head.value.redo.at(-1);
  const last = head.value.undo.at(-1);
  return [
    overrule && button('Overrule', overrule),
    again && !refused && button('Redo', redo, `Redo ${again.label}`),
    last && report.deaths.length > 0 && button('Undo', undo, `A mistake? Undo ${last.label}`),
    ...(report.offers ?? []).map(({ label, action }) => button(label, () => act(action))),
  ].filter((each) => typeof each === 'object');
}

const correct = (key: string, die: number): unknown =>
  import('../../app/corrections').then((corrections) => corrections.correct(key, die)).catch(showFault);

/** Only the working is hidden when a result overflows by no more than this. */
const LAST_LINE = 18;
const isCut = (box: Element): boolean => box.scrollHeight > box.clientHeight + LAST_LINE;

interface FurtherProps {
  report: Report;
  within: ComponentChildren;
  overflows: boolean;
  linked: boolean;
}

/** The way to the rest of a long result or, failing that, to its rule. */
function Further({ report, within, overflows, linked }: FurtherProps): VNode | null {
  const whole = (
    <Sheet title="The whole result" topic={report.topic}>
      <ReportText report={report}>{within}</ReportText>
    </Sheet>
  );
  if (overflows) {
    return (
      <button type="button" class="icon" aria-label="Show all of it" onClick={() => present(whole)}>
        <Maximize2 size={18} />
      </button>
    );
  }
  return linked && report.topic ? <TopicLink topic={report.topic} name="this result" /> : null;
}

interface Props {
  /** Keeps the status in the page, so that what comes next is announced, but shows nothing yet. */
  blank?: boolean;
  /** Follow-up buttons that do not come from the result itself. */
  children?: ComponentChildren;
  /** Comes before the result, in the same panel. */
  lead?: ComponentChildren;
}

/** The last result. Its size never depends on what it says, so nothing moves under the thumb. */
export function Result({ blank, children, lead }: Props): VNode {
  const shown = blank ? undefined : result.value;
  const panel = useRef<HTMLDivElement>(null);

  const [overflows, setOverflows] = useState(false);
  // After the frame, when measuring costs no layout of its own.
  useEffect(() => {
    const box = panel.current;
    if (!box || blank) return;
    setOverflows(isCut(box));
    if (box.scrollTop > 0) box.scrollTo(0, 0);
    // It can be cut later too: the phone is turned, or cards and word from other phones arrive.
    const sizes = new ResizeObserver(() => isCut(box) && setOverflows(true));
    for (const part of [box, ...box.children]) sizes.observe(part);
    return () => sizes.disconnect();
  }, [shown?.id]);
  const isLatest = (shown?.redoes ?? shown?.id) === head.value.undo.at(-1)?.id;
  const within = isLatest && resultExtras.value?.within;
  const buttons = shown ? followUps(shown) : [];
  const tone = shown?.refused ? 'refused' : (shown?.report.tone ?? 'plain');
  return (
    // A long result scrolls, and the keyboard must reach it.
    <div
      ref={panel}
      class={blank ? 'unseen' : `result ${tone}`}
      data-moment={shown?.report.deaths.length ? 'death' : shown?.report.moment}
      tabIndex={blank ? undefined : 0}
    >
      {resultExtras.value?.above}
      {lead}
      <ResultPicture shown={shown?.refused ? undefined : shown} onCorrect={isLatest ? correct : undefined} />
      <output aria-label="Result">
        {shown && (
          <ReportText key={shown.id} report={shown.report} aside={shown.refused ? '' : `#${head.value.counter}`}>
            {within}
          </ReportText>
        )}
        {!shown && !blank && <span class="muted">Results appear here.</span>}
      </output>
      <div class="follow-ups">
        {children}
        {buttons}
        {shown && (
          <Further
            report={shown.report}
            within={within}
            overflows={overflows}
            linked={!children && buttons.length === 0}
          />
        )}
      </div>
    </div>
  );
}
