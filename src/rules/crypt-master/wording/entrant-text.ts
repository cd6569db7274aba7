import { figure, listed } from '../../basics';
import { allSpells, type Book, kindOf } from '../book';
import { ATTRIBUTES, type Entrant } from '../model';
import { costText, endsOf } from '../queries';
import { foeText } from './card-text';
import { sentences } from './power-text';

/** All that a GM needs to play a prepared foe from paper. */
export function entrantText(book: Book, entrant: Entrant): string {
  const [kind, { own, name, boss, lurking }] = [kindOf(book, entrant), entrant];
  const { magic, type, weapon, flies, exp, gold, stages } = kind;
  const stats = { ...kind.stats, ...own };
  const figures = (['HP', 'Mana', 'ATT', 'DEF', 'Move', ...ATTRIBUTES] as const).flatMap((stat) =>
    stat === 'Mana' && !stats.Mana ? [] : `${stat} ${figure(stats[stat])}`,
  );
  const spells = [...allSpells(book).values()].flatMap((spell) =>
    magic?.school === spell.school && spell.level <= magic.upTo ? `${spell.name} (${costText(spell.cost)})` : [],
  );
  const traits = [name && kind.name, boss && 'boss', type, weapon, flies && 'flies'].filter(Boolean);
  const ends = endsOf(stats.HP, stages).slice(0, -1);
  return sentences([
    [...traits, ...figures, `${exp} EXP`, `${gold} GP`].join(', '),
    foeText({ ...kind, lurks: lurking ?? kind.lurks }),
    ...ends.map((end, index) =>
      [`stage ${index + 2} begins at ${end} damage`, stages?.[index]].filter(Boolean).join(': '),
    ),
    spells.length > 0 && `spells: ${listed(spells)}`,
  ]);
}
