import type { VNode } from 'preact';
import { act } from '../../phone';
import { nameInput } from '../forms/fields';
import { FormSheet } from '../forms/form-sheet';

export const RenameSheet = ({ id, name }: { id: string; name: string }): VNode => (
  <FormSheet
    title={`Rename ${name}`}
    submit="Save"
    inputs={() => ({ text: nameInput(name) })}
    onSubmit={({ text }) => act({ on: 'phone', type: 'rename', id, text })}
  />
);
