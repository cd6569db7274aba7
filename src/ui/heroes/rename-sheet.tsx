import type { VNode } from 'preact';
import { act } from '../../app/act';
import { nameInput } from '../controls/fields';
import { FormSheet } from '../controls/form-sheet';

export const RenameSheet = ({ id, name }: { id: string; name: string }): VNode => (
  <FormSheet
    title={`Rename ${name}`}
    submit="Save"
    inputs={() => ({ text: nameInput(name) })}
    onSubmit={({ text }) => act({ on: 'phone', type: 'rename', id, text })}
  />
);
