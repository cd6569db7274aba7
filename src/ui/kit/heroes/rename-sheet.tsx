import type { VNode } from 'preact';
import { act } from '../../phone';
import { nameField } from '../forms/editor';
import { FormSheet } from '../forms/form-sheet';

export const RenameSheet = ({ id, name }: { id: string; name: string }): VNode => (
  <FormSheet
    title={`Rename ${name}`}
    submit="Save"
    fields={{ text: nameField }}
    start={{ text: name }}
    onSubmit={({ text }) => act({ on: 'phone', type: 'rename', id, text })}
  />
);
