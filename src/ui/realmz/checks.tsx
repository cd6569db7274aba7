import { type Signal, signal } from '@preact/signals';
import { Search } from 'lucide-preact';
import { readNumber } from '../../rules/basics';
import type { Group } from '../../rules/realmz/checks';
import { RULINGS } from '../../rules/realmz/data/rulings';
import { chanceText, checkChance, termsOf, turningChance } from '../../rules/realmz/figures';
import type { Save, SpecialAction } from '../../rules/realmz/vocabulary';
import { GROUP_SIZE, GROUPS, HARM, SAVES, SPECIAL_ACTIONS, TOUGHNESS } from '../../rules/realmz/vocabulary';
import { Button, closing, dismiss, OptionButton, present, Sheet } from '../kit/controls';
import { createForm, Fields, type FormState, NumberPad, numberField, padField, useDialogForm } from '../kit/forms';
import { Ruling } from '../kit/rulings/rulings';
import { actAs, realmzModifier } from '../phone';
import { CheckSheet, type HeroProps } from './figure-tiles';

const newGroup = (): FormState<Group> =>
  createForm<Group>(
    { toughness: numberField('Toughness', TOUGHNESS), count: numberField('Creatures', GROUP_SIZE) },
    () => ({ toughness: 1, count: 1 }),
  );

/** Kept for each hero between tries, since the next round faces much the same creatures. */
const draftsByHero = new Map<string, Signal<FormState<Group>[]>>();

export function TurningSheet({ id, hero }: HeroProps): VNode {
  const drafts = draftsByHero.get(id) ?? signal([newGroup()]);
  draftsByHero.set(id, drafts);
  const turn = (): void => {
    const groups = drafts.value.map((draft) => draft.read());
    if (!groups.every((group) => group !== undefined)) return;
    dismiss();
    actAs(id, { type: 'turn', groups });
  };
  const oddsText = ({ inputs }: FormState<Group>): string => {
    const toughness = readNumber('Toughness', inputs.toughness.text, TOUGHNESS);
    if (!toughness.ok) return 'No odds without a toughness.';
    const { needs, turns } = turningChance(hero, toughness.value, realmzModifier.value);
    return `${needs}% each: ${turns}% turned, ${needs - turns}% destroyed`;
  };
  const submit = <Button text="Roll" class="primary" onClick={turn} />;
  const addGroup = (): unknown => (drafts.value = [...drafts.value, newGroup()]);
  const dropGroup = (): unknown => (drafts.value = drafts.value.slice(0, -1));
  return (
    <Sheet title="Turn undead and demons" topic="realmz/turning" closeLabel="Cancel" actions={submit}>
      {drafts.value.map((draft, index) => (
        <fieldset key={draft} class="stack tight" aria-label={`Group ${index + 1}`}>
          <Fields of={draft.inputs} />
          <p aria-live="polite">{oddsText(draft)}</p>
        </fieldset>
      ))}
      <div class="tiles">
        <Button text="Add a group" class="quiet" disabled={drafts.value.length >= GROUPS[1]} onClick={addGroup} />
        <Button text="Drop the last" class="quiet" disabled={drafts.value.length <= GROUPS[0]} onClick={dropGroup} />
      </div>
      <Ruling>{RULINGS.turning}</Ruling>
    </Sheet>
  );
}

function SaveSheet({ id, hero, check }: HeroProps & { check: Save }): VNode {
  const [form, forget] = useDialogForm(`${check} save`, { harm: padField('Damage', HARM) });
  const against = (amount: number): (() => void) =>
    closing(() => {
      forget();
      actAs(id, { type: 'save', check, harm: amount });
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
    const roll = closing(() => actAs(id, { type: 'special', check }));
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
    <Sheet tight title="Special actions" topic="realmz/special-actions">
      {SPECIAL_ACTIONS.map(button)}
    </Sheet>
  );
}

export const SpecialActions = (props: HeroProps): VNode => (
  <Button icon={Search} text="Sneak, search, locks" opens={<SpecialActionsSheet {...props} />} />
);

export const Saves = (props: HeroProps): VNode => (
  <div class="roll-buttons saves">
    {SAVES.map((check) => (
      <button
        key={check}
        type="button"
        class="two-line"
        data-topic="realmz/saves"
        onClick={() => present(<SaveSheet {...props} check={check} />)}
      >
        <small>{check}</small> <b>{checkChance(props.hero, check, realmzModifier.value).needs}%</b>{' '}
        <span class="unseen">save</span>
      </button>
    ))}
  </div>
);
