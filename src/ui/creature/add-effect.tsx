import type { ComponentChildren, VNode } from 'preact';
import { act } from '../../app/act';
import { book, modifier, scene } from '../../app/heroes';
import { checkName, modified } from '../../rules/crypt-master/figures/check-odds';
import { averageDamage } from '../../rules/crypt-master/figures/power-odds';
import type { Deed } from '../../rules/crypt-master/model/commands';
import { MODIFIABLE, RANGES } from '../../rules/crypt-master/model/vocabulary';
import { type Receivable, receivables } from '../../rules/crypt-master/moves/powers/hearsay';
import { likelyNow } from '../../rules/crypt-master/moves/powers/likely';
import { onOffer } from '../../rules/crypt-master/scene/rulebook';
import { creatureOf } from '../../rules/crypt-master/scene/scene';
import { span } from '../../rules/parts';
import { inputsFor, nameInput, numberInput, optionalInput } from '../controls/fields';
import { FormSheet } from '../controls/form-sheet';
import { AmountSheet } from '../controls/number-pad';
import { closing, present, Sheet } from '../controls/sheet';

/** Lesser Heal's die; larger amounts go through the pad. */
const USUAL_HEALING = 6;

const CustomEffect = ({ id }: { id: string }): VNode => (
  <FormSheet
    title="Custom effect"
    submit="Add"
    inputs={() => ({
      name: nameInput(),
      turns: optionalInput('Turns (blank: until ended)', 1, [1, RANGES.turns[1]]),
      ...inputsFor(MODIFIABLE, (stat) => numberInput(stat, 0, RANGES.stat)),
    })}
    onSubmit={({ name, turns, ...modifiers }) =>
      act({ on: 'creature', actor: id, type: 'add-effect', effect: { name, turns, modifiers } })
    }
  />
);

const Group = ({ title, large, children }: { title: string; large?: boolean; children: ComponentChildren }): VNode => (
  <section class="stack tight">
    <h3>{title}</h3>
    <div class="tiles" style={large ? { '--tile': '9rem' } : { '--tile': '6.5rem', fontSize: '0.875rem' }}>
      {children}
    </div>
  </section>
);

/** Whatever reaches this creature from another phone. */
export function AddEffect({ id }: { id: string }): VNode {
  const choice = (label: string, deed: Deed, detail?: string): VNode => (
    <button
      key={label}
      type="button"
      class="two-line"
      onClick={closing(() => act({ on: 'creature', actor: id, ...deed }))}
    >
      {label} {detail && <small>{detail}</small>}
    </button>
  );
  const taking = ({ name, topic, homebrew }: Receivable): VNode =>
    choice(name, { type: 'receive', topic }, homebrew ? 'homebrew' : '');
  const resisting = ({ name, topic, power: { resist } }: Receivable): VNode | undefined =>
    resist &&
    choice(`Resist ${name}`, { type: 'receive', topic, resisting: true }, checkName(modified(resist, modifier.value)));
  const everything = receivables(book.value);
  const likely = likelyNow(scene.value, id, everything);
  const rest = everything.filter((each) => !likely.includes(each));
  const hostile = rest.filter(({ friendly }) => !friendly);
  const hurts = ({ power }: Receivable): boolean => averageDamage(power) !== undefined;
  const healed = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'healed', amount });
  const healPad = <AmountSheet title="Healed for how much?" range={RANGES.amount} uses={[['Heal', healed]]} />;
  const custom = (
    <button type="button" onClick={() => present(<CustomEffect id={id} />)}>
      Custom effect
    </button>
  );
  const presets = onOffer(book.value.effects);
  return (
    <Sheet title="Add effect" topic="rule/effects" actions={custom}>
      <Group title="Likely now" large>
        {creatureOf(scene.value, id).ailments.map((ailment) =>
          choice(`Cured of ${ailment}`, { type: 'ailment', ailment }),
        )}
        {likely.map((each) => resisting(each) ?? taking(each))}
      </Group>
      <section class="stack tight">
        <h3>Healed for</h3>
        <div class="tiles" style={{ '--tile': '2.75rem', gap: '4px' }}>
          {span(1, USUAL_HEALING).map((amount) => (
            <button
              key={amount}
              type="button"
              aria-label={`Healed for ${amount}`}
              onClick={closing(() => healed(amount))}
            >
              {amount}
            </button>
          ))}
          <button type="button" class="icon outline" aria-label="Healed for more" onClick={() => present(healPad)}>
            more
          </button>
        </div>
      </section>
      <Group title="An ally’s spell or potion">{rest.filter(({ friendly }) => friendly).map(taking)}</Group>
      {presets.length > 0 && (
        <Group title="Homebrew">
          {presets.map(([preset, effect]) => choice(effect.name, { type: 'add-effect', effect, preset }))}
        </Group>
      )}
      <Group title="An enemy’s damage">{hostile.filter(hurts).map(taking)}</Group>
      <Group title="An enemy’s spell: roll to resist">{hostile.map(resisting)}</Group>
      <Group title="An enemy’s spell that has landed">
        {everything
          .filter((each) => (hostile.includes(each) ? !hurts(each) : likely.includes(each) && each.power.resist))
          .map(taking)}
      </Group>
    </Sheet>
  );
}
