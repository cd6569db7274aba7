import { feature } from '../adventure/writing';
import { roomsFrom } from '../map/exits';
import type { Carried, Countdown, Ending, Entrant, Exit, Feature, Treasure } from '../model';
import { sentenceOn } from './foes';
import type { Plan } from './plans';
import type { Story, Theme } from './theme';
import { hoard } from './treasure';
// The three shapes of story. In a hunt, noise brings wandering foes. A rescue is against time. An escape is a hunt until
// its boss falls, and then a run for the way out.

export const BOSS = 'boss';

export interface Telling {
  /** What the boss's room gains, and the last room. They are the same, except in an escape. */
  inLair: Feature[];
  atEnd: Feature[];
  goal: string;
  endings: Ending[];
  countdowns: Countdown[];
}

interface Terms {
  theme: Theme;
  story: Story;
  plan: Plan;
  exits: readonly Exit[];
  wanderers: Entrant[];
  gold: number;
  /** The first ending has it, in place of the second's gold. */
  gift: Carried;
  /** The least that any ending pays. */
  exp: number;
}

/** The time that a party has beyond its walking: to see every room, it must give up some rests and searches. */
const SPARE_TIME = 3;
const GREED_TIME = 2;

/** The exits that it takes to see every room that is not secret or shut, and finish in the last. */
function longestWalk({ rooms }: Plan, exits: readonly Exit[]): number {
  const far = roomsFrom(exits, 'room-0');
  const seen = rooms.filter((role) => role !== 'vault').length - exits.filter(({ fork }) => fork).length / 2;
  return 2 * (seen - 1) - (far.get(`room-${rooms.length - 1}`) ?? 0);
}

export function tellingOf({ theme, story, plan, exits, wanderers, gold, gift, exp }: Terms): Telling {
  const getaway = plan.rooms.includes('way out') ? story.escape : undefined;
  const race = getaway || !story.escape ? story.race : undefined;
  const doors = roomsFrom(exits, `room-${getaway ? plan.rooms.indexOf('lair') : 0}`).get(
    `room-${plan.rooms.length - 1}`,
  );
  const allowed = SPARE_TIME + (getaway ? 3 : longestWalk(plan, exits));
  const urgency = `You start with ${allowed} time, and the way on is ${doors} doors long, at 1 each. At 0 you are late, and the ending pays about ${10 * Math.round(gold / 20)} GP instead of ${10 * Math.round(gold / 10)} or more.`;
  const finale = (id: string, name: string, treasure: Treasure, more?: Partial<Feature>): Feature =>
    feature('choice', `choice-${id}`, name, { when: 'calm', success: { treasure, ending: `ending-${id}` }, ...more });
  const pay = [hoard(gold, [gift], 1.1 * exp), hoard(2 * gold, [], exp)];
  const payOf = (nth: number): string =>
    `About ${10 * Math.round((gold * (nth + 1)) / 10)} GP and ${pay[nth]?.exp} EXP${nth > 0 ? '' : `, and a gift: ${gift.name}`}.`;
  const stakesOf = (nth: number): string => `${story.endings[nth]?.stakes} ${payOf(nth)}`;
  const choices = story.endings.map(({ name }, nth) =>
    getaway
      ? finale(String(nth), 'Get out', pay[nth] as Treasure, nth > 0 ? { hidden: 'reveal' } : {})
      : finale(String(nth), name, pay[nth] as Treasure, { stakes: stakesOf(nth) }),
  );
  const late = finale('late', getaway ? 'Crawl out' : 'Save what you can', hoard(gold / 2, [], exp), {
    hidden: 'reveal',
  });
  const inLair: Feature[] = getaway
    ? [
        feature('choice', 'start', getaway.start[0], {
          when: 'calm',
          stakes: `Then you must run. ${urgency}`,
          success: { text: getaway.start[1], opens: exits.flatMap(({ id, locked }) => (locked ? id : [])) },
        }),
        feature('choice', 'greed', getaway.greed[0], {
          needs: ['start'],
          stakes: `${story.endings[1]?.stakes} Leave it: ${payOf(0)} Take it: ${payOf(1)}`,
          success: { text: getaway.greed[1], closes: ['choice-0'], reveals: ['choice-1'], time: GREED_TIME },
        }),
      ]
    : [];
  const noise: Countdown = {
    id: 'noise',
    name: 'Noise',
    counts: 'noise',
    from: Math.max(4, plan.rooms.length - 1),
    until: [getaway ? 'start' : BOSS],
    outcome: { text: [theme.alarm, ...wanderers.map(sentenceOn)].join(' ').trim(), wanderers },
  };
  const time = race && {
    id: 'time',
    name: race[0],
    counts: 'time' as const,
    from: allowed,
    ...(getaway ? { after: ['start'] } : { until: [BOSS] }),
    outcome: { text: race[1], closes: [...choices, ...inLair.slice(1)].map(({ id }) => id), reveals: [late.id] },
  };
  const ends = [
    ...story.endings.map(({ end }) => end),
    ...(race ? [{ name: race[2], text: race[3], remembered: race[4] }] : []),
  ];
  return {
    goal: race ? `${story.goal} ${getaway ? 'Then get out.' : urgency}` : story.goal,
    inLair,
    atEnd: race ? [...choices, late] : choices,
    countdowns: [...(race && !getaway ? [] : [noise]), ...(time ? [time] : [])],
    endings: [
      ...ends.map((end, nth) => ({ id: `ending-${nth < choices.length ? nth : 'late'}`, ...end })),
      { id: 'lost', name: 'The party has fallen', text: story.lost, lost: true },
    ],
  };
}
