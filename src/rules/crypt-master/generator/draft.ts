import { span, sum, totalOf } from '../../basics';
import type { Die } from '../../dice/seeded-dice';
import type { Book } from '../book';
import type { Adventure, Exit, Feature, Hero, Room } from '../model';
import { partsOf } from '../queries';
import { fairDungeonExp } from '../scene';
import type { Difficulty } from '../simulator/balance';
import { dareOf } from './dares';
import {
  CHEST_TRAPS,
  cacheOf,
  chestOf,
  clueOf,
  keyOf,
  kitOf,
  lockOf,
  pauseOf,
  restOf,
  type Scale,
  trapOf,
  trickOf,
  ventureOf,
} from './features';
import { withMap } from './floor-plan';
import { championOf, foesIn, gangOf, heardText, JOBS, type Measure, measureOf, roomText, withoutFoes } from './foes';
import { ESCAPES, type Length, PLANS, type Plan, type Role } from './plans';
import { BOSS, tellingOf } from './story-shapes';
import type { Hinted, Story, Theme, Trap, Venture } from './theme';
import { dieFor, oneOf, shuffled, storyOf } from './themes';
import { type Prize, prizeDealer } from './treasure';
// Writes a dungeon out. Its foes and traps depend on the strength given, and all else on the order alone.

export interface Order {
  book: Book;
  party: readonly Hero[];
  length: Length;
  difficulty: Difficulty;
  seed: string;
  /** It is balanced by playing it on the screen's board. */
  onScreen?: boolean;
}

type Part = Hinted<{ trap?: Trap; rest?: string } & (Venture | { venture?: never })>;

const PAY: Record<Difficulty, number> = { Easy: 0.85, Fair: 1, Hard: 1.3 };
const CHEST_PLACES = ['has been dragged into a corner', 'stands against the wall', 'is half hidden under a cloth'];
const IN_THE_DARK = 'Slowly, your eyes make out more.';
const CACHE_SIGN = 'The dust has been disturbed in one corner.';

function settingsOf(theme: Theme, story: Story, plan: Plan, die: Die): Part[] {
  const unused: Record<Role, Part[]> = {
    entrance: shuffled(theme.entrances, die).map((each) => ({ hint: '', ...each })),
    hall: shuffled(theme.halls, die),
    passage: shuffled(theme.passages, die),
    refuge: shuffled(theme.refuges, die),
    vault: theme.vaults.map((each) => ({ hint: 'Nobody has been in here for years.', ...each })),
    lair: [{ hint: story.sign, ...story.lair, text: `${story.lair.text} ${story.escort}` }],
    'way out': story.escape ? [story.escape.wayOut] : [],
  };
  return plan.rooms.flatMap((role) => unused[role].splice(0, 1));
}

