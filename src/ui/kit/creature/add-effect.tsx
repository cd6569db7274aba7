import { useSignal } from '@preact/signals';
import { Ellipsis } from 'lucide-preact';
import { span } from '../../../rules/basics';
import { allSpells, onOffer } from '../../../rules/crypt-master/book';
import { likelyNow } from '../../../rules/crypt-master/commands/powers/likely';
import { type Receivable, receivables } from '../../../rules/crypt-master/commands/powers/use-power';
import { averageDamage } from '../../../rules/crypt-master/forecasts/power-odds';
import { type Action, MODIFIABLE, RANGES } from '../../../rules/crypt-master/model';
import { checkName, modified } from '../../../rules/crypt-master/queries';
import { creatureOf, isHeroAt } from '../../../rules/crypt-master/scene';
import { act, book, doing, modifier, scene } from '../../phone';
import { Button, closing, IconButton, Sheet } from '../controls';
import { AmountSheet, FormSheet, fieldsFor, nameField, numberField, optionalNumber } from '../forms';
import { topicLook } from '../look';

/** Lesser Heal's die; larger amounts go through the pad. */
const USUAL_HEALING = 6;
/** How many homebrew effects are offered under Likely now. */
const MOST_PRESETS = 4;

const CustomEffect = ({ id }: { id: string }): VNode => (
  <FormSheet
    title="Custom effect"
    submit="Add"
    fields={{
      name: nameField,
      turns: optionalNumber('Turns, if it ends', [1, RANGES.turns[1]]),
      ...fieldsFor(MODIFIABLE, (stat) => numberField(stat, RANGES.stat)),
    }}
    start={{ turns: 1 }}
    onSubmit={({ name, turns, ...modifiers }) =>
      act({ on: 'creature', actor: id, type: 'add-effect', effect: { name, turns, modifiers } })
    }
  />
);

interface Choice {
  label: string;
  action: Action;
  detail?: string;
  /** The Lookup entry whose emblem it has. */
  topic?: string;
}

const taking = ({ name, topic, homebrew }: Receivable): Choice => ({
  label: name,
  topic,
  action: { type: 'receive', topic },
  detail: homebrew ? 'homebrew' : '',
});

const resisting = ({ name, topic, power: { resist } }: Receivable): Choice[] =>
  resist
    ? [
        {
          label: `Resist ${name}`,
          topic,
          action: { type: 'receive', topic, resisting: true },
          detail: checkName(modified(resist, modifier.value)),
        },
      ]
    : [];

const presets = (): Choice[] =>
  onOffer(book.value.effects).map(([preset, effect]) => ({
    label: effect.name,
    action: { type: 'add-effect', effect, preset },
  }));

/** Everything that can be added, under its heading. */
function catalogue(everything: readonly Receivable[]): [string, Choice[]][] {
  const hostile = everything.filter(({ friendly }) => !friendly);
  const hurts = ({ power }: Receivable): boolean => averageDamage(power) !== undefined;

  return [
    ['An ally’s spell or potion', everything.filter(({ friendly }) => friendly).map(taking)],
    ['Homebrew', presets()],
    ['An enemy’s damage', hostile.filter(hurts).map(taking)],
    ['An enemy’s spell: roll to resist', hostile.flatMap(resisting)],
    ['An enemy’s spell that has landed', hostile.filter((each) => !hurts(each)).map(taking)],
  ];
}

function Group({ id, title, choices }: { id: string; title: string; choices: readonly Choice[] }): VNode | null {
  if (choices.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>{title}</h3>
      <div class="tiles" style={{ '--tile': '8.5rem' }}>
        {choices.map(({ label, action, detail, topic = '' }) => {
          const look = topicLook(book.value, topic) ?? { emblem: 'power/boon' };
          return <Button text={label} look={look} detail={detail} key={label} onClick={closing(doing(id, action))} />;
        })}
      </div>
    </section>
  );
}

function Healing({ id }: { id: string }): VNode {
  const healed = (amount: number): unknown => act({ on: 'creature', actor: id, type: 'healed', amount });
  const pad = <AmountSheet title="Healed for how much?" range={RANGES.amount} uses={[['Heal', healed]]} />;
  const healing = (amount: number): (() => void) => closing(() => healed(amount));
  return (
    <section class="stack tight">
      <h3>Healed for</h3>
      <div class="tiles" style={{ '--tile': '2.75rem', gap: '4px' }}>
        {span(1, USUAL_HEALING).map((amount) => (
          <Button key={amount} text={amount} aria-label={`Healed for ${amount}`} onClick={healing(amount)} />
        ))}
        <IconButton icon={Ellipsis} quiet label="Healed for more" opens={pad} />
      </div>
    </section>
  );
}

function Found({ id, typed }: { id: string; typed: string }): VNode {
  const words = typed.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const matches = ({ label }: Choice): boolean => words.every((word) => label.toLowerCase().includes(word));
  const groups = catalogue(receivables(book.value)).map(([title, all]) => ({ title, choices: all.filter(matches) }));
  return (
    <>
      {groups.map((group) => (
        <Group key={group.title} id={id} {...group} />
      ))}
      {groups.every(({ choices }) => choices.length === 0) && <p>Nothing has that name. Custom effect can add it.</p>}
    </>
  );
}

/** A first-level blessing or shield, which any party may have on a phone that this one cannot see. */
const isEveryday = ({ topic, power }: Receivable): boolean =>
  allSpells(book.value).get(topic.slice('spell/'.length))?.level === 1 &&
  power.target === 'ally' &&
  power.steps.some((step) => step.do === 'effect');

function Likely({ id }: { id: string }): VNode {
  const everything = receivables(book.value);
  const everyday = isHeroAt(scene.value, id) ? everything.filter(isEveryday) : [];
  const likely = new Set([...everyday, ...likelyNow(scene.value, id, everything)]);
  const choices = [
    ...creatureOf(scene.value, id).ailments.map(
      (ailment): Choice => ({
        label: `Cured of ${ailment}`,
        topic: `rule/${ailment}`,
        action: { type: 'ailment', ailment },
      }),
    ),
    ...[...likely].map((each) => resisting(each)[0] ?? taking(each)),
    ...presets().slice(0, MOST_PRESETS),
  ];
  return <Group id={id} title="Likely now" choices={choices} />;
}

/** Applies a spell, potion or effect that was used on another phone: the likely ones, and a search for the rest. */
export function AddEffect({ id }: { id: string }): VNode {
  const [typed, listed] = [useSignal(''), useSignal(false)];
  const searching = listed.value || typed.value.trim() !== '';
  const custom = <Button text="Custom effect" opens={<CustomEffect id={id} />} />;
  return (
    <Sheet title="Add effect" topic="rule/effects" actions={custom}>
      <div class="row">
        <input
          type="search"
          aria-label="Search effects"
          placeholder="Find a spell or potion"
          autocomplete="off"
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
        />
        <Button text="All" class="chip" aria-pressed={listed.value} onClick={() => (listed.value = !listed.value)} />
      </div>
      <div class="stack effect-choices">
        {searching ? <Found id={id} typed={typed.value} /> : <Likely id={id} />}
        {!searching && <Healing id={id} />}
      </div>
    </Sheet>
  );
}
