import { act } from '../../phone';
import { nameField } from '../forms/editor';
import { FormSheet } from '../forms/form-sheet';

export const RenameSheet = ({ id, name, foe }: { id: string; name: string; foe?: boolean }): VNode => (
  <FormSheet
    title={`Rename ${name}`}
    submit="Save"
    fields={{ text: nameField }}
    start={{ text: name }}
    onSubmit={({ text }) =>
      act(foe ? { on: 'fight', type: 'rename', id, name: text } : { on: 'phone', type: 'rename', id, text })
    }
  />
);
