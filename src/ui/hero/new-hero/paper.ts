// What is typed in Copy my sheet. It outlives the screen and a reload.

import { signal } from '@preact/signals';
import { forgetUnfinished } from '../../../app/saving/unfinished-forms';
import { type Hero, RANGES, rangeOfStat, STATS, type Stat } from '../../../rules/crypt-master/model';
import { newHero, ownStat, readPaperFigure } from '../../../rules/crypt-master/queries';
import { type Editor, field, numberField } from '../../kit/forms/editor';
import { fieldsFor, optionalNumber } from '../../kit/forms/field-kinds';
import { createForm } from '../../kit/forms/form';
import { useKept } from '../../kit/forms/use-form';
import { book, phone } from '../../phone';
import { origin } from './draft';

const PAPER_FORM = 'new/paper';

export const printedHero = (): Hero => newHero(book.value, { ...origin.value, name: '', level: 1, gold: 0 });

const figureField = (stat: Stat): Editor<number> =>
  field(stat, (text) => readPaperFigure(book.value, printedHero(), stat, text), { range: rangeOfStat(stat) });

/** Until one is typed over, the figures are the book's for the class and race. */
export const paper = createForm(
  {
    ...fieldsFor(STATS, figureField),
    damage: numberField('Damage taken', RANGES.pool),
    manaLeft: optionalNumber('Mana left (blank: all)', RANGES.pool),
    EXP: numberField('EXP', RANGES.purse),
  },
  () => Object.fromEntries(STATS.map((stat) => [stat, ownStat(book.value, printedHero(), stat)])),
);

export const kit = signal(false);

export const useKeptPaper = (): void =>
  useKept(
    PAPER_FORM,
    () => ({ ...paper.typed.value, kit: String(kit.value) }),
    (typed) => {
      paper.typed.value = typed;
      kit.value = typed.kit === 'true';
    },
  );

export function clearPaper(): void {
  paper.typed.value = {};
  kit.value = false;
  forgetUnfinished(phone, PAPER_FORM);
}
