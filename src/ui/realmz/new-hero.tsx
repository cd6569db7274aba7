// What is typed lives at module level, so it survives leaving the screen.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { go } from '../../app/browser/routes';
import { switchHero } from '../../app/hero-in-hand';
import { newId } from '../../app/random';
import { totalOf } from '../../rules/parts';
import { attackRate } from '../../rules/realmz/data/castes';
import { armorParts, damageParts, pointsLeft, toHitParts } from '../../rules/realmz/figures';
import { RANGES } from '../../rules/realmz/hero';
import { newHero, PLANNED, type Plan } from '../../rules/realmz/sheet';
import { LABELS } from '../../rules/realmz/vocabulary';
import { figure, grouped, signed } from '../../rules/wording';
import { Field, Fields, Form, inputsFor, nameInput, numberInput, readAll } from '../kit/forms/fields';
import { suggestName } from '../kit/heroes/names';
import { act, phone } from '../phone';
import { type Origin, OriginRadios } from './origin';

const presetOf = (key: (typeof PLANNED)[number]): number => (key === 'level' ? 1 : 12);

const FIRST_ORIGIN: Origin = { caste: 'Fighter', race: 'Human' };
const origin = signal(FIRST_ORIGIN);
const name = nameInput(suggestName());
const figures = inputsFor(PLANNED, (key) => numberInput(LABELS[key], presetOf(key), RANGES[key]));

let creating = false;

async function create(): Promise<void> {
  const values = readAll({ name, ...figures });
  if (!values || creating) return;
  creating = true;
  const actor = newId();
  if (await act({ on: 'realmz', actor, type: 'create', plan: { ...values, ...origin.value } })) {
    switchHero(phone, actor);
    go('play');
    name.text.value = suggestName();
    origin.value = FIRST_ORIGIN;
    for (const key of PLANNED) figures[key].text.value = String(presetOf(key));
  }
  creating = false;
}

function Preview(): VNode {
  const typed = PLANNED.map((key) => {
    const reading = figures[key].read(figures[key].text.value);
    return [key, reading.ok ? reading.value : presetOf(key)];
  });
  const hero = newHero({ ...Object.fromEntries(typed), ...origin.value } as Plan);
  const derived = {
    'To hit': `${signed(totalOf(toHitParts(hero)))}%`,
    Damage: signed(totalOf(damageParts(hero))),
    Armor: figure(totalOf(armorParts(hero))),
    Attacks: attackRate(hero.caste, hero.level),
    'Spell pts': grouped(pointsLeft(hero)),
  };
  return (
    <section class="card stack tight preview" aria-label="Preview">
      <h2>
        {hero.race} {hero.caste}
      </h2>
      <dl>
        {Object.entries(derived).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export const NewRealmzHero = (): VNode => (
  <Form submit="Create hero" onSubmit={create}>
    <div class="columns new-hero">
      <div class="stack">
        <Field of={name} />
        <OriginRadios origin={origin} />
      </div>
      <div class="stack">
        <Fields of={figures} />
        <Preview />
      </div>
    </div>
    <a class="button outline" href="#/new">
      Crypt Master hero
    </a>
  </Form>
);
