import type { Die } from '../../dice/seeded-dice';
import { feature, found } from '../adventure/writing';
import type { Feature, Outcome, Step } from '../model';
import type { Gain, Harm, Story, Theme, Told, Trap, Venture } from './theme';
import { oneOf } from './themes';
import { hoard, type Prize, potionFor } from './treasure';

// What there is to try in a made dungeon.

/** What a dungeon's harms and rewards are measured by. `purse` is the gold in a small find. */
export interface Scale {
  level: number;
  purse: number;
  trapDice: number;
}

const lasting = (stat: 'ATT' | 'DEF', by = 1, turns = '6'): Outcome => ({
  steps: [{ do: 'effect', modifiers: { [stat]: by }, turns }],
});

const gainsOf = ({ level, purse }: Scale, foes: string[]): Record<Gain, Outcome> => ({
  gold: { treasure: hoard(2 * purse) },
  potion: { treasure: hoard(0, [potionFor(level)]) },
  remedy: { treasure: hoard(0, [found('herbal-remedy'), found('antitoxin')]) },
  ash: { treasure: hoard(0, [found('fire-ash', 2)]) },
  heal: { steps: [{ do: 'heal', amount: String(level + 2) }] },
  attack: lasting('ATT'),
  defence: lasting('DEF'),
  delay: { delays: foes },
  yield: { yields: foes },
  light: { lights: true },
});

function harmOf(harm: Harm, level: number): [Step, words: string] {
  const amount = String(Math.ceil(level / 3));
  return harm === 'poison'
    ? [{ do: 'afflict', ailment: 'poison' }, 'poisons']
    : [{ do: 'damage', amount, undefendable: true }, `does ${amount} damage`];
}

const GAINS: Record<Gain, string> = {
  gold: 'Gold.',
  potion: 'A potion.',
  remedy: 'Two cures.',
  ash: 'Two pinches of Fire Ash.',
  heal: 'It heals whoever tries.',
  attack: 'ATT +1 for 6 turns, for whoever tries.',
  defence: 'DEF +1 for 6 turns, for whoever tries.',
  delay: 'The foes all miss a turn.',
  yield: 'It gives up, for its EXP but no gold.',
  light: 'Light, for an action. In the dark, each attack has one die fewer.',
};

/** What a slip costs, and what a rest does. */
const [SLIP, LINGERING] = [1, 2].map((count) => ({ noise: count, time: count }));

const TIMES: Partial<Record<Gain, Feature['when']>> = { delay: 'fight', yield: 'last-foe' };

export function ventureOf(id: string, venture: Venture, scale: Scale, foes: string[]): Feature {
  const [[name, attribute], [gain, text]] = [venture.venture, venture.success];
  const [failure, harm] = venture.failure ?? [];
  const [step, price] = harm ? harmOf(harm, scale.level) : [];
  const success = { text, ...gainsOf(scale, foes)[gain] };
  if (!attribute) return { id, name, kind: 'choice', stakes: GAINS[gain], success };
  return feature('choice', id, name, {
    when: TIMES[gain] ?? 'calm',
    check: { attribute, modifier: 1 },
    stakes: `${GAINS[gain]} One try${price ? `, and a failure ${price}` : ''}.`,
    once: true,
    success,
    failure: { text: failure, ...(step ? { steps: [step] } : !TIMES[gain] && SLIP) },
  });
}

export const trapOf = (
  id: string,
  [name, sprung, disarmed]: Trap,
  guards: string,
  { level, trapDice }: Scale,
): Feature =>
  feature('trap', id, name, {
    hidden: 'search',
    task: { id: 'trap', modifier: 1 },
    guards,
    save: { attribute: 'AGI' },
    stakes: 'EXP, and a safe way past.',
    success: { text: disarmed, treasure: hoard(0, [], 10 * level) },
    failure: { text: sprung, steps: [{ do: 'blast', dice: trapDice }] },
  });

