// What is typed in Copy my sheet. It outlives the screen and a reload.

import { signal } from '@preact/signals';
import { forgetUnfinished, unfinished } from '../../../app/saving/unfinished-forms';
import type { Hero } from '../../../rules/crypt-master/model/creature';
import { RANGES, rangeOfStat, STATS } from '../../../rules/crypt-master/model/vocabulary';
import { newHero } from '../../../rules/crypt-master/queries/new-hero';
import { readPaperFigure } from '../../../rules/crypt-master/queries/paper-figures';
import { inputsFor, numberInput, optionalInput } from '../../kit/forms/fields';
import { book, phone } from '../../phone';
import { basics, origin } from './draft';

export const PAPER_FORM = 'new/paper';

export const printedHero = (): Hero => newHero(book.value, { ...origin.value, name: '', level: 1, gold: 0 });

export const figures = inputsFor(STATS, (stat) => ({
  ...numberInput(stat, 0, rangeOfStat(stat)),
  read: (text) => readPaperFigure(book.value, printedHero(), stat, text),
}));

export const counts = {
  damage: numberInput('Damage taken', 0, RANGES.pool),
  manaLeft: optionalInput('Mana left (blank: all)', undefined, RANGES.pool),
  EXP: numberInput('EXP', 0, RANGES.purse),
};

export const kit = signal(false);

export const paperInputs = { ...basics, ...figures, ...counts };

/** A figure that only follows the book is left out, so that it goes on following. */
export function typedOnPaper(): Record<string, string> {
  const texts = Object.entries(paperInputs).flatMap(([key, { text, edited }]) => {
    const typed = text.value;
    return edited || !(key in figures) ? [[key, typed]] : [];
  });
  const { class: classId, race, alignment = '' } = origin.value;
  return { ...Object.fromEntries(texts), class: classId, race, alignment, kit: String(kit.value) };
}

let restored = false;

/** Only once, because New hero shares the name and class, and may have changed them since. */
export function restorePaper(): void {
  const typed = restored ? undefined : unfinished(phone, PAPER_FORM)?.typed;
  restored = true;
  if (!typed) return;
  for (const [key, input] of Object.entries(paperInputs)) {
    input.text.value = typed[key] ?? input.text.peek();
    input.edited = key in typed;
  }
  kit.value = typed.kit === 'true';
  const { class: classId = '', race = '' } = typed;
  const heroClass = book.peek().classes.get(classId);
  const alignment = heroClass?.alignments.find((each) => each === typed.alignment);
  if (heroClass && book.peek().races.has(race)) origin.value = { class: classId, race, alignment };
}

export function clearPaper(): void {
  for (const figure of Object.values(figures)) figure.edited = false;
  counts.damage.text.value = '0';
  counts.manaLeft.text.value = '';
  counts.EXP.text.value = '0';
  kit.value = false;
  forgetUnfinished(phone, PAPER_FORM);
}
