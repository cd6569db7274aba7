import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { act } from '../../app/act';
import { tableRules } from '../../app/backups';
import { book } from '../../app/heroes';
import { records, recordsOf } from '../../app/phone';
import { preferences } from '../../app/preferences';
import { newId } from '../../app/random';
import { go } from '../../app/routes';
import { forgetUnfinished, keepUnfinished, unfinished } from '../../app/unfinished';
import type { Homebrew as Body } from '../../rules/crypt-master/model/content';
import { capitalized } from '../../rules/wording';
import { Block } from '../controls/block';
import { Form } from '../controls/fields';
import { useKeptInputs } from '../controls/kept-inputs';
import { closing, present, Sheet } from '../controls/sheet';
import { HandOverSheet } from '../hand-over/hand-over-sheet';
import { RecentlyDeleted } from '../heroes/recently-deleted';
import { ControlField } from './controls';
import { draftOf } from './forms';
import { BLANKS, copiesFor, type Sort, sortOf } from './starts';

/** An entry being written. Each stays until it is saved or discarded, whatever else is opened. */
interface Begun {
  id: string;
  start: Body;
  /** As typed so far. */
  name: string;
}

const FORM = 'homebrew ';

/** The latest first. Name is the first field of every form. */
const begun = computed((): Begun[] =>
  preferences.value.unfinished.toReversed().flatMap(({ form, start, typed }) => {
    if (!form.startsWith(FORM)) return [];
    const body = start as Body;
    return [{ id: form.slice(FORM.length), start: body, name: typed[`0 ${body.entry.name}`] ?? body.entry.name }];
  }),
);

function edit(start: Body, id = newId()): void {
  keepUnfinished(unfinished(FORM + id) ?? { form: FORM + id, start, typed: {} });
  go('homebrew/edit');
}

function Editor({ id, start }: Begun): VNode {
  const draft = useMemo(() => draftOf(start), []);
  const sort = sortOf(start);
  useKeptInputs(
    FORM + id,
    draft.groups.flatMap(({ controls }) => controls),
    start,
  );
  const leave = (): void => {
    go('homebrew', true);
    forgetUnfinished(FORM + id);
  };
  const save = async (): Promise<void> => {
    const body = draft.make();
    if (body && (await act({ on: 'phone', type: 'homebrew', id, body }))) leave();
  };
  return (
    <Form submit={`Save ${sort}`} onSubmit={save}>
      {draft.groups.map(({ title, controls }) => (
        <fieldset key={controls[0]?.label}>
          {title && <legend>{title}</legend>}
          <div class="tiles fields">
            {controls.map((control) => (
              <ControlField key={control.label} of={control} />
            ))}
          </div>
        </fieldset>
      ))}
      <button type="button" class="outline" onClick={leave}>
        Discard the draft
      </button>
    </Form>
  );
}

const StartSheet = ({ sort }: { sort: Sort }): VNode => (
  <Sheet
    title={`New ${sort}`}
    closeLabel="Cancel"
    actions={
      <button type="button" class="primary" onClick={closing(() => edit(BLANKS[sort]))}>
        From scratch
      </button>
    }
  >
    <p>Start from a copy of:</p>
    <div class="tiles" style={{ '--tile': '7rem' }}>
      {copiesFor(book.value, sort).map((body, index) => (
        <button key={index} type="button" onClick={closing(() => edit(body))}>
          {body.entry.name}
        </button>
      ))}
    </div>
  </Sheet>
);

export function Homebrew({ editing }: { editing: boolean }): VNode {
  const [latest] = begun.value;
  if (editing && latest) return <Editor key={latest.id} {...latest} />;
  const all = recordsOf(records.value, 'homebrew');
  const share = (): void =>
    present(<HandOverSheet title="house rules and homebrew" travelling={tableRules(records.value)} />);
  return (
    <>
      {begun.value.map(({ id, start, name }) => (
        <button key={id} type="button" class="lit" onClick={() => edit(start, id)}>
          Go on with the {sortOf(start)} that you began{name && `: ${name}`}
        </button>
      ))}
      <div class="tiles" style={{ '--tile': '6.5rem' }}>
        {(Object.keys(BLANKS) as Sort[]).map((sort) => (
          <button key={sort} type="button" onClick={() => present(<StartSheet sort={sort} />)}>
            New {sort}
          </button>
        ))}
      </div>
      <ul class="columns">
        {all
          .filter(({ hidden }) => !hidden)
          .map(({ id, body }) => (
            <li key={id} class="line">
              <span class="label">
                <b>{body.entry.name}</b> <small>{capitalized(sortOf(body))}</small>
              </span>
              <button type="button" class="outline" onClick={() => act({ on: 'phone', type: 'delete', id })}>
                Delete<span class="unseen"> {body.entry.name}</span>
              </button>
              <button type="button" onClick={() => edit(body, id)}>
                Edit<span class="unseen"> {body.entry.name}</span>
              </button>
            </li>
          ))}
      </ul>
      <Block title="Share with the players">
        <p class="muted">Sends this phone’s house rules and homebrew as a QR code, a link or a file.</p>
        <button type="button" class="primary" disabled={tableRules(records.value).length === 0} onClick={share}>
          Share house rules and homebrew
        </button>
      </Block>
      <RecentlyDeleted among={[...all, ...recordsOf(records.value, 'encounter')]} />
    </>
  );
}
