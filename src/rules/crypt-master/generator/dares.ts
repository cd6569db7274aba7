// Each room's fight offers a dare: a prize for a known price, which can be taken only while the fight lasts.

import { counted } from '../../basics';
import { feature } from '../adventure/writing';
import type { Entrant, Feature, Outcome } from '../model';
import type { Scale } from './features';
import { hoard, type Prize } from './treasure';

interface Terms extends Scale {
  /** Who would answer a bell, and who a challenge. */
  band: Entrant[];
  champion: Entrant;
  prize: Prize;
}

type Dare = [name: string, seen: string, stakes: string, success: Outcome];

/** Every other one brings foes. */
const DARES: ((terms: Terms) => Dare)[] = [
  ({ purse, band }) => [
    'Cut down the strongbox',
    'A strongbox is being winched up through the roof, and its rope is tied to a bell.',
    `about ${10 * Math.round(0.8 * purse)} GP. The bell brings ${counted(band.length, 'more foe')}, which may strike at once, with up to ${counted(Math.max(...band.map(({ kind }) => kind.stats.ATT)), 'die', 'dice')}.`,
    { text: 'The box bursts, and the bell rings and rings.', treasure: hoard(8 * purse), wanderers: band },
  ],
  () => [
    'Bleed on the black stone',
    'A black stone in the floor glows for as long as there is fighting.',
    'a fury. Whoever does it has ATT +1 and DEF −1 for 30 turns.',
    {
      text: 'The stone drinks, and you stop caring about your guard.',
      steps: [{ do: 'effect', part: 'Fury', modifiers: { ATT: 1, DEF: -1 }, turns: '30' }],
    },
  ],
  ({ champion, champion: { kind } }) => [
    'Call out their champion',
    'Something larger watches from a ledge, and will slip away unless it is challenged.',
    `it joins the fight, with ${kind.stats.HP} HP in two stages, ${kind.stats.ATT} attack dice and a wild swing each turn, which gains a die in the second stage. It may strike before you do. It is worth ${kind.exp} EXP and ${kind.gold} GP.`,
    { text: 'It drops from the ledge, roaring.', wanderers: [champion] },
  ],
  ({ prize, purse }) => [
    'Reach in among the scorpions',
    'A stone lid is grinding shut over a niche, where something gleams among scorpions.',
    `about ${10 * Math.round(0.3 * purse)} GP and ${prize.label}. Whoever reaches in is poisoned, and takes 1 damage a turn until a check of CON − 2 ends that.`,
    {
      text: 'You get your hand out before the lid closes, but the scorpions are quicker.',
      treasure: hoard(3 * purse, [prize.item]),
      steps: [{ do: 'afflict', ailment: 'poison' }],
    },
  ],
];

/** The feature, and the sentence that puts it in its room. */
export function dareOf(id: string, nth: number, terms: Terms): [Feature, string] {
  const [name, seen, stakes, success] = (DARES[nth % DARES.length] as (terms: Terms) => Dare)(terms);
  return [
    feature('choice', id, name, { when: 'fight', stakes: `For an action, before this fight ends: ${stakes}`, success }),
    `${seen} (In the fight, see Try.)`,
  ];
}
