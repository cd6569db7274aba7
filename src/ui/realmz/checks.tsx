import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { chanceText, checkChance, termsOf } from '../../rules/realmz/chances';
import { HARM, SAVES, type Save, SPECIAL_ACTIONS, type SpecialAction } from '../../rules/realmz/vocabulary';
import { Button } from '../kit/controls/button';
import { OptionButton } from '../kit/controls/choices';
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

function SpecialActionsSheet({ id, hero }: HeroProps): VNode {
  const button = (check: SpecialAction): VNode => {
    const isSet = termsOf(hero, check).base !== undefined;
    const roll = closing(() => act({ on: 'realmz', actor: id, type: 'special', check }));
    return (
      <OptionButton
        key={check}
        text={check}
        detail={isSet ? `${checkChance(hero, check, realmzModifier.value).needs}%` : 'set its chance'}
        onClick={isSet ? roll : () => present(<CheckSheet id={id} hero={hero} check={check} />)}
      />
    );
  };
  return (
    <Sheet title="Special actions" topic="realmz/special-actions">
      <div class="stack tight">{SPECIAL_ACTIONS.map(button)}</div>
    </Sheet>
  );
}

export const SpecialActions = (props: HeroProps): VNode => (
  <div class="check-row row">
    <Button
      icon={Search}
      text="Sneak, search, locks, traps"
      onClick={() => present(<SpecialActionsSheet {...props} />)}
    />
  </div>
);

export const Saves = (props: HeroProps): VNode => (
  <div class="saves tiles">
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
