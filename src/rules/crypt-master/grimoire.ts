import type { Book, Shelf } from './book';
import type { Spell } from './content';
import { spells } from './data/spells';

const lowerAttackAndDefence = (spell: Spell): Spell => ({
  ...spell,
  steps: spell.steps.map((step) =>
    step.do === 'effect' && step.modifiers?.ATT && step.modifiers.DEF
      ? { ...step, modifiers: { ATT: -step.modifiers.ATT, DEF: -step.modifiers.DEF } }
      : step,
  ),
});

const grimoires = new WeakMap<Book, Shelf<Spell>>();

/** Printed and homebrew spells, as the house rules have them. */
export function grimoireOf(book: Book): Shelf<Spell> {
  const known = grimoires.get(book);
  if (known) return known;
  const grimoire = new Map([...Object.entries(spells), ...book.homebrewSpells]);
  const blessing = grimoire.get('major-blessing');
  if (book.house.blessingLowers && blessing) grimoire.set('major-blessing', lowerAttackAndDefence(blessing));
  grimoires.set(book, grimoire);
  return grimoire;
}
