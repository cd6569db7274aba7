import { type Signal, useSignal } from '@preact/signals';
import { CASTES, RACES, type RealmzHero } from '../../rules/realmz/hero';
import { type Choice, Radios } from '../kit/controls';
import { FormSheet } from '../kit/forms/form-sheet';
import { act } from '../phone';
import type { HeroProps } from './figure-rows';

export type Origin = Pick<RealmzHero, 'caste' | 'race'>;

const choicesOf = <Id extends string>(ids: readonly Id[]): Choice<Id>[] => ids.map((id) => ({ id, label: id }));

export function OriginRadios({ origin }: { origin: Signal<Origin> }): VNode {
  const { caste, race } = origin.value;
  return (
    <>
      <Radios
        legend="Caste"
        width={5.25}
        choices={choicesOf(CASTES)}
        value={caste}
        onChange={(caste) => (origin.value = { caste, race })}
      />
      <Radios
        legend="Race"
        width={5.75}
        choices={choicesOf(RACES)}
        value={race}
        onChange={(race) => (origin.value = { caste, race })}
      />
    </>
  );
}

export function OriginSheet({ id, hero: { caste, race } }: HeroProps): VNode {
  const origin = useSignal({ caste, race });
  const save = (): Promise<boolean> => act({ on: 'realmz', actor: id, type: 'edit-origin', ...origin.value });
  return (
    <FormSheet title="Caste and race" submit="Save" onSubmit={save}>
      <OriginRadios origin={origin} />
      <small>Gear and spells stay. A new race brings its own adjustments, in place of any that you edited.</small>
    </FormSheet>
  );
}
