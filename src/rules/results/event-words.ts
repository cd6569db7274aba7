import { counted, listed, sum } from '../basics';
import { SYMBOL_NAMES } from '../dice/requests';
import { type EventOf, eventsOfType, type GameEvent } from './events';
import type { Report } from './report';

// A result shows its headline and first line, and the rest is a tap away. So the first line must be the one that matters.

/** The most characters that are read at a glance. */
export const GLANCE = 80;

export interface Line {
  text: string;
  /** `first` goes before all the others, and an `aside`, which only explains or confirms, after them. */
  place?: 'first' | 'aside';
  /** Makes it `Kay: text.` Several in a row of whom the same is said share one line, which reads `ofSeveral`. */
  name?: string;
  ofSeveral?: string;
}

const MOST_NAMED = 6;

function namedText({ text, ofSeveral = text }: Line, names: readonly string[]): string {
  const who = names.length > MOST_NAMED ? `${names.length} creatures` : listed(names);
  return `${who}: ${names.length > 1 ? ofSeveral : text}.`;
}

/** The lines of a result, in the order in which they are read. */
export function arranged(lines: readonly Line[]): string[] {
  const placed = (place: Line['place']): Line[] => lines.filter((line) => line.place === place);
  const runs: [Line, string[]][] = [];
  for (const line of [...placed('first').reverse(), ...placed(undefined), ...placed('aside')]) {
    const [last, names = []] = runs.at(-1) ?? [];
    if (line.name && last?.name && last.text === line.text) names.push(line.name);
    else runs.push([line, [line.name ?? '']]);
  }
  return runs.map(([line, names]) => (line.name ? namedText(line, names) : line.text));
}

/** Joins sentences, in order, into as few lines as can each be read at a glance. */
export function packed(sentences: readonly string[]): string[] {
  const lines: string[] = [];
  for (const sentence of sentences.filter(Boolean)) {
    const joined = `${lines.at(-1)} ${sentence}`;
    if (lines.length > 0 && joined.length <= GLANCE) lines[lines.length - 1] = joined;
    else lines.push(sentence);
  }
  return lines;
}

// The words for events. No rule knows them, and nothing reads them but a player.

type Health = NonNullable<EventOf<'damaged'>['health']>;

export const hitPointsText = ({ left, most }: Health): string => `${left} of ${most} hit points`;

const scoreText = ({ skulls, shieldsCount }: EventOf<'hit' | 'missed'>): string =>
  counted(skulls, shieldsCount ? 'hit' : 'skull');

function damageLine({ who: { name }, amount, by, health, defence }: EventOf<'damaged'>): Line | undefined {
  if (by === 'ticker') return undefined;
  if (by === 'hand') return health?.left ? { name, text: `${hitPointsText(health)} left` } : undefined;
  const roll = defence
    ? `rolls ${counted(defence.shields, SYMBOL_NAMES[defence.symbol])} against ${defence.against}, and `
    : '';
  const text = `${name} ${roll}takes ${amount || 'nothing'}${health?.left ? ` (${health.left} HP left)` : ''}.`;
  // An attack's headline has the damage, so whatever comes of the wound is told first.
  return { text, place: by === 'attack' ? 'aside' : undefined };
}

/** Its line in a result. There is none for what a headline, `deaths` or `losses` tells. */
export function lineOf(event: GameEvent): Line | undefined {
  switch (event.type) {
    case 'damaged':
      return damageLine(event);
    case 'stage-ended': {
      const lost = event.lost > 0 ? ': one attack can do no more' : '';
      return { text: `${event.text} ${event.who.name} loses a stage${lost}.`.trim() };
    }
    case 'healed': {
      const { who, amount, health } = event;
      if (amount === 0) return { text: `${who.name} is unhurt.` };
      return health && { text: `${who.name} has ${hitPointsText(health)}.` };
    }
    case 'died':
      return event.by ? { text: `${event.by} kills ${event.who.name} outright.` } : undefined;
    case 'resisted':
      return event.check ? { text: `${event.who.name} resists (${event.check}).` } : undefined;
    case 'fled':
    case 'yielded': {
      const end = event.kept.length > 0 ? ` with the ${listed(event.kept)}` : ', and counts for EXP but no gold';
      // A flight with a reason is told among the foes' deeds.
      const how = event.type === 'yielded' ? 'yields' : event.reason ? 'is gone' : 'flees';
      return { text: `${event.who.name} ${how}${end}.` };
    }
    default:
      return undefined;
  }
}

