import { go } from '../../../app/browser/routes';
import { forgetUnfinished } from '../../../app/saving/unfinished-forms';
import { Button } from '../../kit/controls';
import { fieldsIn } from '../../kit/forms/editor';
import { Rows } from '../../kit/forms/rows';
import { useKeptForm } from '../../kit/forms/use-form';
import { act, book, phone } from '../../phone';
import { CardPreview } from './card-preview';
import { type Begun, draftName } from './drafts';
import { homebrewForm } from './form/entries';
import { sortOf } from './starts';

export function EntryEditor({ id, start }: Begun): VNode {
  // The book is read inside the editor, so that the form follows it.
  const form = useKeptForm(draftName(id), (began, place) => homebrewForm(book.value)(began, place), start, true);
  const unread = fieldsIn(form.rows).flatMap(({ text, label, problem }) => (text && problem ? label : []));
  const leave = (): void => {
    go('homebrew', true);
    forgetUnfinished(phone, draftName(id));
  };
  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (form.read() && (await act({ on: 'phone', type: 'homebrew', id, body: form.value }))) leave();
  };
  return (
    <form class="form-page brew" onSubmit={save}>
      <div class="stack">
        <Rows rows={form.rows} form={form} />
        <Button text="Discard the draft" class="quiet" onClick={leave} />
      </div>
      <CardPreview book={book.value} body={form.value} unread={unread} />
      <Button text={`Save ${sortOf(start)}`} type="submit" class="primary" />
    </form>
  );
}
