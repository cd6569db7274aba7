import type { VNode } from 'preact';
import { act } from '../../app/act';
import { book } from '../../app/heroes';
import { onOffer } from '../../rules/crypt-master/scene/rulebook';
import { HomebrewTag } from '../cards/homebrew-tag';
import { Field, Form, nameInput, readAll } from '../controls/fields';
import { dismiss, Sheet } from '../controls/sheet';

const name = nameInput('', 'What did you find?');

export function LootSheet({ id }: { id: string }): VNode {
  const add = (found: { item: string } | { name: string }): void => {
    dismiss();
    name.text.value = '';
    act({ on: 'creature', actor: id, type: 'loot', found });
  };
  const addTyped = (): void => {
    const values = readAll({ name });
    if (values) add(values);
  };
  const typed = name.text.value.trim().toLowerCase();
  const matches = onOffer(book.value.items).filter(([, item]) => item.name.toLowerCase().includes(typed));
  return (
    <Sheet
      title="Add loot"
      closeLabel="Cancel"
      actions={
        <button type="button" class="primary" onClick={addTyped}>
          Add as typed
        </button>
      }
    >
      <Form onSubmit={addTyped}>
        <Field of={name} hint="Pick from the book, or type anything. It costs nothing." />
      </Form>
      <div class="tiles" style={{ '--tile': '8rem' }}>
        {matches.map(([key, item]) => (
          <button key={key} type="button" class="two-line" onClick={() => add({ item: key })}>
            {item.name} <HomebrewTag of={item} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}
