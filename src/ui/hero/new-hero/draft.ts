// The parts that New hero and Copy my sheet share. What is typed lives here, and survives leaving the screen and a reload.

import { signal } from '@preact/signals';
import { go, heroIsForTable, pendingJoin } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { newId } from '../../../app/random';
import { forgetUnfinished } from '../../../app/saving/local-values';
import { type HeroOrigin, type Paper, RANGES } from '../../../rules/crypt-master/model';
import { nameField, numberField } from '../../kit/forms/editor';
import { createForm, useKept } from '../../kit/forms/form';
import { suggestName } from '../../kit/heroes/names';
import { act, book, phone } from '../../phone';

export const origin = signal<HeroOrigin>({ class: 'barbarian', race: 'human' });
const suggested = signal(suggestName());

export const basics = createForm(
  { name: nameField, level: numberField('Level', RANGES.level), gold: numberField('Starting gold', RANGES.purse) },
  () => ({ name: suggested.value, level: 1 }),
);

const FORM = 'new';

export const useKeptBasics = (): void =>
  useKept(
    FORM,
    () => ({ name: suggested.value, ...basics.typed.value, ...origin.value, alignment: origin.value.alignment ?? '' }),
    (typed) => {
      basics.typed.value = typed;
      const { class: classId = '', race = '' } = typed;
      const heroClass = book.peek().classes.get(classId);
      const alignment = heroClass?.alignments.find((each) => each === typed.alignment);
      if (heroClass && book.peek().races.has(race)) origin.value = { class: classId, race, alignment };
    },
  );

let creating = false;

export async function create(paper?: Paper): Promise<boolean> {
  const values = basics.read();
  if (!values || creating) return false;
  creating = true;
  const id = newId();
  const [plan, joinsFight] = [{ ...values, ...origin.value }, heroIsForTable.value];
  const done = await act({ on: 'creature', actor: id, type: 'create', plan, paper, joinsFight });
  if (done) {
    switchHero(phone, id);
    go(joinsFight ? 'table' : pendingJoin.value || 'play');
    suggested.value = suggestName();
    basics.typed.value = {};
    forgetUnfinished(phone, FORM);
  }
  creating = false;
  return done;
}
