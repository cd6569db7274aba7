import { type Signal, useSignal } from '@preact/signals';
import { CASTES, RACES, type RealmzHero } from '../../rules/realmz/hero';
import { Button, type Choice, closing, Radios, Sheet } from '../kit/controls';
import { act } from '../phone';
import type { HeroProps } from './hero-props';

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
  const save = (
    <Button
      text="Save"
      class="primary"
      onClick={closing(() => act({ on: 'realmz', actor: id, type: 'edit-origin', ...origin.value }))}
    />
  );
  return (
    <Sheet title="Caste and race" closeLabel="Cancel" actions={save}>
      <OriginRadios origin={origin} />
      <small>Gear and spells stay. A new race brings its own adjustments, in place of any that you edited.</small>
    </Sheet>
  );
}
