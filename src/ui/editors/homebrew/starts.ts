// What a new homebrew entry can start from.

import { allFoes, allSpells, type Book, onOffer } from '../../../rules/crypt-master/book';
import type { Homebrew, Power } from '../../../rules/crypt-master/model';
import { diceOf, rangeOf } from '../../../rules/dice/notation';

const unnamed = { name: '', text: '' };
const forSale = { ...unnamed, price: 100, shop: 'Armory' } as const;

const stats = { HP: 1, Mana: 0, STR: 5, CON: 5, DEX: 5, INT: 5, AGI: 5, CHA: 5, ATT: 2, DEF: 2, Move: 0 };
const bolt: Power = { target: 'foe', steps: [{ do: 'damage', amount: '1d6' }] };
export const BLANKS = {
  foe: { shelf: 'foe', entry: { ...unnamed, level: 1, exp: 10, gold: '1d6', stats } },
  weapon: {
    shelf: 'item',
    entry: { ...forSale, slot: 'weapon', grade: 'A', modifiers: { ATT: 2 }, reach: ['adjacent'] },
  },
  armor: { shelf: 'item', entry: { ...forSale, slot: 'body', grade: 'A', modifiers: { DEF: 1 } } },
  item: { shelf: 'item', entry: forSale },
  effect: { shelf: 'effect', entry: { name: '', turns: 2 } },
  spell: { shelf: 'spell', entry: { ...unnamed, school: 'Thaumaturgical', level: 1, cost: 2, ...bolt } },
} satisfies Record<string, Homebrew>;
export type Sort = keyof typeof BLANKS;

export function sortOf(body: Homebrew): Sort {
  if (body.shelf !== 'item') return body.shelf;
  return body.entry.slot === 'weapon' ? 'weapon' : body.entry.slot ? 'armor' : 'item';
}

/** The printed effects are those that spells leave, one for each part; a rolled duration starts at its longest. */
const effectsIn = (book: Book): Homebrew[] =>
  onOffer(allSpells(book)).flatMap(([, spell]) =>
    spell.steps.flatMap((step): Homebrew[] => {
      if (step.do !== 'effect' || spell.target === 'self') return [];
      const { modifiers, condition, aura, moves, note, part } = step;
      const name = part ? `${spell.name} (${part})` : spell.name;
      const turns = step.turns ? rangeOf(diceOf(step.turns))[1] : undefined;
      return [{ shelf: 'effect', entry: { name, modifiers, condition, aura, moves, note, turns } }];
    }),
  );

export function copiesFor(book: Book, sort: Sort): Homebrew[] {
  const all: Homebrew[] = [
    ...onOffer(allFoes(book)).map(([, entry]) => ({ shelf: 'foe', entry }) as const),
    ...onOffer(book.items).map(([, entry]) => ({ shelf: 'item', entry }) as const),
    ...onOffer(allSpells(book)).map(([, entry]) => ({ shelf: 'spell', entry }) as const),
    ...onOffer(book.effects).map(([, entry]) => ({ shelf: 'effect', entry }) as const),
    ...effectsIn(book),
  ];
  return all.filter((body) => sortOf(body) === sort);
}
