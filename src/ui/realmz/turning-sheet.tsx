import type { Signal } from '@preact/signals';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { turningChance } from '../../rules/realmz/chances';
import { RULINGS } from '../../rules/realmz/data/rulings';
import type { Group } from '../../rules/realmz/turning';
import { GROUP_SIZE, GROUPS, TOUGHNESS } from '../../rules/realmz/vocabulary';
import { dismiss, Sheet } from '../kit/controls/sheet';
import { Fields, type Input, numberInput, readAll } from '../kit/forms/fields';
import { Ruling } from '../kit/rulings/ruling';
import { act, realmzModifier } from '../phone';
import type { HeroProps } from './hero-props';

const newGroup = (): Record<keyof Group, Input<number>> => ({
  toughness: numberInput('Toughness', 1, TOUGHNESS),
  count: numberInput('Creatures', 1, GROUP_SIZE),
});

/** Kept for each hero between tries, since the next round faces much the same creatures. */
const draftsByHero = new Map<string, Signal<ReturnType<typeof newGroup>[]>>();

export function TurningSheet({ id, hero }: HeroProps): VNode {
  const drafts = draftsByHero.get(id) ?? signal([newGroup()]);
  draftsByHero.set(id, drafts);
  const turn = (): void => {
    const groups = drafts.value.map(readAll);
    if (!groups.every((group) => group !== undefined)) return;
    dismiss();
    act({ on: 'realmz', actor: id, type: 'turn', groups });
  };
  const oddsText = ({ read, text }: Input<number>): string => {
    const toughness = read(text.value);
    if (!toughness.ok) return 'No odds without a toughness.';
    const { needs, turns } = turningChance(hero, toughness.value, realmzModifier.value);
    return `${needs}% each: ${turns}% turned, ${needs - turns}% destroyed`;
  };
  const submit = (
    <button type="button" class="primary" onClick={turn}>
      Roll
    </button>
  );
  return (
    <Sheet title="Turn undead and demons" topic="realmz/turning" closeLabel="Cancel" actions={submit}>
      {drafts.value.map((draft, index) => (
        <fieldset key={draft} class="stack tight" aria-label={`Group ${index + 1}`}>
          <Fields of={draft} />
          <p aria-live="polite">{oddsText(draft.toughness)}</p>
        </fieldset>
      ))}
      <div class="tiles">
        <button
          type="button"
          class="outline"
          disabled={drafts.value.length >= GROUPS[1]}
          onClick={() => (drafts.value = [...drafts.value, newGroup()])}
        >
          Add a group
        </button>
        <button
          type="button"
          class="outline"
          disabled={drafts.value.length <= GROUPS[0]}
          onClick={() => (drafts.value = drafts.value.slice(0, -1))}
        >
          Drop the last
        </button>
      </div>
      <Ruling>{RULINGS.turning}</Ruling>
    </Sheet>
  );
}
