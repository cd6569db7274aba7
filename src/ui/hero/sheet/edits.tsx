import { useState } from 'preact/hooks';
import { COUNTERS, type Counter } from '../../../rules/crypt-master/commands/changes/sheet';
import type { HeroOrigin } from '../../../rules/crypt-master/model';
import { heroOf } from '../../../rules/crypt-master/scene/scene';
import { numberField } from '../../kit/forms/editor';
import { FormSheet } from '../../kit/forms/form-sheet';
import { AlignmentRadios, OriginRadios } from '../../kit/heroes/origin-radios';
import { act, doing, scene } from '../../phone';

export function CounterSheet({ id, counter }: { id: string; counter: Counter }): VNode {
  const { label, range } = COUNTERS[counter];
  return (
    <FormSheet
      title={`Edit ${label}`}
      submit="Save"
      fields={{ value: numberField(label, range) }}
      start={{ value: heroOf(scene.value, id)[counter] }}
      onSubmit={({ value }) => act({ on: 'creature', actor: id, type: 'edit-counter', counter, value })}
    />
  );
}

export function OriginSheet({ id }: { id: string }): VNode {
  const hero = heroOf(scene.value, id);
  const [origin, setOrigin] = useState<HeroOrigin>({ class: hero.class, race: hero.race, alignment: hero.alignment });
  return (
    <FormSheet title="Edit class and race" submit="Save" onSubmit={doing(id, { type: 'edit-origin', origin })}>
      <small>Gear, gold and edits stay. A new class starts from its printed mana.</small>
      <OriginRadios value={origin} onChange={setOrigin} />
      <AlignmentRadios value={origin} onChange={setOrigin} />
    </FormSheet>
  );
}
