// What is typed survives leaving the screen and a reload.

import { type Signal, signal, useSignal } from '@preact/signals';
import { go } from '../../app/browser/routes';
import { switchHero } from '../../app/hero-in-hand';
import { newId } from '../../app/random';
import { forgetUnfinished } from '../../app/saving/local-values';
import { figure, grouped, signed, totalOf } from '../../rules/basics';
import { attackRate } from '../../rules/realmz/data/castes';
import { armorParts, damageParts, pointsLeft, toHitParts } from '../../rules/realmz/figures';
import { CASTES, RACES, RANGES, type RealmzHero } from '../../rules/realmz/hero';
import { newHero, PLANNED } from '../../rules/realmz/sheet';
import { LABELS } from '../../rules/realmz/vocabulary';
import { Button, FigureList, Radios } from '../kit/controls';
import type { Typed } from '../kit/forms';
import { createForm, Field, Fields, Form, FormSheet, fieldsFor, nameField, numberField, useKept } from '../kit/forms';
import { suggestName } from '../kit/heroes/names';
import { heroLook, KIN } from '../kit/look';
import { act, actAs, phone } from '../phone';
import type { HeroProps } from './figure-tiles';

type Origin = Pick<RealmzHero, 'caste' | 'race'>;

const CASTE_CHOICES = CASTES.map((id) => ({ id, label: id, look: heroLook({ class: KIN[id] }) }));
const RACE_CHOICES = RACES.map((id) => ({ id, label: id }));

export function OriginRadios({ origin }: { origin: Signal<Origin> }): VNode {
  const { caste, race } = origin.value;
  const setCaste = (next: typeof caste): unknown => (origin.value = { caste: next, race });
  const setRace = (next: typeof race): unknown => (origin.value = { caste, race: next });
  return (
    <>
      <Radios legend="Caste" width={5.25} choices={CASTE_CHOICES} value={caste} onChange={setCaste} />
      <Radios legend="Race" width={5.75} choices={RACE_CHOICES} value={race} onChange={setRace} />
    </>
  );
}

export function OriginSheet({ id, hero: { caste, race } }: HeroProps): VNode {
  const origin = useSignal({ caste, race });
  const save = (): Promise<boolean> => actAs(id, { type: 'edit-origin', ...origin.value });
  return (
    <FormSheet title="Caste and race" submit="Save" onSubmit={save}>
      <OriginRadios origin={origin} />
      <small>Gear and spells stay. A new race brings its own adjustments, in place of any that you edited.</small>
    </FormSheet>
  );
}

const PRESETS = Object.fromEntries(PLANNED.map((key) => [key, key === 'level' ? 1 : 12]));
const FIRST_ORIGIN: Origin = { caste: 'Fighter', race: 'Human' };
const origin = signal(FIRST_ORIGIN);
const suggested = signal(suggestName());
const form = createForm(
  { name: nameField, ...fieldsFor(PLANNED, (key) => numberField(LABELS[key], RANGES[key])) },
  () => ({ ...PRESETS, name: suggested.value }),
);

const FORM = 'new/realmz';

function restore(typed: Typed): void {
  form.typed.value = typed;
  const [caste, race] = [CASTES.find((each) => each === typed.caste), RACES.find((each) => each === typed.race)];
  if (caste && race) origin.value = { caste, race };
}

let creating = false;

async function create(): Promise<void> {
  const values = form.read();
  if (!values || creating) return;
  creating = true;
  const actor = newId();
  if (await act({ on: 'realmz', actor, type: 'create', plan: { ...values, ...origin.value } })) {
    switchHero(phone, actor);
    go('play');
    suggested.value = suggestName();
    origin.value = FIRST_ORIGIN;
    form.typed.value = {};
    forgetUnfinished(phone, FORM);
  }
  creating = false;
}

function Preview(): VNode {
  const hero = newHero({ ...form.value, ...origin.value });
  const derived = {
    'To hit': `${signed(totalOf(toHitParts(hero)))}%`,
    Damage: signed(totalOf(damageParts(hero))),
    Armor: figure(totalOf(armorParts(hero))),
    Attacks: attackRate(hero.caste, hero.level),
    'Spell pts': grouped(pointsLeft(hero)),
  };
  return (
    <section class="card tinted stack tight preview" aria-label="Preview">
      <h2>
        {hero.race} {hero.caste}
      </h2>
      <FigureList of={Object.entries(derived)} />
    </section>
  );
}

export function NewRealmzHero(): VNode {
  useKept(FORM, () => ({ name: suggested.value, ...form.typed.value, ...origin.value }), restore);
  const { name, ...figures } = form.inputs;
  return (
    <Form submit="Create hero" onSubmit={create}>
      <div class="tiles new-hero">
        <div class="stack">
          <Field of={name} />
          <OriginRadios origin={origin} />
        </div>
        <div class="stack">
          <Fields of={figures} />
          <Preview />
        </div>
      </div>
      <Button text="Crypt Master hero" class="quiet" to="new" />
    </Form>
  );
}
