import { figure, listed } from '../../wording';
import { allFoes } from '../book/all-foes';
import { allSpells } from '../book/all-spells';
import type { Book } from '../book/rulebook';
import type { Entrant } from '../model/encounter';
import { ATTRIBUTES } from '../model/vocabulary';
import { costText } from '../queries/spell-costs';
import { foeText } from './card-text';
import { sentences } from './power-text';

/** All that a GM needs to play a prepared foe from paper. */
export function entrantText(book: Book, { kindId, kind: copy, own, name, boss, lurking }: Entrant): string {
  const kind = allFoes(book).get(kindId) ?? copy;
  const { magic, type, weapon, flies, exp, gold } = kind;
  const stats = { ...kind.stats, ...own };
  const figures = (['HP', 'Mana', 'ATT', 'DEF', 'Move', ...ATTRIBUTES] as const).flatMap((stat) =>
    stat === 'Mana' && !stats.Mana ? [] : `${stat} ${figure(stats[stat])}`,
  );
  const spells = [...allSpells(book).values()].flatMap((spell) =>
    magic?.school === spell.school && spell.level <= magic.upTo ? `${spell.name} (${costText(spell.cost)})` : [],
  );
  const facts = [
    name && kind.name,
    boss && 'boss',
    type,
    weapon,
    flies && 'flies',
    ...figures,
    `${exp} EXP`,
    `${gold} GP`,
  ];
  return sentences([
    facts.filter(Boolean).join(', '),
    foeText({ ...kind, lurks: lurking ?? kind.lurks }),
    spells.length > 0 && `spells: ${listed(spells)}`,
  ]);
}