/** What lasts beyond the action, and so is always in view, as a death is. */
export const lossesIn = (events: readonly GameEvent[]): string[] => [
  ...eventsOfType(events, 'weakened').map(({ who, attribute }) => `${who.name} loses 1 ${attribute} for good.`),
  ...eventsOfType(events, 'robbed').map(({ who, by, item }) => `${by} steals ${who.name}’s ${item}.`),
  ...eventsOfType(events, 'lost-weapon').map(({ weapon }) => `The ${weapon} is on the floor until the fight ends.`),
];

/** The events that say what a creature did with its turn. */
export const deedsIn = (events: readonly GameEvent[]): Deed[] =>
  eventsOfType(events, 'hit', 'missed', 'cast', 'great-blow', 'picked-pocket', 'waited', 'fled');
type Deed = EventOf<'hit' | 'missed' | 'cast' | 'great-blow' | 'picked-pocket' | 'waited' | 'fled'>;

function deedText(deed: Deed): string {
  const target = ('target' in deed && deed.target?.name) || 'someone';
  switch (deed.type) {
    case 'hit':
      return `hits ${target} with ${scoreText(deed)}`;
    case 'missed':
      return `misses ${target}`;
    case 'cast':
      return deed.works ? `casts ${deed.spell} at ${target}` : `fails to cast ${deed.spell}`;
    case 'great-blow':
      return deed.caught.length > 0
        ? `catches ${listed(deed.caught.map(({ name }) => name))} with ${deed.name}, for ${counted(deed.skulls, 'skull')}`
        : `catches no hero with ${deed.name}`;
    case 'picked-pocket':
      return `${deed.works ? 'picks' : 'fails to pick'} ${target}’s pocket`;
    case 'waited':
      return deed.reason;
    default:
      return `${deed.reason}, and flees`;
  }
}

/** `Wolf 1 hits Kay with 2 skulls.`, for each deed. A flight with no reason has only its own line. */
export const deedsText = (events: readonly GameEvent[]): string[] =>
  deedsIn(events).flatMap((deed) =>
    deed.type === 'fled' && !deed.reason ? [] : `${deed.who.name} ${deedText(deed)}.`,
  );

/** Makes part of a result from its events. */
export type Heading = (events: readonly GameEvent[]) => Partial<Report>;

function amountIn(events: readonly GameEvent[], type: 'damaged' | 'healed'): number | undefined {
  const all = eventsOfType(events, type);
  return all.length > 0 ? sum(all.map(({ amount }) => amount)) : undefined;
}

/** What really got through to creatures on this phone. */
export const totalHeading: Heading = (events) => {
  const [dealt, healed] = [amountIn(events, 'damaged'), amountIn(events, 'healed')];
  if (dealt !== undefined) return { total: `${dealt} damage` };
  return healed === undefined ? {} : { total: `heals ${healed}` };
};

/** Bad if anyone on the heroes' side is hurt, and good if a blow is blocked, a wound healed or only enemies hurt. */
export const toneHeading: Heading = (events) => {
  const all = eventsOfType(events, 'damaged', 'healed');
  const isBad = all.some(({ type, who, amount }) => type === 'damaged' && amount > 0 && who.side !== 'enemy');
  return all.length > 0 ? { tone: isBad ? 'bad' : 'good' } : {};
};

export const attackHeading: Heading = (events) => {
  const [hit] = eventsOfType(events, 'hit', 'missed');
  if (!hit) return {};
  // What the attacker suffered on the way there is no part of the blow.
  const dealt = amountIn(events.slice(events.indexOf(hit)), 'damaged');
  return {
    headline: scoreText(hit),
    ...(dealt !== undefined && { total: `${dealt || 'no'} damage` }),
    tone: hit.skulls === 0 || dealt === 0 ? 'plain' : hit.who.side === 'enemy' ? 'bad' : 'good',
  };
};

export const defenceHeading: Heading = (events) => {
  const dealt = amountIn(events, 'damaged');
  return dealt === undefined ? {} : { headline: dealt ? `${dealt} damage` : 'Blocked' };
};

/** For the turn of foes whom the app plays. */
export const deedsHeading: Heading = (events) => {
  const landed = eventsOfType(events, 'hit', 'cast', 'great-blow', 'picked-pocket').filter((deed) =>
    deed.type === 'great-blow' ? deed.skulls > 0 : deed.type === 'hit' || deed.works,
  );
  const targets = landed.flatMap((deed) => (deed.type === 'great-blow' ? deed.caught : [deed.target]));
  const victims = [...new Set(targets.map((target) => target?.name ?? 'Someone'))];
  if (!landed[0]) return { headline: 'Nobody is hit', tone: 'plain' };
  return {
    headline: `${listed(victims)} ${victims.length > 1 ? 'are' : 'is'} attacked`,
    tone: landed[0].who.side === 'enemy' ? 'bad' : 'good',
  };
};
