import type { VNode } from 'preact';
import { book } from '../../app/heroes';
import { newHero } from '../../rules/crypt-master/figures/new-hero';
import { ownStat } from '../../rules/crypt-master/figures/stats';
import { RANGES, rangeOfStat, STATS } from '../../rules/crypt-master/model/vocabulary';
import { Field, Fields, Form, inputsFor, numberInput, readAll } from '../controls/fields';
import { basics, create, OriginRadios, origin } from './draft';

const figures = inputsFor(STATS, (stat) => numberInput(stat, 0, rangeOfStat(stat)));
const EXP = numberInput('EXP', 0, RANGES.purse);
const suggested = new Map<string, string>();

/** Fills in the book's figures for the chosen class and race, except where the player has typed another. */
function suggest(): void {
  const hero = newHero(book.value, { ...origin.value, name: '', level: 1, gold: 0 });
  for (const stat of STATS) {
    const { text } = figures[stat];
    if (suggested.has(stat) && suggested.get(stat) !== text.peek()) continue;
    text.value = String(ownStat(book.value, hero, stat));
    suggested.set(stat, text.peek());
  }
}

export function CopySheet(): VNode {
  suggest();
  const submit = async (): Promise<void> => {
    const paper = readAll({ ...figures, EXP });
    if (!paper || !(await create(paper))) return;
    suggested.clear();
    EXP.text.value = '0';
  };
  return (
    <Form submit="Create hero" onSubmit={submit}>
      <Field of={basics.name} />
      <OriginRadios value={origin.value} onChange={(value) => (origin.value = value)} />
      <p class="muted">
        Type the figures as they stand on paper: the race is already in them. For ATT and DEF, take the number left of
        the slash. Leave out what armor and amulets change, because gear adds itself.
      </p>
      <Fields of={{ ...figures, level: basics.level, EXP, gold: basics.gold }} />
    </Form>
  );
}
