import { type Signal, signal } from '@preact/signals';
import { readNumber } from '../../rules/basics';
import { turningChance } from '../../rules/realmz/chances';
import { RULINGS } from '../../rules/realmz/data/rulings';
import type { Group } from '../../rules/realmz/turning';
import { GROUP_SIZE, GROUPS, TOUGHNESS } from '../../rules/realmz/vocabulary';
import { Button, dismiss, Sheet } from '../kit/controls';
import { numberField } from '../kit/forms/editor';
import { Fields } from '../kit/forms/fields';
import { createForm, type FormState } from '../kit/forms/form';
import { Ruling } from '../kit/rulings/ruling';
import { act, realmzModifier } from '../phone';
import type { HeroProps } from './hero-props';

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
    act({ on: 'realmz', actor: id, type: 'turn', groups });
  };
  const oddsText = ({ inputs }: FormState<Group>): string => {
    const toughness = readNumber('Toughness', inputs.toughness.text, TOUGHNESS);
    if (!toughness.ok) return 'No odds without a toughness.';
    const { needs, turns } = turningChance(hero, toughness.value, realmzModifier.value);
    return `${needs}% each: ${turns}% turned, ${needs - turns}% destroyed`;
  };
  const submit = <Button text="Roll" class="primary" onClick={turn} />;
  return (
    <Sheet title="Turn undead and demons" topic="realmz/turning" closeLabel="Cancel" actions={submit}>
      {drafts.value.map((draft, index) => (
        <fieldset key={draft} class="stack tight" aria-label={`Group ${index + 1}`}>
          <Fields of={draft.inputs} />
          <p aria-live="polite">{oddsText(draft)}</p>
        </fieldset>
      ))}
      <div class="tiles">
        <Button
          text="Add a group"
          class="quiet"
          disabled={drafts.value.length >= GROUPS[1]}
          onClick={() => (drafts.value = [...drafts.value, newGroup()])}
        />
        <Button
          text="Drop the last"
          class="quiet"
          disabled={drafts.value.length <= GROUPS[0]}
          onClick={() => (drafts.value = drafts.value.slice(0, -1))}
        />
      </div>
      <Ruling>{RULINGS.turning}</Ruling>
    </Sheet>
  );
}
