import { found } from '../adventure/writing';
import type { Die } from '../danger/seeded-dice';
import type { Feature, Outcome } from '../model/adventure';
import type { Step } from '../model/content';
import type { Carried } from '../model/creature';
import type { Gain, Harm, Story, Theme, Venture } from './theme';
import { oneOf } from './themes';
import { hoard, potionFor } from './treasure';

// What there is to try in a made dungeon.

/** What a dungeon's harms and rewards are measured by. `purse` is the gold in a small find. */
export interface Stakes {
  level: number;
  purse: number;
  trapDice: number;
}

const lasting = (stat: 'ATT' | 'DEF'): Outcome => ({ steps: [{ do: 'effect', modifiers: { [stat]: 1 }, turns: '6' }] });

const gainsOf = ({ level, purse }: Stakes, foes: string[]): Record<Gain, Outcome> => ({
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

const harmOf = (harm: Harm, level: number): Step =>
  harm === 'poison'
    ? { do: 'afflict', ailment: 'poison' }
    : { do: 'damage', amount: String(Math.ceil(level / 3)), undefendable: true };

const TIMES: Partial<Record<Gain, Feature['when']>> = { delay: 'fight', yield: 'last-foe' };

export function ventureOf(id: string, venture: Venture, stakes: Stakes, foes: string[]): Feature {
  const [name, gain, text, attribute, failure, harm] = venture;
  const success = { text, ...gainsOf(stakes, foes)[gain] };
  if (!attribute) return { id, name, kind: 'lever', success };
  return {
    id,
    name,
    kind: 'choice',
    when: TIMES[gain] ?? 'calm',
    check: { attribute, modifier: 1 },
    once: true,
    success,
    failure: { text: failure, steps: harm && [harmOf(harm, stakes.level)] },
  };
}

export const trapOf = (
  id: string,
  name: string,
  text: string,
  guards: string,
  { level, trapDice }: Stakes,
): Feature => ({
  id,
  name,
  kind: 'trap',
  hidden: 'search',
  task: { id: 'trap', modifier: 1 },
  guards,
  save: { attribute: 'AGI' },
  success: { text: 'It is made safe.', treasure: hoard(0, [], 10 * level) },
  failure: { text, steps: [{ do: 'blast', dice: trapDice }] },
});

export const CHEST_TRAPS: [name: string, sprung: string][] = [
  ['The blade in the lid', 'A blade flicks out from under the lid.'],
  ['The wire on the hinge', 'A wire twangs, and a bolt comes out of the wall.'],
  ['The glass bead in the lock', 'Something cracks in the lock, and spits fire.'],
];

export const chestOf = ({ chest }: Theme, prize: { item: Carried; text: string }, gold: number): Feature => ({
  id: 'chest',
  name: chest,
  kind: 'chest',
  when: 'calm',
  task: { id: 'lock', modifier: 2 },
  success: { text: `The lock gives. ${prize.text}`, treasure: hoard(gold, [prize.item]) },
});

export const cacheOf = ({ caches }: Theme, { level, purse }: Stakes, die: Die): Feature => ({
  id: 'cache',
  name: oneOf(caches, die),
  kind: 'chest',
  hidden: 'search',
  when: 'calm',
  success: { text: 'Whoever hid this is not coming back for it.', treasure: hoard(purse, [], 10 * level) },
});

export const restOf = (text: string, { level }: Stakes): Feature => ({
  id: 'rest',
  name: 'Rest here',
  kind: 'choice',
  when: 'calm',
  success: { text, rest: { heal: 1 + 2 * level } },
});

export const keyOf = ({ key: [name] }: Theme, exit: string): Feature => ({
  id: 'key',
  name,
  kind: 'chest',
  when: 'calm',
  success: { text: 'You take the key. No door here is locked to you now.', opens: [exit] },
});

export const lockOf = (exit: string): Feature => ({
  id: 'lock',
  name: 'The locked door',
  kind: 'lock',
  when: 'calm',
  task: { id: 'lock', modifier: -1 },
  once: true,
  success: { text: 'The lock turns. Who needs a key?', opens: [exit] },
  failure: { text: 'This lock will not be picked. Its key must be in another room.' },
});

export const clueOf = ({ clue: [name, text] }: Story): Feature => ({
  id: 'clue',
  name,
  kind: 'choice',
  when: 'calm',
  success: { text, reveals: ['trick'] },
});

export const trickOf = ({ trick: [name, text] }: Story, boss: string): Feature => ({
  id: 'trick',
  name,
  kind: 'choice',
  hidden: 'reveal',
  when: 'fight',
  success: { text, delays: [boss] },
});
