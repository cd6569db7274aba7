// The parts that New hero and Copy my sheet share. What is typed lives here, so it survives leaving the screen.

import { signal } from '@preact/signals';
import { go, heroIsForTable, pendingJoin } from '../../../app/browser/routes';
import { switchHero } from '../../../app/hero-in-hand';
import { newId } from '../../../app/random';
import type { Paper } from '../../../rules/crypt-master/model/commands';
import type { HeroOrigin } from '../../../rules/crypt-master/model/creature';
import { RANGES } from '../../../rules/crypt-master/model/vocabulary';
import { nameInput, numberInput, readAll } from '../../kit/forms/fields';
import { suggestName } from '../../kit/heroes/names';
import { act, phone } from '../../phone';

export const origin = signal<HeroOrigin>({ class: 'barbarian', race: 'human' });
export const basics = {
  name: nameInput(suggestName()),
  level: numberInput('Level', 1, RANGES.level),
  gold: numberInput('Starting gold', 0, RANGES.purse),
};

let creating = false;

export async function create(paper?: Paper): Promise<boolean> {
  const values = readAll(basics);
  if (!values || creating) return false;
  creating = true;
  const id = newId();
  const [plan, joinsFight] = [{ ...values, ...origin.value }, heroIsForTable.value];
  const done = await act({ on: 'creature', actor: id, type: 'create', plan, paper, joinsFight });
  if (done) {
    switchHero(phone, id);
    go(joinsFight ? 'table' : pendingJoin.value || 'play');
    basics.name.text.value = suggestName();
    basics.level.text.value = '1';
    basics.gold.text.value = '0';
  }
  creating = false;
  return done;
}
