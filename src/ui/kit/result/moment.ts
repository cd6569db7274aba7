import { totalHeading } from '../../../rules/results/event-words';
import { eventsOfType } from '../../../rules/results/events';
import type { Report } from '../../../rules/results/report';
import { listed } from '../../../rules/wording';

export type Moment = Report['moment'] | 'death' | 'kill' | 'wound' | 'healing';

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
