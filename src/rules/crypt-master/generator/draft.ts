// Writes a dungeon out, with no map yet. Its foes depend on the strength given, and all else on the order alone.

import { clamp, sum } from '../../parts';
import type { Book } from '../book/rulebook';
import type { Adventure, Exit, Feature, Room } from '../model/adventure';
import type { Hero } from '../model/creature';
import type { Entrant } from '../model/encounter';
import { fairDungeonExp } from '../scene/class-and-gear';
import type { Difficulty } from '../simulator/fill';
import type { Stakes } from './features';
import { CHEST_TRAPS, cacheOf, chestOf, clueOf, keyOf, lockOf, restOf, trapOf, trickOf, ventureOf } from './features';
import { bossOf, entrantsOf, groupOf, stragglerOf, withFoesNamed } from './foes';
import { type Length, PLANS, type Role } from './plans';
import type { Shape, Venture } from './theme';
import { dieFor, oneOf, shuffled, storyOf } from './themes';
import { hoard, prizeFor } from './treasure';

export interface Order {
  book: Book;
  party: readonly Hero[];
  length: Length;
  difficulty: Difficulty;
  seed: string;
  /** It is balanced by playing it on the screen's board. */
  onScreen?: boolean;
}

/** Each is 1 for a first guess. A fierce boss hits harder and falls sooner: more deaths, and fewer defeats. */
export interface Strength {
  foes: number;
  boss: number;
  fierceness: number;
  /** The share of its mana that a boss who casts is left with. */
  magic: number;
}

type Setting = [name: string, shape: Shape, text: string, more?: Venture | string, sprung?: string, disarmed?: string];

const PAY: Record<Difficulty, number> = { Easy: 0.8, Fair: 1, Hard: 1.3 };
const CHEST_PLACES = ['has been dragged into a corner', 'stands against the wall', 'is half hidden under a cloth'];
const IN_THE_DARK = 'Slowly, your eyes make out more.';

