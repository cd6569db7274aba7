import { Ban } from 'lucide-preact';
import type { LogEntry } from '../../../app/phone';
import { listed } from '../../../rules/basics';
import { MOVE_ROLL } from '../../../rules/crypt-master/model';
import { totalHeading } from '../../../rules/results/event-words';
import { eventsOfType } from '../../../rules/results/events';
import type { Report, ShownRoll } from '../../../rules/results/report';
import { AILMENT_COLOURS, Emblem, type EmblemId, isEmblem } from '../look';
import { Rolls } from './dice';
import { correctorFor } from './report';

type Moment = Report['moment'] | 'death' | 'kill' | 'wound' | 'healing';

/** What a result marks with light and motion, as the heroes' side sees it. */
export function momentOf({ events = [], deaths, moment }: Report): Moment {
  const kills = eventsOfType(events, 'died').filter(({ who }) => who.side === 'enemy');
  if (deaths.length > 0) return kills.length < deaths.length ? 'death' : 'kill';
  const [change] = eventsOfType(events, 'damaged', 'healed').filter(
    ({ who, amount }) => who.side !== 'enemy' && amount > 0,
  );
  return moment ?? (change && (change.type === 'damaged' ? 'wound' : 'healing'));
}

/** A wound is told as plain news, with the hero's name, to anyone whose hero it is not. */
export function asSeenBy(report: Report, isOwn: (id: string) => boolean): Report {
  const wounds = eventsOfType(report.events ?? [], 'damaged').filter(({ who }) => who.side !== 'enemy');
  if (wounds.length === 0 || wounds.some(({ who }) => isOwn(who.id))) return report;
  const [damage, names] = [totalHeading(wounds).total, listed([...new Set(wounds.map(({ who }) => who.name))])];
  const named = (text: string): string =>
    text === damage && !report.headline.includes(names) ? `${text} to ${names}` : text;
  return {
    ...report,
    headline: named(report.headline),
    total: report.total && named(report.total),
    tone: 'plain',
    events: report.events?.filter(({ type }) => type !== 'damaged'),
  };
}

export const ailmentColour = ({ topic }: Report): string | undefined =>
  Object.entries(AILMENT_COLOURS).find(([ailment]) => topic === `rule/${ailment}`)?.[1];

/** By a result's topic, or else by its command. */
const EMBLEMS = new Map<string, EmblemId>([
  ['rule/poison', 'condition/poison'],
  ['rule/disease', 'condition/disease'],
  ['rule/experience', 'sign/level'],
  ['rule/turns', 'condition/stilled'],
  ['rule/shrine', 'school/Clerical'],
  ['next-turn', 'condition/stilled'],
  ['play-adventure', 'sign/candle'],
  ['move-on', 'sign/candle'],
  ['open-room', 'sign/candle'],
  ['create', 'sign/level'],
]);

const MOMENT_EMBLEMS = new Map<Moment, EmblemId>([
  ['death', 'sign/death'],
  ['kill', 'sign/level'],
  ['level', 'sign/level'],
  ['wound', 'sign/wound'],
  ['healing', 'power/heal'],
]);

function emblemOf({ report, did = '' }: LogEntry): EmblemId | undefined {
  const { topic = '' } = report;
  return MOMENT_EMBLEMS.get(momentOf(report)) ?? (isEmblem(topic) ? topic : (EMBLEMS.get(topic) ?? EMBLEMS.get(did)));
}

/** As many as lie beside the words. Details has the rest. */
const MOST_DICE = 9;

/** A roll-off or the next turn's move would pass for part of the action, and a spell's aim for its damage. Details has them. */
const ASIDES = ['roll-off', MOVE_ROLL, 'aim'];

const except = (rolls: ShownRoll[], kind: string): ShownRoll[] => rolls.filter(({ key }) => !key?.startsWith(kind));

/** Unless that leaves none. */
const without = (rolls: ShownRoll[], kind: string): ShownRoll[] =>
  except(rolls, kind).length > 0 ? except(rolls, kind) : rolls;

interface Props {
  entry?: LogEntry;
  refused: boolean;
  withoutMove?: boolean;
}

/** A result's dice or, if it rolled none, an emblem in their place. */
export function ResultPicture({ entry, refused, withoutMove }: Props): VNode | null {
  const all = entry?.report.rolls ?? [];
  const rolls = withoutMove ? ASIDES.reduce(except, all) : ASIDES.reduce(without, all);
  // The foes' moves are told as totals, which their dice would seem to contradict.
  if (entry && rolls.some(({ key }) => !key?.startsWith(`${MOVE_ROLL}/`)))
    return <Rolls key={entry.id} rolls={rolls} most={MOST_DICE} onCorrect={correctorFor(entry)} />;
  if (refused) return <Ban class="seal" size="1em" strokeWidth={1.5} />;
  const emblem = entry && emblemOf(entry);
  return emblem ? (
    <span key={entry?.id} class="seal">
      <Emblem of={emblem} />
    </span>
  ) : null;
}