export const CHEST_TRAPS: Trap[] = [
  ['The blade in the lid', 'A blade flicks out from under the lid.', 'You snap the blade off at its spring.'],
  [
    'The wire on the hinge',
    'A wire twangs, and a bolt comes out of the wall.',
    'You unhook the wire, and let it go slack.',
  ],
  ['The glass bead in the lock', 'Something cracks in the lock, and spits fire.', 'You tease the bead out whole.'],
];

export const chestOf = ({ chest }: Theme, { item, label }: Prize, gold: number): Feature =>
  feature('chest', 'chest', chest, {
    when: 'calm',
    task: { id: 'lock', modifier: 2 },
    stakes: `About ${gold} GP and ${label}.`,
    success: { text: 'The lock gives.', treasure: hoard(gold, [item]) },
    failure: { text: 'The lock holds, but something inside is worth another try.', ...SLIP },
  });

export const cacheOf = (id: string, [name, text]: Told, gold: number, exp = 0): Feature =>
  feature('chest', id, name, {
    hidden: 'search',
    when: 'calm',
    stakes: 'Tap it to take the gold.',
    success: { text, treasure: hoard(gold, [], exp) },
  });

/** For a way of a fork that has no chest. */
export const kitOf = (id: string, { item, label }: Prize): Feature =>
  feature('chest', id, 'An earlier party’s kit', {
    when: 'calm',
    stakes: `${label}.`,
    success: { text: 'Its owners will not be coming back for it.', treasure: hoard(0, [item]) },
  });

export const restOf = (text: string, { level }: Scale): Feature =>
  feature('choice', 'rest', 'Rest here', {
    when: 'calm',
    stakes: `Once: all mana, and ${1 + 2 * level} hit points each.`,
    success: { text, rest: { heal: 1 + 2 * level }, ...LINGERING },
  });

/** For a party that is mostly casters, whose fights drag with no mana, and for any that has a run ahead of it after a boss. */
export const pauseOf = (id: string): Feature =>
  feature('choice', id, 'Catch your breath', {
    when: 'calm',
    stakes: 'Once here: all mana.',
    success: { text: 'You stand a while, until your hands are steady.', rest: { heal: 0 }, ...LINGERING },
  });

export const keyOf = ({ key: [name, , text] }: Theme, exit: string): Feature =>
  feature('choice', 'key', name, {
    when: 'calm',
    stakes: 'It will open a locked door.',
    success: { text, opens: [exit] },
  });

export const lockOf = (exit: string): Feature =>
  feature('lock', 'lock', 'The locked door', {
    when: 'calm',
    task: { id: 'lock', modifier: -1 },
    once: true,
    stakes: 'One try. Or look for its key.',
    success: { text: 'The lock turns. Who needs a key?', opens: [exit] },
    failure: { text: 'This lock will not be picked. It needs its key.', ...SLIP },
  });

export const clueOf = ({ boss: [boss], clue: [name, , text] }: Story): Feature =>
  feature('choice', 'clue', name, {
    when: 'calm',
    stakes: `It gives a trick to Try against ${boss.replace(/^The/, 'the')}.`,
    success: { text, reveals: ['trick'] },
  });

export function trickOf({ trick: [name, text] }: Story, foes: string[], die: Die): Feature {
  const [more, outcome] = oneOf<[string, Outcome]>(
    [
      ['the party has ATT +1 for 2 turns', lasting('ATT', 1, '2')],
      ['the party has DEF +1 for 2 turns', lasting('DEF', 1, '2')],
    ],
    die,
  );
  return feature('choice', 'trick', name, {
    hidden: 'reveal',
    when: 'fight',
    check: { attribute: oneOf(['CHA', 'INT'] as const, die), modifier: 2 },
    once: true,
    stakes: `One try, for an action: the boss misses a turn, and ${more}.`,
    success: { text, delays: foes.slice(0, 1), everyone: true, ...outcome },
  });
}
