import { eventsOfType } from '../../../rules/results/events';
import type { Report } from '../../../rules/results/report';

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
