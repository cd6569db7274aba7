import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Spoils } from '../../rules/crypt-master/figures/spoils';
import { giftText } from '../../rules/crypt-master/kinds/marks';
import type { Carried } from '../../rules/crypt-master/model/creature';
import { lootId } from '../../rules/crypt-master/scene/carrying';
import type { Book } from '../../rules/crypt-master/scene/rulebook';
import { onOffer } from '../../rules/crypt-master/scene/rulebook';
import { nameOf } from '../../rules/crypt-master/scene/scene';
import type { Input } from '../controls/fields';
import { Field, Form, readAll } from '../controls/fields';
import { scene } from '../phone';

type Items = Spoils['items'];

/** A name from the book gives the book's item, and any other a keepsake. */
export function itemNamed(book: Book, typed: string): Carried {
  const [item, { name }] = onOffer(book.items).find(([, { name }]) => name.toLowerCase() === typed.toLowerCase()) ?? [
    lootId(typed),
    { name: typed },
  ];
  return { item, name, count: 1 };
}

const MOST_SUGGESTED = 4;

interface Props {
  spoils: Spoils;
  typed: Input<string | undefined>;
  onChange: (items: Items) => void;
}

/** The items to hand out, each with who takes it. */
export function FoundItems({ spoils: { items, sharers }, typed, onChange }: Props): VNode {
  const now = scene.value;
  const add = (name?: string): void => {
    if (!name) return;
    typed.text.value = '';
    onChange([...items, itemNamed(now.book, name)]);
  };
  const sought = typed.text.value.trim().toLowerCase();
  const matches = sought ? onOffer(now.book.items).filter(([, { name }]) => name.toLowerCase().includes(sought)) : [];
  return (
    <div class="stack tight">
      {items.map((item, at) => (
        <div key={`${at} ${item.item}`} class="row wrap found">
          <span class="grow">{giftText({ items: [item] })}</span>
          {sharers.length > 0 && (
            <select
              aria-label={`Who takes ${item.name}`}
              value={item.to}
              onChange={({ currentTarget }) => onChange(items.with(at, { ...item, to: currentTarget.value }))}
            >
              {sharers.map((id) => (
                <option key={id} value={id}>
                  {nameOf(now, id)}
                </option>
              ))}
            </select>
          )}
          <button
            type="button"
            class="icon outline"
            aria-label={`Leave ${item.name}`}
            onClick={() => onChange(items.toSpliced(at, 1))}
          >
            <X size={18} />
          </button>
        </div>
      ))}
      <Form onSubmit={() => add(readAll({ typed })?.typed)}>
        <Field of={typed} placeholder="From the book, or anything" />
        {sought && (
          <div class="row wrap">
            {matches.slice(0, MOST_SUGGESTED).map(([key, { name }]) => (
              <button key={key} type="button" onClick={() => add(name)}>
                {name}
              </button>
            ))}
            <button type="submit" class="outline">
              Add as typed
            </button>
          </div>
        )}
      </Form>
    </div>
  );
}
