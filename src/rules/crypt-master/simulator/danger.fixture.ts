import { allFoes } from '../book/all-foes';
import { withCarried, withEquipped } from '../scene/carrying';
import { withSuggestedGains } from '../scene/class-and-gear';
import { BOOK } from '../scene.fixture';
import { estimates } from './danger';
import { sampleParty } from './party';

export const entrants = (...kindIds) => kindIds.map((kindId) => ({ kindId, kind: allFoes(BOOK).get(kindId) }));

/** The settled estimate, or the first that has played `fights`. */
export function dangerOf(party, against, { fights = Infinity, seed = 1, book = BOOK } = {}) {
  for (const danger of estimates({ book, party, foes: against }, seed))
    if (danger.settled || danger.fights >= fights) return danger;
}

/** Three unlike parties, on which the suggested levels and our foes are balanced. */
export const PARTIES = [
  ['knight', 'thief', 'cleric', 'wizard'],
  ['barbarian', 'paladin', 'ranger', 'bard'],
  ['mage-warrior', 'assassin', 'barbarian', 'cleric'],
];

/** What a hero of each grade has bought or found by level 2, then by level 3, and so on. */
const PURCHASES = {
  A: [
    'leather-armor',
    'healing-potion',
    'amulet-of-constitution',
    'ward',
    'potion-of-restoration',
    'amulet-of-agility',
  ],
  B: ['leather-armor', 'broadsword', 'small-helm', 'chain-mail', 'shield', 'potion-of-restoration'],
  C: ['small-helm', 'broadsword', 'chain-mail', 'shield', 'plate-mail', 'potion-of-restoration'],
};

/** The sample party at a later level, with the suggested gains and one purchase a level. */
export const seasonedParty = (book, level, classes = undefined) =>
  sampleParty(book, classes).map((hero) =>
    PURCHASES[book.classes.get(hero.class)?.grade ?? 'A'].slice(0, level - 1).reduce(
      (sofar, item) => {
        const { name = item, slot } = book.items.get(item) ?? {};
        return withEquipped(book, withCarried(sofar, { item, name, count: 1 }), item, slot !== undefined);
      },
      withSuggestedGains({ ...hero, level }),
    ),
  );
