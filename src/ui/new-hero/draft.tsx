// The parts that New hero and Copy my sheet share. What is typed lives here, so it survives leaving the screen.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { go, heroIsForTable, pendingJoin } from '../../app/browser/routes';
import { switchHero } from '../../app/hero-in-hand';
import { newId, rollDie } from '../../app/random';
import type { Paper } from '../../rules/crypt-master/model/commands';
import type { HeroOrigin } from '../../rules/crypt-master/model/creature';
import { RANGES } from '../../rules/crypt-master/model/vocabulary';
import { Radios } from '../controls/choices';
import { nameInput, numberInput, readAll } from '../controls/fields';
import { heroLook } from '../look/hero-look';
import { act, book, phone, roster } from '../phone';

export const NAMES = [
  'Ilyra',
  'Brannoc',
  'Maeve',
  'Torvald',
  'Wren',
  'Osric',
  'Sable',
  'Keth',
  'Yrsa',
  'Corvin',
  'Tamsin',
  'Hale',
];
// The page that the build draws must be the same each time.
let suggestion = import.meta.env.SSR ? 0 : rollDie(NAMES.length);

/** Each call gives a different name. */
export function suggestName(): string {
  const free = NAMES.filter((name) => !roster.peek().some(({ body }) => body.name === name));
  return free[suggestion++ % free.length] ?? NAMES[suggestion % NAMES.length] ?? '';
}

export const origin = signal<HeroOrigin>({ class: 'barbarian', race: 'human' });
export const basics = {
  name: nameInput(suggestName()),
  level: numberInput('Level', 1, RANGES.level),
  gold: numberInput('Starting gold', 0, RANGES.purse),
};

export interface OriginProps {
  value: HeroOrigin;
  onChange: (value: HeroOrigin) => void;
}

export function OriginRadios({ value, onChange }: OriginProps): VNode {
  const classes = [...book.value.classes].flatMap(([id, { name, fee }]) =>
    fee ? [] : [{ id, label: name, look: heroLook({ class: id }) }],
  );
  const races = [...book.value.races].map(([id, { name }]) => ({ id, label: name }));
  return (
    <>
      <Radios
        legend="Class"
        quiet
        width={4.125}
        choices={classes}
        value={value.class}
        onChange={(id) =>
          onChange({
            ...value,
            class: id,
            alignment: book.value.classes.get(id)?.alignments.find((each) => each === value.alignment),
          })
        }
      />
      <Radios
        legend="Race"
        quiet
        width={4.25}
        choices={races}
        value={value.race}
        onChange={(id) => onChange({ ...value, race: id })}
      />
    </>
  );
}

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
