import { signal } from '@preact/signals';
import { grouped, lotText, NAME_LENGTH, type Reading } from '../../../rules/basics';
import { onOffer } from '../../../rules/crypt-master/book';
import type { Find } from '../../../rules/crypt-master/model';
import { readLoot, type Things, type TypedLoot } from '../../../rules/crypt-master/reference/typed-loot';
import { heroOf } from '../../../rules/crypt-master/scene';
import { Button, dismiss, Sheet } from '../../kit/controls';
import { blame, Field, Form, type Input, textField, useDialogForm } from '../../kit/forms';
import { itemLook } from '../../kit/look';
import { HomebrewTag } from '../../kit/rulings/rulings';
import { act, book, scene } from '../../phone';

/** What the player said that each unclear word of a list means: an item's id, or `AS_TEXT`. */
const picks = signal<ReadonlyMap<string, string>>(new Map());
const AS_TEXT = '';

const hasChoice = (loot: TypedLoot): loot is Things => 'name' in loot && !loot.item && loot.candidates.length > 0;
const isUnclear = (loot: TypedLoot): loot is Things => hasChoice(loot) && !picks.value.has(loot.name);

function findOf(loot: TypedLoot): Find {
  if ('gold' in loot) return loot;
  const { name, count, item = hasChoice(loot) ? picks.value.get(name) : undefined } = loot;
  return item ? { item, count } : { name, count };
}

/** What will be added, and where it comes from or goes. */
function verdictOn(loot: TypedLoot): [what: string, note: string] {
  const find = findOf(loot);
  if ('gold' in find) return [`${grouped(find.gold)} GP`, 'for the purse'];
  if ('item' in find) return [lotText(book.value.items.get(find.item)?.name ?? '', find.count), 'from the book'];
  return [lotText(find.name, find.count), isUnclear(loot) ? 'pick what you mean' : 'only text, not in the book'];
}

function hintFor(list: readonly TypedLoot[]): string {
  const [only, another] = list;
  if (!only) return 'Pick from the book, or type a list, such as 20 arrows, 50 gp. It is free.';
  return another ? `Read as ${list.length} things, to be added together.` : `${verdictOn(only).join(': ')}.`;
}

interface TilesProps {
  ids: readonly string[];
  count: number;
  picked?: (key: string) => boolean;
  onPick: (key: string) => void;
}

const ItemTiles = ({ ids, count, picked, onPick }: TilesProps): VNode[] =>
  onOffer(book.value.items)
    .filter(([key]) => ids.includes(key))
    .map(([key, item]) => (
      <Button
        key={key}
        text={[lotText(item.name, count), ' ', <HomebrewTag of={item} />]}
        look={itemLook(item)}
        aria-pressed={picked?.(key)}
        onClick={() => onPick(key)}
      />
    ));

function Choice({ things: { name, count, candidates }, typed }: { things: Things; typed: Input }): VNode {
  const picked = (key: string): boolean => picks.value.get(name) === key;
  const pick = (key: string): void => {
    picks.value = new Map(picks.value).set(name, key);
    typed.problem = '';
  };
  return (
    <div class="tiles">
      <ItemTiles ids={candidates} count={count} picked={picked} onPick={pick} />
      <Button text={`“${name}” as text`} aria-pressed={picked(AS_TEXT)} onClick={() => pick(AS_TEXT)} />
    </div>
  );
}

function Understood({ list, typed }: { list: readonly TypedLoot[]; typed: Input }): VNode {
  const whole = typed.text.trim();
  // Only words with no counts between them can be one name, such as Salt and Pepper.
  const mayBeOneName = whole.length <= NAME_LENGTH && !/[\d"“”]/.test(whole);
  const keepWhole = (): unknown => (typed.text = `“${whole}”`);
  return (
    <div class="loot">
      <ul class="stack tight" aria-label="To be added">
        {list.map((loot, at) => {
          const [what, note] = verdictOn(loot);
          return (
            <li key={at} class="stack tight">
              <p>
                <b>{what}</b> <small>{note}</small>
              </p>
              {hasChoice(loot) && <Choice things={loot} typed={typed} />}
            </li>
          );
        })}
        {mayBeOneName && (
          <li>
            <Button text="It is all one thing" class="quiet" onClick={keepWhole} />
          </li>
        )}
      </ul>
    </div>
  );
}

export function LootSheet({ id }: { id: string }): VNode {
  const [form, forgetText] = useDialogForm('Add loot', { typed: textField('What did you find?') });
  const { typed } = form.inputs;
  const forget = (): void => {
    forgetText();
    picks.value = new Map();
  };
  const read = (): Reading<TypedLoot[]> => readLoot(book.value, heroOf(scene.value, id), typed.text);
  const reading = read();
  const list = reading.ok ? reading.value : [];
  const [only] = list.length === 1 ? list.filter((loot) => 'name' in loot) : [];
  /** A list that is refused is still there when the sheet opens again. */
  const add = async (found: Find[]): Promise<void> => {
    dismiss();
    if (await act({ on: 'creature', actor: id, type: 'loot', found })) forget();
  };
  /** A word that might be an item becomes text only by a button that says so. */
  const submit = (evenAsText: boolean): void => {
    const now = read();
    const unclear = now.ok && !evenAsText && now.value.find(isUnclear);
    if (!now.ok) blame(typed, now.reason);
    else if (unclear) blame(typed, `Which is “${unclear.name}”? Pick below, or add it as text.`);
    else add(now.value.map(findOf));
  };
  const asText = Boolean(only && 'name' in findOf(only));
  const button = <Button text={asText ? 'Add as text' : 'Add'} class="primary" onClick={() => submit(asText)} />;
  const offered = typed.text.trim() ? (only?.candidates ?? []) : [...book.value.items.keys()];
  const count = only?.count ?? 1;
  return (
    <Sheet title="Add loot" closeLabel="Cancel" actions={button} onCancel={forget}>
      <Form onSubmit={() => submit(false)}>
        <Field of={typed} hint={!reading.ok && typed.text.trim() ? reading.reason : hintFor(list)} />
      </Form>
      {list.length > 1 ? (
        <Understood list={list} typed={typed} />
      ) : (
        <div class="tiles loot">
          <ItemTiles ids={offered} count={count} onPick={(item) => add([{ item, count }])} />
        </div>
      )}
    </Sheet>
  );
}
