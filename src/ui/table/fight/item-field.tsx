import { accepted, type Reading, readName, rejected } from '../../../rules/basics';
import { type Listed, onOffer } from '../../../rules/crypt-master/book';
import type { Carried, Item } from '../../../rules/crypt-master/model';
import { lootId } from '../../../rules/crypt-master/scene/carrying';
import { Button } from '../../kit/controls';
import { type Editor, field } from '../../kit/forms/editor';
import { Field, Form } from '../../kit/forms/fields';
import { blame, type Input } from '../../kit/forms/form';
import { HomebrewTag } from '../../kit/rulings/rulings';
import { book } from '../../phone';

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

interface Props {
  of: Input;
  /** The button that takes the text as it stands. */
  submit: string;
  onPick: (item: Carried) => void;
}

export function ItemField({ of, submit, onPick }: Props): VNode {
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
