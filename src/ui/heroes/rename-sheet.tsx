import type { VNode } from 'preact';
import { nameInput } from '../controls/fields';
import { FormSheet } from '../controls/form-sheet';
import { act } from '../phone';

export const RenameSheet = ({ id, name }: { id: string; name: string }): VNode => (
  <FormSheet
    title={`Rename ${name}`}
    submit="Save"
    inputs={() => ({ text: nameInput(name) })}
    onSubmit={({ text }) => act({ on: 'phone', type: 'rename', id, text })}
  />
);
