import { ArrowUp, Plus, X } from 'lucide-preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, SelectField, Sheet, Switch } from '../controls';
import { type Change, type FieldRow, fieldsIn, type GroupRow, type Row, type Typed } from './editor';
import { Field } from './fields';
import type { FormState } from './form';

interface Props<Shape> {
  row: Shape;
  form: Pick<FormState<unknown>, 'typed' | 'failures' | 'inputOf'>;
}

function FieldView({ row, form }: Props<FieldRow>): VNode {
  const { label, text, options } = row;
  const input = form.inputOf(row);
  const type = (next: string): unknown => (input.text = next);
  if (row.toggle) return <Switch text={label} on={text !== ''} onChange={(on) => type(on ? 'on' : '')} />;
  return options ? <SelectField label={label} value={text} options={options} onChange={type} /> : <Field of={input} />;
}

/** It starts open if anything in it is set, and opens when Save finds a problem in it. */
function Fold({ row, form }: Props<GroupRow>): VNode {
  const fields = fieldsIn(row.rows);
  const isSet =
    row.rows.some((each) => each.type === 'group' && each.changes) || fields.some(({ text }) => text && text !== '0');
  const [open, setOpen] = useState(isSet);
  useLayoutEffect(() => {
    if (form.failures.value > 0 && fields.some(({ problem }) => problem)) setOpen(true);
  }, [form.failures.value]);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{row.title}</summary>
      <Rows rows={row.rows} form={form} />
    </details>
  );
}

const Group = ({ row: { title, rows, changes }, form }: Props<GroupRow>): VNode => (
  <fieldset class={changes ? 'form-item' : title ? undefined : 'form-inset'} aria-label={title || undefined}>
    {title && (
      <div class="row">
        <b class="grow">{title}</b>
        {changes?.map(({ label, typed }) => (
          <button key={label} type="button" class="icon" onClick={() => (form.typed.value = typed)}>
            {label === 'Remove' ? <X size={20} /> : <ArrowUp size={20} />}
            <span class="unseen">{`${label} ${title}`}</span>
          </button>
        ))}
      </div>
    )}
    <Rows rows={rows} form={form} />
  </fieldset>
);

function AddButtons({ row: { changes }, form }: Props<{ changes: Change[] }>): VNode {
  const rare = changes.filter((change) => change.rare);
  // It is not presented, because the form may itself be on the sheet that is up.
  const [choosing, setChoosing] = useState(false);
  const choose = (typed: Typed) => (): void => {
    setChoosing(false);
    form.typed.value = typed;
  };
  const sheet = (
    <Sheet title="Add a step" closeLabel="Cancel" onClose={() => setChoosing(false)}>
      <div class="tiles">
        {rare.map(({ label, typed }) => (
          <Button key={label} text={label} onClick={choose(typed)} />
        ))}
      </div>
    </Sheet>
  );
  const button = (label: string, onClick: () => void): VNode => (
    <Button key={label} icon={Plus} text={label} aria-label={`Add ${label}`} class="quiet" onClick={onClick} />
  );
  return (
    <div class="form-add row wrap">
      {changes.map(({ label, typed, rare }) => !rare && button(label, choose(typed)))}
      {rare.length > 0 && button('Other', () => setChoosing(true))}
      {choosing && sheet}
    </div>
  );
}

function RowView({ row, form }: Props<Row>): VNode {
  if (row.type === 'field') return <FieldView row={row} form={form} />;
  if (row.type === 'add') return <AddButtons row={row} form={form} />;
  return row.type === 'fold' ? <Fold row={row} form={form} /> : <Group row={row} form={form} />;
}

/** Draws a form of any shape: groups, folds and lists as well as fields. */
export const Rows = ({ rows, form }: { rows: Row[]; form: Props<Row>['form'] }): VNode => (
  <div class="cells form-rows">
    {rows.map((row) => (
      <div key={row.path} class={row.type !== 'field' || row.wide ? 'form-wide' : undefined}>
        <RowView row={row} form={form} />
      </div>
    ))}
  </div>
);
