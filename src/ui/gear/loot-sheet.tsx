import type { VNode } from 'preact';
import { act } from '../../app/act';
import { book, scene } from '../../app/heroes';
import type { Deed } from '../../rules/crypt-master/model/commands';
import type { TypedLoot } from '../../rules/crypt-master/reference/typed-loot';
import { readLoot } from '../../rules/crypt-master/reference/typed-loot';
import { onOffer } from '../../rules/crypt-master/scene/rulebook';
import { heroOf } from '../../rules/crypt-master/scene/scene';
import type { Reading } from '../../rules/typed-input';
import { accepted } from '../../rules/typed-input';
import { grouped, lotText } from '../../rules/wording';
import { HomebrewTag } from '../cards/homebrew-tag';
import { blame, Field, Form, input } from '../controls/fields';
import { dismiss, Sheet } from '../controls/sheet';
import { Emblem } from '../look/emblem';
import { itemLook } from '../look/item-look';

const typed = input('What did you find?', '', accepted);

function verdictOn(loot: TypedLoot): string {
  if ('gold' in loot) return `${grouped(loot.gold)} GP, for the purse.`;
  const item = book.value.items.get(loot.item ?? '');
  if (item) return `${lotText(item.name, loot.count)}, from the book.`;
  if (loot.candidates.length > 0) return 'Pick what you mean, or add it as text.';
  return `${lotText(loot.name, loot.count)} is not in the book: it will be only text.`;
}

export function LootSheet({ id }: { id: string }): VNode {
  const read = (): Reading<TypedLoot> => readLoot(book.value, heroOf(scene.value, id), typed.text.value);
  const reading = read();
  const loot = reading.ok ? reading.value : undefined;
  const things = loot && 'count' in loot ? loot : undefined;
  const add = (deed: Deed): void => {
    dismiss();
    typed.text.value = '';
    typed.problem.value = '';
    act({ on: 'creature', actor: id, ...deed });
  };
  /** A word that might be an item becomes text only by the button that says so. */
  const submit = (evenAsText: boolean): void => {
    const now = read();
    if (!now.ok) blame(typed, now.reason);
    else if ('gold' in now.value) add({ type: 'gold', by: now.value.gold });
    else {
      const { item, name, count, candidates } = now.value;
      if (item || evenAsText || candidates.length === 0)
        add({ type: 'loot', found: item ? { item } : { name }, count });
      else blame(typed, `Which is “${name}”? Pick below, or add it as text.`);
    }
  };
  const shown = onOffer(book.value.items).filter(
    ([key]) => !typed.text.value.trim() || things?.candidates.includes(key),
  );
  const button = (
    <button type="button" class="primary" onClick={() => submit(true)}>
      {things && !things.item ? 'Add as text' : 'Add'}
    </button>
  );
  return (
    <Sheet title="Add loot" closeLabel="Cancel" actions={button}>
      <Form onSubmit={() => submit(false)}>
        <Field
          of={typed}
          hint={loot ? verdictOn(loot) : 'Pick from the book, or type anything, such as 20 arrows. It is free.'}
        />
      </Form>
      <div class="tiles loot">
        {shown.map(([key, item]) => (
          <button
            key={key}
            type="button"
            data-colour={itemLook(item).colour}
            onClick={() => add({ type: 'loot', found: { item: key }, count: things?.count })}
          >
            <Emblem of={itemLook(item).emblem} />
            <span>
              {lotText(item.name, things?.count ?? 1)} <HomebrewTag of={item} />
            </span>
          </button>
        ))}
      </div>
    </Sheet>
  );
}
