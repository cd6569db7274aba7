import { ChevronUp } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { isLatest, type LogEntry } from '../../../app/phone';
import { appPlaysFoes } from '../../../rules/crypt-master/scene';
import type { Offer } from '../../../rules/results/report';
import { act, head, phone, redo, refusal, roster, scene, undo } from '../../phone';
import { Button, IconButton, lazy, useFit } from '../controls';
import { hasCard, liveExtras } from '../live-extras';
import { ReportText, ResultDetails } from './report';
import { ailmentColour, asSeenBy, momentOf, ResultPicture } from './result-picture';

const Waiting = lazy(async () => (await import('../turn/waiting')).Waiting);

const isForAnother = ({ action }: Offer, hero: string): boolean =>
  'actor' in action && action.actor !== hero && roster.value.some(({ id }) => id === action.actor);

function followUps({ report }: LogEntry, isShown: boolean, hero?: string): VNode[] {
  const again = head.value.redo.at(-1);
  const last = head.value.undo.at(-1);
  const offers = (report.offers ?? []).filter((offer) => !hero || !isForAnother(offer, hero));
  return [
    isShown && again && followUp('Redo', redo, `Redo ${again.label}`),
    isShown && last && momentOf(report) === 'death' && followUp('Undo', undo, `A mistake? Undo ${last.label}`),
    ...offers.map(({ label, action, quiet }) => followUp(label, () => act(action), undefined, quiet)),
  ].filter((each) => typeof each === 'object');
}

export const followUp = (label: string, onClick: () => void, name?: string, quiet?: boolean): VNode => (
  <Button key={label} text={label} class={quiet ? undefined : 'lit'} aria-label={name} onClick={onClick} />
);

/** `×2` when an entry reads just as the one before it did, so that it is seen to be new. */
function useRepeats(entry: LogEntry | undefined): string {
  const before = useRef<{ text: string; times: number; sent?: LogEntry['sent'] }>({ text: '', times: 0 });
  return useMemo(() => {
    const { who, what, headline, total, lines } = entry?.report ?? {};
    const text = [who, what, headline, total, lines].join();
    // One phone's message and another's taking of it are one event.
    const isLanding = entry?.took?.some((key) => before.current.sent?.includes(key));
    const times = text === before.current.text && !isLanding ? before.current.times + 1 : 1;
    before.current = { text, times, sent: entry?.sent };
    return entry && times > 1 ? `×${times}` : '';
  }, [entry?.id]);
}

const DEEDS = ['attack', 'cast', 'ability', 'try'];

/** The foes play by themselves, so their turn's caption keeps the outcome that it has just replaced. */
function useWhatLedToIt(entry: LogEntry | undefined): LogEntry | undefined {
  const earlier = useRef<LogEntry | undefined>(undefined);
  if (entry?.did !== 'play-foes') earlier.current = entry;
  if (entry?.did !== 'play-foes' || !earlier.current || !DEEDS.includes(earlier.current.did ?? '')) return entry;
  const { who, headline, total, deaths } = earlier.current.report;
  const outcome = [headline, deaths.length > 0 ? 'a kill' : total].filter(Boolean).join(', ');
  return { ...entry, report: { ...entry.report, who: '', what: `${who}: ${outcome}. Then:` } };
}

/** What a result gives up, in order, until it fits. Details always has the whole of it. */
const STEPS = ['smaller', 'smallest', 'no-caption', 'one-sentence', 'abridged', 'headline', 'bare'];

function overflows(panel: HTMLElement): boolean {
  const body = panel.lastElementChild as HTMLElement;
  return (
    body.offsetTop + body.offsetHeight > panel.clientHeight + 1 ||
    [...body.querySelectorAll('output, .follow-ups > *')].some(
      (part) => part.clientWidth > 1 && part.scrollWidth > part.clientWidth,
    )
  );
}

interface Props {
  /** Keeps the status in the page, so that what comes next is announced, but shows nothing yet. */
  blank?: boolean;
  /** The hero whose screen this is. Other heroes' follow-ups are left off it. */
  hero?: string;
  /** Follow-up buttons that do not come from the result itself. */
  children?: ComponentChildren;
  /** Comes before the result, in the same panel. */
  lead?: ComponentChildren;
  /** A move's die is shown elsewhere. */
  withoutMove?: boolean;
}

/** The last result: its dice, a headline, one sentence and its follow-ups. A refusal takes its words' place, and leaves the rest. */
export function Result({ blank, hero, children, lead, withoutMove }: Props): VNode {
  const live = liveExtras.value;
  const own = blank ? undefined : head.value.last;
  const latest = (!blank && live?.latestElsewhere()) || own;
  const report = latest && asSeenBy(latest.report, (id) => (hero ? id === hero : !scene.value.remote.has(id)));
  const entry = useWhatLedToIt(report && { ...latest, report });
  const refused = blank ? undefined : refusal.value;
  const [repeats, refusals] = [useRepeats(entry), useRepeats(refused)];
  const panel = useRef<HTMLDivElement>(null);
  useFit(panel, STEPS, overflows);
  const reader = roster.value.find(({ id }) => id === hero)?.body.name;
  return (
    <div
      ref={panel}
      class={blank ? 'unseen' : `result ${refused ? 'refused' : (report?.tone ?? 'plain')}`}
      data-did={refused ? undefined : entry?.did}
      data-colour={entry?.did === 'ailment' && !refused ? ailmentColour(entry.report) : undefined}
      data-moment={report && !refused ? momentOf(report) : undefined}
    >
      {(live || appPlaysFoes(scene.value) || hasCard()) && <Waiting hero={hero} />}
      <div class="result-body">
        {lead}
        <ResultPicture entry={entry} refused={refused !== undefined} withoutMove={withoutMove} />
        <output aria-label="Result">
          {refused && <ReportText key={refused.id} report={refused.report} aside={refusals} reader={reader} />}
          {entry && !refused && (
            <ReportText key={entry.id} report={entry.report} aside={repeats} reader={reader}>
              {live && own && isLatest(phone, own) && <live.Delivery unsettledOnly={latest !== own} />}
            </ReportText>
          )}
        </output>
        <div class="follow-ups">
          {refused?.overrule && followUp('Overrule', refused.overrule)}
          {children}
          {live && own && isLatest(phone, own) && <live.TellInstead />}
          {own && followUps(own, latest === own, hero)}
        </div>
        {(entry || refused) && (
          <IconButton
            icon={ChevronUp}
            size={20}
            label="Details of the result"
            class="icon details opens-parent"
            opens={<ResultDetails />}
          />
        )}
      </div>
    </div>
  );
}
