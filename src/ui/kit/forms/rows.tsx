// Draws the rows of a form.

import { ArrowUp, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { Switch } from '../controls/choices';
import { Sheet } from '../controls/sheet';
import type { Change, FieldRow, GroupRow, Row, Typed } from './editor';
import { fieldsIn } from './editor';
import { Field } from './fields';

export interface Typing {
  /** Replaces all that is typed. */
  retype: (typed: Typed) => void;
  type: (path: string, text: string) => void;
  /** How often Save has been refused. Until it has, half-typed text is not scolded. */
  refusals: number;
}

function FieldView({ row, typing }: { row: FieldRow & { path: string }; typing: Typing }): VNode {
  const id = useId();
  const { label, text, options, range } = row;
  const type = (next: string): void => typing.type(row.path, next);
  if (row.toggle)
    return (
      <Switch on={text !== ''} onChange={(on) => type(on ? 'on' : '')}>
        {label}
      </Switch>
    );
  if (options)
    return (
      <div class="field">
        <label for={id}>{label}</label>
        <select id={id} value={text} onChange={(event) => type(event.currentTarget.value)}>
          {options.map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </div>
    );
  const live = {
    get value(): string {
      return text;
    },
    set value(next: string) {
      type(next);
    },
  };
  const problem = { value: typing.refusals > 0 ? row.problem : '' };
  return <Field of={{ label, range, text: live, problem }} rows={row.lines} hint={row.hint} />;
}

/** It starts open if anything in it is set, and opens when Save finds a problem in it. */
function Fold({ row, typing }: { row: GroupRow; typing: Typing }): VNode {
  const fields = fieldsIn(row.rows);
  const isSet =
    row.rows.some((each) => each.type === 'group' && each.changes) || fields.some(({ text }) => text && text !== '0');
  const [open, setOpen] = useState(isSet);
  useLayoutEffect(() => {
    if (typing.refusals > 0 && fields.some(({ problem }) => problem)) setOpen(true);
  }, [typing.refusals]);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{row.title}</summary>
      <Rows rows={row.rows} typing={typing} />
    </details>
  );
}

const Group = ({ row: { title, rows, changes }, typing }: { row: GroupRow; typing: Typing }): VNode => (
  <fieldset class={changes ? 'form-item' : title ? undefined : 'form-inset'} aria-label={title || undefined}>
    {title && (
      <div class="row">
        <b class="grow">{title}</b>
        {changes?.map(({ label, typed }) => (
          <button key={label} type="button" class="icon" onClick={() => typing.retype(typed)}>
            {label === 'Remove' ? <X size={20} /> : <ArrowUp size={20} />}
            <span class="unseen">
              {label} {title}
            </span>
          </button>
        ))}
      </div>
    )}
    <Rows rows={rows} typing={typing} />
  </fieldset>
);

function AddButtons({ changes, typing }: { changes: Change[]; typing: Typing }): VNode {
  const rare = changes.filter((change) => change.rare);
  // It is not presented, because the form may itself be on the sheet that is up.
  const [choosing, setChoosing] = useState(false);
  const sheet = (
    <Sheet title="Add a step" closeLabel="Cancel" onClose={() => setChoosing(false)}>
      <div class="tiles">
        {rare.map(({ label, typed }) => (
          <button
            key={label}
            type="button"
            onClick={() => {
              setChoosing(false);
              typing.retype(typed);
            }}
          >
            {label}
          </button>
        ))}
      </div>
    </Sheet>
  );
  const button = (label: string, onClick: () => void): VNode => (
    <button key={label} type="button" class="outline" onClick={onClick}>
      <Plus size={14} />
      <span class="unseen">Add </span>
      {label}
    </button>
  );
  return (
    <div class="form-add row wrap">
      {changes.filter((change) => !change.rare).map(({ label, typed }) => button(label, () => typing.retype(typed)))}
      {rare.length > 0 && button('Other', () => setChoosing(true))}
      {choosing && sheet}
    </div>
  );
}

function RowView({ row, typing }: { row: Row; typing: Typing }): VNode {
  switch (row.type) {
    case 'field':
      return <FieldView row={row} typing={typing} />;
    case 'fold':
      return <Fold row={row} typing={typing} />;
    case 'group':
      return <Group row={row} typing={typing} />;
    case 'add':
      return <AddButtons changes={row.changes} typing={typing} />;
  }
}

export const Rows = ({ rows, typing }: { rows: Row[]; typing: Typing }): VNode => (
  <div class="form-rows">
    {rows.map((row) => (
      <div key={row.path} class={row.type !== 'field' || row.wide ? 'form-wide' : undefined}>
        <RowView row={row} typing={typing} />
      </div>
    ))}
  </div>
);