export function draft(order: Order, strength: Strength): { adventure: Adventure; shapes: Shape[] } {
  const { book, party, length, difficulty, seed } = order;
  const { theme, story } = storyOf(seed);
  const die = dieFor(seed, 'rooms');
  const plan = oneOf(PLANS[length], die);
  const level = Math.max(1, Math.round(sum(party.map((hero) => hero.level)) / party.length));
  const pay = PAY[difficulty] * party.length * level;
  const trapDice = Math.ceil((2 + level / 2) * Math.min(1, 1.5 * strength.foes));
  const stakes: Stakes = { level, purse: 6 * pay, trapDice };
  const budget = (strength.foes * fairDungeonExp(level, party.length)) / 8;

  const unused: Record<Role, Setting[]> = {
    entrance: shuffled(theme.entrances, die),
    hall: shuffled(theme.halls, die),
    passage: shuffled(theme.passages, die),
    refuge: shuffled(theme.refuges, die),
    vault: shuffled(theme.vaults, die),
    lair: [story.lair],
  };
  const settings = plan.rooms.flatMap((role) => unused[role].splice(0, 1));
  const exits = plan.exits.map(
    ([from, to, way], at): Exit => ({
      id: `exit-${at}`,
      from: `room-${from}`,
      to: `room-${to}`,
      kind: way || die(3) > 1 || plan.rooms[from] === 'passage' ? 'door' : 'gap',
      ...(way && { [way]: true }),
    }),
  );
  const locked = exits.find((exit) => exit.locked);
  const placesOf = (...roles: Role[]): number[] => plan.rooms.flatMap((role, at) => (roles.includes(role) ? at : []));
  const chestAt = placesOf('vault')[0] ?? oneOf(placesOf('hall', 'refuge'), die);
  const elsewhere = (...roles: Role[]): number =>
    oneOf(
      placesOf('entrance', 'hall', ...roles).filter((at) => at !== chestAt),
      die,
    );
  const [clueAt, cacheAt] = [elsewhere('refuge'), elsewhere('passage')];

  function foesIn(role: Role, text: string, at: number): Entrant[] {
    const its = dieFor(seed, `foes ${at}`);
    const share = (budget * (7 + its(6))) / 10;
    const many = clamp((party.length * (3 + its(5))) / 6, 1, 5);
    const [boss] = role === 'lair' ? bossOf(book, story, level, 1.5 * budget * strength.boss, strength) : [];
    const isWild = (boss ? story.escort : text).includes('{beasts}');
    const kinds = entrantsOf(book, isWild ? theme.beasts : theme.folk);
    if (boss) return [boss, ...groupOf(kinds, 0.6 * share, Math.min(many, 2), its)];
    if (!text.includes('{')) return [];
    const group = groupOf(kinds, role === 'entrance' ? 0.8 * share : share, many, its);
    return group.length > 0 ? group : stragglerOf(kinds, share);
  }

  const rooms = settings.map(([name, , text, more, sprung, disarmed], at): Room => {
    const [id, role = 'hall'] = [`room-${at}`, plan.rooms[at]];
    const foes = foesIn(role, text, at).map((foe, place) => ({ ...foe, id: `${id}-foe-${place}` }));
    const foeIds = foes.map((foe) => foe.id);
    const onward = exits.filter(({ from }) => from === id);
    const sentences: string[] = [];
    const features: Feature[] = [];
    const add = (feature?: Feature, sentence?: string): void => {
      if (feature) features.push(feature);
      if (sentence) sentences.push(sentence);
    };
    if (typeof more === 'object') add(ventureOf(`${id}-try`, more, stakes, foeIds));
    else if (more && sprung && disarmed) add(trapOf('trap', [more, sprung, disarmed], onward[0]?.id ?? '', stakes));
    else if (more) add(restOf(more, stakes));
    if (role === 'hall' && !plan.rooms.includes('refuge')) add(restOf(theme.shortRest, stakes));
    if (at === clueAt) add(clueOf(story), story.clue[1]);
    if (at === cacheAt) add(cacheOf(oneOf(theme.caches, die), stakes));
    if (at === chestAt) {
      const prize = prizeFor(book, party, level, dieFor(seed, 'prize'));
      add(
        chestOf(theme, prize, (role === 'vault' ? 5 : 2) * stakes.purse),
        `${theme.chest} ${oneOf(CHEST_PLACES, die)}.`,
      );
      if (role === 'vault' || !plan.rooms.includes('passage'))
        add(trapOf('chest-trap', oneOf(CHEST_TRAPS, die), 'chest', stakes));
    }
    if (locked && at === plan.key) add(keyOf(theme, locked.id), theme.key[1]);
    if (locked?.from === id) add(lockOf(locked.id), theme.door);
    if (onward.some(({ secret }) => secret)) add(undefined, theme.hint);
    if (onward.some(({ to, secret }) => !secret && to === `room-${length - 1}`)) add(undefined, story.sign);
    if (role === 'lair')
      add(trickOf(story, foeIds[0] ?? ''), foes.length > 1 ? withFoesNamed(story.escort, foes.slice(1)) : undefined);
    const dark = typeof more === 'object' && more[1] === 'light';
    if (dark && sentences.length > 0) sentences.unshift(IN_THE_DARK);
    const hasHint = role === 'passage' || onward.some(({ secret }) => secret);
    return {
      id,
      name,
      readAloud: [withFoesNamed(text, foes), ...sentences].join(' '),
      notes: '',
      foes,
      features,
      ...(dark && { dark }),
      ...(hasHint && { search: 2 }),
    };
  });

  // The ending makes the EXP up to what a dungeon of this length should pay.
  const due = PAY[difficulty] * fairDungeonExp(level, party.length, length);
  const exp = Math.max(due / 10, due - sum(rooms.flatMap(({ foes }) => foes.map(({ kind }) => kind.exp))));
  const gold = 10 * length * pay;
  rooms.at(-1)?.features.push(
    ...story.endings.map(
      ([name], at): Feature => ({
        id: `choice-${at}`,
        name,
        kind: 'choice',
        when: 'calm',
        success: { treasure: at === 0 ? hoard(gold, [], exp) : hoard(1.5 * gold, [], exp / 2), ending: `ending-${at}` },
      }),
    ),
  );
  const endings = [
    ...story.endings.map(([, name, text], at) => ({ id: `ending-${at}`, name, text })),
    { id: 'lost', name: 'The party has fallen', text: story.lost, lost: true },
  ];
  return {
    adventure: {
      name: story.title,
      readAloud: `${story.rumor} ${story.offer}`,
      goal: story.goal,
      rooms,
      exits,
      endings,
    },
    shapes: settings.map(([, shape]) => shape),
  };
}
