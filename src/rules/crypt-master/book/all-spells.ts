import { memoized } from '../../basics';
import { spells } from '../data/spells';
import type { Spell } from '../model';
import type { Book, Shelf } from './rulebook';

const lowerAttackAndDefence = (spell: Spell): Spell => ({
  ...spell,
  steps: spell.steps.map((step) =>
    step.do === 'effect' && step.modifiers?.ATT && step.modifiers.DEF
      ? { ...step, modifiers: { ATT: -step.modifiers.ATT, DEF: -step.modifiers.DEF } }
      : step,
  ),
});

/** Printed and homebrew spells, as the house rules have them. */
export const allSpells = memoized((book: Book): Shelf<Spell> => {
  const list = new Map([...Object.entries(spells), ...book.homebrewSpells]);
  const blessing = list.get('major-blessing');
  if (book.house.blessingLowers && blessing) list.set('major-blessing', lowerAttackAndDefence(blessing));
  return list;
});
