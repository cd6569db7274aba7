import { computed } from '@preact/signals';
import { go } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { forgetUnfinished, keepUnfinished, unfinished, unfinishedForms } from '../../../app/saving/local-values';
import { figure, grouped, listed } from '../../../rules/basics';
import type { Book } from '../../../rules/crypt-master/book';
import type { Homebrew } from '../../../rules/crypt-master/model';
import { amountText, effectText } from '../../../rules/crypt-master/queries';
import { foeText, itemText, spellFacts, spellText } from '../../../rules/crypt-master/wording/card-text';
import { aimText, cautionsAbout, sentences } from '../../../rules/crypt-master/wording/power-text';
import { Button } from '../../kit/controls';
import { fieldsIn, Rows, type Typed, useKeptForm } from '../../kit/forms';
import { act, book, phone } from '../../phone';
import { homebrewForm } from './form/entries';
import { sortOf } from './starts';

// Entries being written. Each outlives a reload, and stays until it is saved or discarded, whatever else is opened.

interface Begun {
  id: string;
  start: Homebrew;
  typed: Typed;
}

const FORM = 'homebrew ';

/** The latest first. */
export const begun = computed((): Begun[] =>
  unfinishedForms(phone)
    .toReversed()
    .flatMap(({ form, start, typed }) =>
      form.startsWith(FORM) ? [{ id: form.slice(FORM.length), start: start as Homebrew, typed }] : [],
    ),
);

const draftName = (id: string): string => FORM + id;

export function openDraft(start: Homebrew, id = newId()): void {
  keepUnfinished(phone, unfinished(phone, draftName(id)) ?? { form: draftName(id), start, typed: {} });
  go('homebrew/edit');
}

function faceOf(book: Book, { shelf, entry }: Homebrew): { text: string; facts: (string | false | undefined)[] } {
  switch (shelf) {
    case 'spell':
      return { text: spellText(book, entry), facts: [`${entry.school} ${entry.level}`, ...spellFacts(entry)] };
    case 'item':
      return {
        text: itemText(book, entry),
        facts: [
          entry.shop ? `${grouped(entry.price)} GP at the ${entry.shop}` : 'Not sold',
          entry.use && aimText(entry.use),
          entry.use && (entry.kept ? 'Kept after use' : 'Used up'),
          entry.wards && 'Stops one elemental attack',
          entry.disarms && 'Disarms traps',
        ],
      };
    case 'effect':
      return { text: sentences([effectText(book, entry, entry.turns)]), facts: [] };
    case 'foe':
      return {
        text: foeText(entry),
        facts: [
          `Class ${entry.level} ${entry.type ?? ''}`,
          (['HP', 'ATT', 'DEF', 'Move'] as const).map((stat) => `${stat} ${figure(entry.stats[stat])}`).join(' · '),
          `${grouped(entry.exp)} EXP, ${amountText(entry.gold)} GP`,
        ],
      };
  }
}

interface Props {
  book: Book;
  body: Homebrew;
  /** The labels of fields whose text cannot be read, and so is not on the card. */
  unread: string[];
}

/** The entry in the words that its card will use. */
function CardPreview({ book, body, unread }: Props): VNode {
  const { text, facts } = faceOf(book, body);
  const cautions = [...cautionsAbout(book, body), unread.length > 0 && `Not on the card yet: ${listed(unread)}.`];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long card scrolls, which a keyboard must be able to do.
    <section class="brew-card card stack tight" aria-label="Card preview" tabIndex={0}>
      <p class="problem" aria-live="polite">
        {cautions.filter(Boolean).join(' ')}
      </p>
      <p>
        <b>{body.entry.name || 'No name yet'}</b> {text}
      </p>
      <p class="row wrap">
        {facts.filter(Boolean).map((fact) => (
          <span key={fact} class="tag">
            {fact}{' '}
          </span>
        ))}
      </p>
    </section>
  );
}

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
