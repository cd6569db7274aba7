import type { VNode } from 'preact';
import { chanceText, checkChance, termsOf } from '../../rules/realmz/chances';
import { HARM, SAVES, type Save, SPECIAL_ACTIONS, type SpecialAction } from '../../rules/realmz/vocabulary';
import { Button } from '../kit/controls/button';
import { closing, present, Sheet } from '../kit/controls/sheet';
import { NumberPad, padField } from '../kit/forms/number-pad';
import { useDialogForm } from '../kit/forms/use-form';
import { act, realmzModifier } from '../phone';
import { CheckSheet } from './figure-rows';
import type { HeroProps } from './hero-props';

function SaveSheet({ id, hero, check }: HeroProps & { check: Save }): VNode {
  const [form, forget] = useDialogForm(`${check} save`, { harm: padField('Damage', HARM) });
  const against = (amount: number): (() => void) =>
    closing(() => {
      forget();
      act({ on: 'realmz', actor: id, type: 'save', check, harm: amount });
    });
  const againstDamage = (): void => {
    const values = form.read();
    if (values) against(values.harm)();
  };
  const actions = (
    <>
      <Button text="No damage" class="lit" onClick={against(0)} />
      <Button text="Roll" class="primary" onClick={againstDamage} />
    </>
  );
  return (
    <Sheet title={`${check} save`} topic="realmz/saves" closeLabel="Cancel" actions={actions} onCancel={forget}>
      <p>{chanceText(checkChance(hero, check, realmzModifier.value))} to halve it. How much damage?</p>
      <NumberPad of={form.inputs} onEnter={againstDamage} />
    </Sheet>
  );
}

export function SpecialActions(props: HeroProps): VNode {
  const { id, hero } = props;
  const button = (check: SpecialAction): VNode => {
    const isSet = termsOf(hero, check).base !== undefined;
    const tap = (): unknown =>
      isSet
        ? act({ on: 'realmz', actor: id, type: 'special', check })
        : present(<CheckSheet {...props} check={check} />);
    return (
      <button
        key={check}
        type="button"
        class={isSet ? 'two-line' : 'two-line quiet muted'}
        data-topic="realmz/special-actions"
        onClick={tap}
      >
        {check}{' '}
        {isSet ? (
          <b>{checkChance(hero, check, realmzModifier.value).needs}%</b>
        ) : (
          <small class="unseen">Set its chance</small>
        )}
      </button>
    );
  };
  return <div class="chances">{SPECIAL_ACTIONS.map(button)}</div>;
}

export const Saves = (props: HeroProps): VNode => (
  <div class="chances saves">
    <h2>Saves</h2>
    {SAVES.map((check) => (
      <button
        key={check}
        type="button"
        class="two-line"
        data-topic="realmz/saves"
        onClick={() => present(<SaveSheet {...props} check={check} />)}
      >
        {check} <b>{checkChance(props.hero, check, realmzModifier.value).needs}%</b>
      </button>
    ))}
  </div>
);
