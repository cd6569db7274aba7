import type { VNode } from 'preact';
import type { Item } from '../../../rules/crypt-master/model/content';
import type { Carried } from '../../../rules/crypt-master/model/creature';
import { lootId } from '../../../rules/crypt-master/scene/carrying';
import { type Listed, onOffer } from '../../../rules/crypt-master/scene/rulebook';
import { accepted, readName, rejected } from '../../../rules/typed-input';
import type { Input } from '../../kit/forms/fields';
import { Field, Form, input, readAll } from '../../kit/forms/fields';
import { HomebrewTag } from '../../kit/rulings/tags';
import { book } from '../../phone';

const MOST_SUGGESTED = 6;

const oneOf = ([item, { name }]: [string, Pick<Item, 'name'>]): Carried => ({ item, name, count: 1 });

const itemsNamed = (test: (name: string) => boolean): [string, Listed<Item>][] =>
  onOffer(book.value.items).filter(([, { name }]) => test(name.toLowerCase()));

/** The name of one item gives that item, and any other name a keepsake. It may be left blank. */
export const itemInput = (label: string): Input<Carried | undefined> =>
  input<Carried | undefined>(label, '', (text) => {
    if (!text.trim()) return accepted(undefined);
    const typed = readName(text);
    if (!typed.ok) return typed;
    const [only, another] = itemsNamed((name) => name === typed.value.toLowerCase());
    if (another) return rejected(`More than one item is called ${another[1].name}. Tap the one that you mean.`);
    return accepted(oneOf(only ?? [lootId(typed.value), { name: typed.value }]));
  });

interface Props {
  of: Input<Carried | undefined>;
  /** The button that takes the text as it stands. */
  submit: string;
  onPick: (item: Carried) => void;
}

export function ItemField({ of, submit, onPick }: Props): VNode {
  const pick = (item?: Carried): void => {
    if (!item) return;
    of.text.value = '';
    of.problem.value = '';
    onPick(item);
  };
  const sought = of.text.value.trim().toLowerCase();
  const matches = [
    ...itemsNamed((name) => name === sought),
    ...itemsNamed((name) => name !== sought && name.includes(sought)),
  ];
  return (
    <Form onSubmit={() => pick(readAll({ of })?.of)}>
      <Field of={of} placeholder="From the book, or anything" />
      {sought && (
        <div class="row wrap">
          {matches.slice(0, MOST_SUGGESTED).map(([key, item]) => (
            <button key={key} type="button" onClick={() => pick(oneOf([key, item]))}>
              {item.name} <HomebrewTag of={item} />
            </button>
          ))}
          <button type="submit" class="outline">
            {submit}
          </button>
        </div>
      )}
    </Form>
  );
}