export function draft(order: Order, strength: number): Adventure {
  const { book, party, length, difficulty, seed } = order;
  const { theme, story } = storyOf(seed);
  const die = dieFor(seed, 'rooms');
  const plan = (story.escape && ESCAPES[length]) ?? oneOf(PLANS[length], die);
  const measure = measureOf(book, party, strength);
  const { level } = measure;
  const pay = PAY[difficulty] * party.length * (1 + level / 2);
  const scale: Scale = { level, purse: 5 * pay, trapDice: Math.ceil((2 + level / 2) * Math.min(1, strength)) };
  const parts = settingsOf(theme, story, plan, die);
  // Each room is a little worse than the last, so that more strength changes one room at a time.
  const measureAt = (at: number): Measure => ({ ...measure, strength: strength * (0.88 + (0.24 * at) / length) });
  // No two fights have the same job or the same dare, until all have been met.
  const deck = shuffled(span(0, JOBS.length - 1), dieFor(seed, 'jobs'));
  // The first fight has the plainest choice, safety or gold. The looter's comes last, as wandering foes have it too.
  deck.unshift(...deck.splice(deck.indexOf(JOBS.indexOf('sleeper')), 1));
  deck.push(...deck.splice(deck.indexOf(JOBS.indexOf('looter')), 1));
  const fights = parts.flatMap(({ text }, at) => (text.includes('{') ? at : []));
  const cardAt = (at: number): number => deck[fights.indexOf(at) % deck.length] ?? 0;
  const foesAt = parts.map(({ text }, at) => {
    const [job = 'lookout', boss] = [JOBS[cardAt(at)], plan.rooms[at] === 'lair' ? story : undefined];

    const foes = fights.includes(at) ? foesIn(theme, text, job, measureAt(at), dieFor(seed, `foes ${at}`), boss) : [];
    return foes.map((foe, place) => ({ ...foe, id: foe.boss ? BOSS : `room-${at}-foe-${place}` }));
  });
  const deal = prizeDealer(book, party, level, dieFor(seed, 'prizes'));
  // Every way of a fork has gear, each for another hero. The chest has gold too, and so the cheaper.
  const [prize, dearer] = [deal(), deal()].sort((a, b) => a.price - b.price) as [Prize, Prize];
  const chestGold = 10 * Math.round(scale.purse / 2);
  const forks = plan.exits.flatMap(([, to, ...ways]) => (ways.includes('fork') && to !== plan.chest ? to : []));
  const kits = new Map(forks.map((at, nth) => [at, nth > 0 ? deal() : dearer]));
  const [dared, gift] = [deal(), deal().item];
  /** What is noticed at a room's door. All of it is true. */
  const hintAt = (at: number, foes = foesAt[at] ?? []): string =>
    [
      parts[at]?.hint,
      foes.length > 0 && (foes[0]?.boss ? 'The boss is there.' : heardText(foes)),
      plan.exits.every(([from, , way]) => from !== at || way === 'secret') &&
        at < plan.rooms.length - 1 &&
        'It seems to lead no further.',
      plan.rooms[at] === 'passage' && 'No fight, but it may be trapped.',
      at === plan.chest && `A locked chest holds about ${chestGold} GP and ${prize.label}.`,
      kits.has(at) && `An earlier party left its ${kits.get(at)?.label}.`,
      at === plan.clue && 'A clue there gives one try at making the boss miss a turn.',
      (at === restAt(plan) || plan.rooms[at] === 'refuge') && 'There is a place to rest.',
    ]
      .filter(Boolean)
      .join(' ');
  const exits = plan.exits.map(
    ([from, to, ...ways], at): Exit => ({
      id: `exit-${at}`,
      from: `room-${from}`,
      to: `room-${to}`,
      kind: 'door',
      hint: hintAt(to),
      hintBack: plan.rooms[from] === 'passage' ? 'Something is rigged to the far side.' : hintAt(from) || undefined,
      ...Object.fromEntries(ways.map((way) => [way, true])),
    }),
  );
  const locked = plan.key === undefined ? undefined : exits.find((exit) => exit.locked);
  const hidingPlaces = plan.rooms.flatMap((role, at) => (role === 'lair' || at === plan.chest ? [] : at));
  const cacheAt = oneOf(hidingPlaces, die);

  // The ending makes the EXP up to what a dungeon of this length should pay, even for a party that skips what it can.
  // The first level has a margin, for foes that get away.
  const due = Math.max(level > 1 ? 0 : 1.08, PAY[difficulty]) * fairDungeonExp(level, party.length, length);
  const unavoidable = plan.rooms.flatMap((role, at) => (role === 'hall' ? [] : (foesAt[at] ?? [])));
  const { inLair, atEnd, goal, ...telling } = tellingOf({
    theme,
    story,
    plan,
    exits,
    wanderers: foesIn(theme, '', 'looter', measure, dieFor(seed, 'wanderers')),
    gold: 14 * length * pay,
    gift,
    exp: Math.max(due / 5, due - sum(unavoidable.map(({ kind }) => kind.exp))),
  });

  const needsMana = party.filter((hero) => totalOf(partsOf(book, hero, 'Mana')) > 0).length > party.length / 2;
  // The black stone's fury lasts beyond its fight, so the last fight never offers it.
  const dareShift =
    shuffled([0, 2], dieFor(seed, 'dares')).find((by) => (cardAt(fights.at(-1) ?? 0) + by) % 4 !== 1) ?? 0;
  const rooms = parts.map((part, at): Room => {
    const { name, text, trap, rest } = part;
    const [id, role = 'hall', foes = []] = [`room-${at}`, plan.rooms[at], foesAt[at]];
    const foeIds = foes.map((foe) => foe.id);
    const onward = exits.filter(({ from }) => from === id);
    const sentences: string[] = [];
    const features: Feature[] = [];
    const add = (feature?: Feature, sentence?: string): void => {
      if (feature) features.push(feature);
      if (sentence) sentences.push(sentence);
    };

    if (part.venture) add(ventureOf(`${id}-try`, part, scale, foeIds));
    const dareDie = dieFor(seed, `dare ${at}`);
    const [dare, dareSign] =
      foes.length > 0
        ? dareOf(`${id}-dare`, cardAt(at) + dareShift, {
            ...scale,
            band: gangOf(theme, measureAt(at), dareDie),
            champion: championOf(theme, text, measureAt(at), dareDie),
            prize: dared,
          })
        : [];
    add(dare);
    if (trap) add(trapOf('trap', trap, onward[0]?.id ?? '', scale));
    if (rest) add(restOf(rest, scale));
    if (at === restAt(plan)) add(restOf(theme.shortRest, scale));
    else if (foes.length > 0 && at < length - 1 && plan.rooms[at + 1] !== 'refuge' && (needsMana || role === 'lair'))
      add(pauseOf(`${id}-pause`));
    const kit = kits.get(at);
    if (kit) add(kitOf(`${id}-kit`, kit));
    if (at === plan.clue) add(clueOf(story), story.clue[1]);
    if (at === cacheAt) add(cacheOf('cache', oneOf(theme.caches, die), 3 * scale.purse, 10 * level), CACHE_SIGN);
    // A search has a price, so one that works always pays.
    else if (at < length - 1) add(cacheOf(`${id}-coins`, ['Dropped coins', 'Somebody left in a hurry.'], scale.purse));
    if (at === plan.chest) {
      add(chestOf(theme, prize, chestGold), `${theme.chest} ${oneOf(CHEST_PLACES, die)}.`);
      if (role === 'vault' || !plan.rooms.includes('passage'))
        add(trapOf('chest-trap', oneOf(CHEST_TRAPS, die), 'chest', scale), 'Its lid is oddly thick.');
    }
    if (locked && at === plan.key) add(keyOf(theme, locked.id), theme.key[1]);
    if (locked?.from === id) add(lockOf(locked.id), theme.door);
    const hasSecret = onward.some(({ secret }) => secret);
    if (hasSecret) add(undefined, theme.hint);
    if (role === 'lair') features.push(trickOf(story, foeIds, dieFor(seed, 'trick')), ...inLair);
    if (at === length - 1) features.push(...atEnd);

    const dark = part.venture && part.success[0] === 'light';
    // What can be taken away is left out, as its tile shows whether it is still there.
    const lasting = sentences.filter((each) => each !== theme.key[1] && each !== story.clue[1]);
    const after = [role === 'lair' ? story.after : withoutFoes(text), ...lasting].join(' ').trim();
    return {
      id,
      name,
      readAloud: [roomText(text, foes), dareSign, dark && sentences[0] && IN_THE_DARK, ...sentences]
        .filter(Boolean)
        .join(' '),
      ...(foes.length > 0 && { afterFight: after }),
      notes: '',
      foes,
      features,
      ...(dark && { dark }),
      ...((role === 'passage' || hasSecret) && { search: 2 }),
    };
  });

  const opening = {
    name: story.title,
    readAloud: `${story.rumor} ${story.offer}`,
    goal,
  };
  const shapes = parts.map(({ shape }) => shape);
  return withMap({ ...opening, look: theme.look, rooms, exits, ...telling }, plan, shapes, dieFor(seed, 'map'));
}

/** With no refuge, the rest is in the last hall before the boss or, if there is none, in the passage after it. */
function restAt({ rooms }: Plan): number {
  const hall = rooms.lastIndexOf('hall', rooms.indexOf('lair'));
  return rooms.includes('refuge') ? -1 : hall < 0 ? rooms.indexOf('passage') : hall;
}
