import { X } from 'lucide-preact';
import { accepted, lotText, type Reading, readName, rejected } from '../../../rules/basics';
import { type Listed, onOffer } from '../../../rules/crypt-master/book';
import type { Carried, Item } from '../../../rules/crypt-master/model';
import { fitOf, type Spoils } from '../../../rules/crypt-master/queries';
import { lootId, nameOf } from '../../../rules/crypt-master/scene';
import { Button, IconButton, Select } from '../../kit/controls';
import { blame, type Editor, Field, Form, field, type Input } from '../../kit/forms';
import { HomebrewTag } from '../../kit/rulings/rulings';
import { book, scene } from '../../phone';

const MOST_SUGGESTED = 6;

const oneOf = ([item, { name }]: [string, Pick<Item, 'name'>]): Carried => ({ item, name, count: 1 });

const itemsNamed = (test: (name: string) => boolean): [string, Listed<Item>][] =>
  onOffer(book.value.items).filter(([, { name }]) => test(name.toLowerCase()));

/** The name of one item gives that item, and any other name a keepsake. It may be left blank. */
function readItem(text: string): Reading<Carried | undefined> {
  if (!text.trim()) return accepted(undefined);
  const typed = readName(text);
  if (!typed.ok) return typed;
  const [only, another] = itemsNamed((name) => name === typed.value.toLowerCase());
  if (another) return rejected(`More than one item is called ${another[1].name}. Tap the one that you mean.`);
  return accepted(oneOf(only ?? [lootId(typed.value), { name: typed.value }]));
}

export const itemField = (label: string): Editor<Carried | undefined> => field(label, readItem);

interface ItemFieldProps {
  of: Input;
  /** The button that takes the text as it stands. */
  submit: string;
  onPick: (item: Carried) => void;
}

export function ItemField({ of, submit, onPick }: ItemFieldProps): VNode {
  const pick = (item?: Carried): void => {
    if (!item) return;
    of.text = '';
    onPick(item);
  };
  const takeAsTyped = (): void => {
    const reading = readItem(of.text);
    if (reading.ok) pick(reading.value);
    else blame(of, reading.reason);
  };
  const sought = of.text.trim().toLowerCase();
  const matches = [
    ...itemsNamed((name) => name === sought),
    ...itemsNamed((name) => name !== sought && name.includes(sought)),
  ];
  return (
    <Form onSubmit={takeAsTyped}>
      <Field of={of} placeholder="From the book, or anything" />
      {sought && (
        <div class="row wrap">
          {matches.slice(0, MOST_SUGGESTED).map(([key, item]) => (
            <button key={key} type="button" onClick={() => pick(oneOf([key, item]))}>
              {item.name} <HomebrewTag of={item} />
            </button>
          ))}
          <Button text={submit} type="submit" class="quiet" />
        </div>
      )}
    </Form>
  );
}

type Items = Spoils['items'];

function takerText(id: string, item: string): string {
  const fit = fitOf(scene.value, id, item);
  return `${nameOf(scene.value, id)}${fit === 'fine' || fit === 'unknown' ? '' : ` (${fit})`}`;
}

/** The smaller half is left unassigned, so that the rules choose who takes it. */
function halves({ to, ...stack }: Items[number]): Items {
  const count = Math.floor(stack.count / 2);
  return [
    { ...stack, to, count: stack.count - count },
    { ...stack, count },
  ];
}

interface FoundItemsProps {
  spoils: Spoils;
  typed: Input;
  onChange: (items: Items) => void;
}

/** The items to hand out, each with who takes it. */
export const FoundItems = ({ spoils: { items, sharers }, typed, onChange }: FoundItemsProps): VNode => (
  <div class="stack tight">
    {items.map((item, at) => (
      <div key={`${at} ${item.item}`} class="row wrap found">
        <span class="grow">
          {lotText(item.name, item.count)} <HomebrewTag of={scene.value.book.items.get(item.item)} />
        </span>
        {item.count > 1 && (
          <Button
            text="Split"
            class="quiet"
            aria-label={`Split ${lotText(item.name, item.count)}`}
            onClick={() => onChange(items.toSpliced(at, 1, ...halves(item)))}
          />
        )}
        {sharers.length > 0 && (
          <Select
            label={`Who takes ${item.name}`}
            value={item.to}
            options={sharers.map((id) => [id, takerText(id, item.item)])}
            onChange={(to) => onChange(items.with(at, { ...item, to }))}
          />
        )}
        <IconButton
          icon={X}
          size={18}
          quiet
          label={`Leave ${item.name}`}
          onClick={() => onChange(items.toSpliced(at, 1))}
        />
      </div>
    ))}
    <ItemField of={typed} submit="Add as typed" onPick={(item) => onChange([...items, item])} />
  </div>
);
