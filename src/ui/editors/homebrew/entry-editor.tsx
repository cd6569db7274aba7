import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { go } from '../../../app/browser/routes';
import type { Typed } from '../../kit/forms/editor';
import { fieldsIn } from '../../kit/forms/editor';
import { Rows } from '../../kit/forms/rows';
import { act, book } from '../../phone';
import { CardPreview } from './card-preview';
import type { Begun } from './drafts';
import { forgetDraft, keepDraft, typedIn } from './drafts';
import { formOf } from './form/entries';
import { sortOf } from './starts';

export function EntryEditor({ id, start, typed }: Begun): VNode {
  const [refusals, setRefusals] = useState(0);
  const { rows, value: body } = formOf(book.value, start, typed);
  const faulty = fieldsIn(rows).filter(({ problem }) => problem);
  const retype = (next: Typed): void => keepDraft({ id, start, typed: next });
  const type = (path: string, text: string): void => retype({ ...typedIn(id), [path]: text });
  useEffect(() => document.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus(), [refusals]);
  const leave = (): void => {
    go('homebrew', true);
    forgetDraft(id);
  };
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (faulty.length > 0) setRefusals(refusals + 1);
    else if (await act({ on: 'phone', type: 'homebrew', id, body })) leave();
  };
  return (
    <form class="form-page brew" onSubmit={save}>
      <div class="stack">
        <Rows rows={rows} typing={{ retype, type, refusals }} />
        <button type="button" class="outline" onClick={leave}>
          Discard the draft
        </button>
      </div>
      <CardPreview book={book.value} body={body} unread={faulty.flatMap(({ text, label }) => (text ? label : []))} />
      <button type="submit" class="primary">
        Save {sortOf(start)}
      </button>
    </form>
  );
}
