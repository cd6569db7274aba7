// All that is known of each kind of mark, apart from its shape and its rule.

import { counted, grouped, listed, lotText } from '../../basics';
import { AFFLICTED, type Impact, type Mark, type MarkOf } from '../model';
import { lastingText } from '../queries';
import type { Sender } from './commands';

interface MarkKind<Shape> {
  /** What to say aloud, in lower case. It leaves out nothing that landing it by hand needs. */
  text: (mark: Shape, impact: Impact) => string;
  sender: Sender;
  reachesDead: boolean;
  /** What is said aloud then names the spell or item, which the listener may be able to resist. */
  harmful: boolean;
  /** A hero's player rolls for it or agrees to it, so it never lands by itself. */
  needsTap?: true;
  /** It only keeps a hero in step with the GM's fight, so it is never settled by hand, and it waits for earlier turns. */
  keepsTime?: true;
  /** Gold or items may have to go back to its sender. */
  mayOwe?: true;
}

export function giftText({ gold, exp, items = [] }: Omit<MarkOf<'gift'>, 'do'>): string {
  const things = items.map(({ name, count }) => lotText(name, count));
  const sums = [gold !== undefined && `${grouped(gold)} GP`, exp !== undefined && `${grouped(exp)} EXP`];
  return listed([...sums.filter((each) => each !== false), ...things]);
}

/** The first of an impact's like blows speaks for them all. */
function blowsText(blow: MarkOf<'blow'>, { origin, marks }: Impact): string {
  const blows = marks.filter((mark) => mark.do === 'blow').filter((each) => each.undefendable === blow.undefendable);
  if (blows[0] !== blow) return '';
  if (origin === 'attack') return `defend against ${listed(blows.map(({ damage }) => String(damage)))}`;
  const apart = blows.some(({ where }) => where);
  const amounts = apart
    ? listed(blows.map(({ damage, where }) => [damage, 'damage', where].filter((word) => word !== undefined).join(' ')))
    : `${listed(blows.map(({ damage }) => String(damage)))} damage`;
  if (blows.every(({ undefendable }) => undefendable)) return `${amounts}, with no defence`;
  return `${amounts}, ${blows.length > 1 && !apart ? 'each defended separately' : 'which can be defended'}`;
}

function effectWords(mark: MarkOf<'effect'>, { marks }: Impact): string {
  const { name, turns, moves } = mark.effect;
  const lasting = (turns ?? moves) !== undefined && lastingText(turns, moves);
  const isAlone = marks.filter((each) => each.do === 'effect').length === 1;
  return [name, (isAlone || !lasting) && 'takes hold', lasting].filter(Boolean).join(' ');
}

const HARM = { sender: 'anyone', reachesDead: false, harmful: true } as const;
const FOR_THE_LIVING = { sender: 'anyone', reachesDead: false, harmful: false } as const;
const EVEN_IF_DEAD = { sender: 'anyone', reachesDead: true, harmful: false } as const;

const MARK_KINDS: { [Do in Mark['do']]: MarkKind<MarkOf<Do>> } = {
  blow: { ...HARM, needsTap: true, text: blowsText },
  afflict: { ...HARM, text: ({ ailment }) => `it is ${AFFLICTED[ailment]}` },
  slay: { ...HARM, text: ({ sparesBoss }) => (sparesBoss ? 'it dies, unless it is a boss' : 'it dies') },
  heal: { ...FOR_THE_LIVING, text: ({ amount }) => `heal ${amount ?? 'fully'}` },
  cure: { ...FOR_THE_LIVING, text: ({ ailment }) => `cured of ${ailment}` },
  effect: { ...FOR_THE_LIVING, text: effectWords },
  turn: { ...FOR_THE_LIVING, sender: 'host', keepsTime: true, text: () => 'press Next turn' },
  wounded: { ...EVEN_IF_DEAD, text: () => 'it wounded' },
  lift: { ...EVEN_IF_DEAD, text: (_, { name }) => `${name} ends a spell on it` },
  counter: { ...EVEN_IF_DEAD, text: (_, { name }) => `${name} is cancelled, so take back all that it did` },
  gift: { ...EVEN_IF_DEAD, mayOwe: true, text: (gift) => `add ${giftText(gift)}` },
  plea: {
    ...EVEN_IF_DEAD,
    needsTap: true,
    mayOwe: true,
    text: ({ gold, item = 'raising' }) => `pay ${grouped(gold)} gold toward the ${item}`,
  },
  raise: { ...EVEN_IF_DEAD, text: () => 'it is for the raising' },
  attempt: { ...FOR_THE_LIVING, sender: 'host', needsTap: true, text: ({ attempt }) => `roll for ${attempt.name}` },
  story: { ...EVEN_IF_DEAD, sender: 'host', text: ({ text }, { name }) => text.replace(/\.$/, '') || name },
  rest: { ...FOR_THE_LIVING, sender: 'host', text: ({ heal }) => `heal ${heal ?? 'fully'}, and regain all mana` },
  hurt: { ...HARM, sender: 'host', text: ({ amount }) => `take ${amount} damage, with no defence` },
  mana: { ...FOR_THE_LIVING, sender: 'host', text: ({ by }) => `${by < 0 ? 'lose' : 'regain'} ${Math.abs(by)} mana` },
  level: { ...EVEN_IF_DEAD, sender: 'host', text: () => 'go up a level' },
  'new-quest': { ...EVEN_IF_DEAD, sender: 'host', text: () => 'press New quest' },
  'quest-over': { ...EVEN_IF_DEAD, sender: 'host', keepsTime: true, text: () => 'the quest is over' },
  time: { ...FOR_THE_LIVING, sender: 'host', text: ({ turns }) => `let ${counted(turns, 'turn')} pass` },
  theft: {
    ...FOR_THE_LIVING,
    text: (_, { topic }) =>
      topic?.startsWith('foe/')
        ? 'drop one item, at random, that is not worn or in hand'
        : 'say what is taken, if anything',
  },
  stolen: { ...EVEN_IF_DEAD, text: ({ item }) => `the thief has the ${item.name}` },
  'fight-over': { ...EVEN_IF_DEAD, sender: 'host', keepsTime: true, text: () => 'the fight is over' },
};

export const markKind = (mark: Mark): MarkKind<Mark> => MARK_KINDS[mark.do] as MarkKind<Mark>;
