// The sheets that edit the parts of a room and of an adventure. A part with no id is new.

import { useId, useMemo, useRef } from 'preact/hooks';
import { type AdventureRecord, amend, editAdventure, type Placed } from '../../../app/adventures/adventures';
import { route } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { forgetUnfinished } from '../../../app/saving/local-values';
import { capitalized } from '../../../rules/basics';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import type { Countdown, Ending, Exit, Feature, Treasure } from '../../../rules/crypt-master/model';
import { EXIT_KINDS } from '../../../rules/crypt-master/model';
import { roomName } from '../../../rules/crypt-master/scene';
import { treasureText } from '../../../rules/crypt-master/wording/room-text';
import { Button, dismiss, Sheet } from '../../kit/controls';
import { type Editor, Form, fixed, nameField, objectOf, Rows, useKeptForm } from '../../kit/forms';
import { optionalPassage, optionsOf, passage, pickField, toggle } from '../../kit/forms/field-kinds';
import { book, phone } from '../../phone';
import { featureForm } from './feature-form';
import { countdownForm } from './outcome-form';
import { NO_TREASURE, treasureForm } from './part-forms';

interface Props<T> {
  title: string;
  start: T;
  editor: Editor<T>;
  onSave: (value: T) => Promise<boolean>;
  onRemove?: () => Promise<boolean>;
}

/** Edits one part of a room. What is typed outlives Back and a reload. */
export function PartSheet<T extends object>({ title, start, editor, onSave, onRemove }: Props<T>): VNode {
  const name = useMemo(() => [route.peek(), title, JSON.stringify(start)].join(' '), []);
  const form = useKeptForm(name, editor, start);
  const forget = (): void => forgetUnfinished(phone, name);
  const id = useId();
  const busy = useRef(false);
  const finish = async (action: () => Promise<boolean>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    dismiss();
    if (await action()) forget();
  };
  const save = (): unknown => form.read() && finish(() => onSave(form.value));
  const actions = (
    <>
      {onRemove && <Button text="Remove" class="quiet" onClick={() => finish(onRemove)} />}
      <Button text="Save" type="submit" form={id} class="primary" />
    </>
  );
  return (
    <Sheet title={title} closeLabel="Cancel" actions={actions} onCancel={forget}>
      <Form id={id} onSubmit={save}>
        <Rows rows={form.rows} form={form} />
      </Form>
    </Sheet>
  );
}

interface Listed<T> extends Pick<Props<T>, 'start' | 'editor'> {
  /** For a part with no name yet. */
  title: string;
  among?: readonly T[];
  save: (what: string, list: T[]) => Promise<boolean>;
}

function ListedSheet<T extends { id: string; name: string }>({ among = [], save, ...sheet }: Listed<T>): VNode {
  const { id, name } = sheet.start;
  const replaced = (...made: T[]): T[] => among.flatMap((each) => (each.id === id ? made : [each]));
  const onSave = (made: T): Promise<boolean> =>
    id ? save(`Edit ${made.name}`, replaced(made)) : save(`Add ${made.name}`, [...among, { ...made, id: newId() }]);
  const onRemove = id ? (): Promise<boolean> => save(`Remove ${name}`, replaced()) : undefined;
  return <PartSheet {...sheet} title={(id && name) || sheet.title} onSave={onSave} onRemove={onRemove} />;
}

export const EditFeature = ({ feature, ...placed }: Placed & { feature: Feature }): VNode => (
  <ListedSheet
    title="Something to try"
    start={feature}
    among={placed.room.features}
    editor={featureForm(book.value, placed.adventure.body, placed.room, feature.id)}
    save={(what, features) => amend(phone, placed, what, { features })}
  />
);

const endingForm = objectOf<Ending>({
  id: fixed,
  name: nameField,
  text: passage('What to read out'),
  lost: toggle('The party has failed'),
  remembered: optionalPassage('What later gossip says of it'),
});

export const EditEnding = ({ adventure, part }: { adventure: AdventureRecord; part?: Ending }): VNode => (
  <ListedSheet
    title="An ending"
    start={part ?? { id: '', name: '', text: '' }}
    among={adventure.body.endings}
    editor={endingForm}
    save={(what, endings) => editAdventure(phone, adventure, { type: 'amend-adventure', what, fields: { endings } })}
  />
);

export const EditCountdown = ({ adventure, part }: { adventure: AdventureRecord; part?: Countdown }): VNode => (
  <ListedSheet<Countdown>
    title="A countdown"
    start={part ?? { id: '', name: '', counts: 'noise', from: 6, outcome: {} }}
    among={adventure.body.countdowns}
    editor={countdownForm(book.value, adventure.body)}
    save={(what, countdowns) =>
      editAdventure(phone, adventure, { type: 'amend-adventure', what, fields: { countdowns } })
    }
  />
);

export function EditExit({ adventure, room, exit }: Placed & { exit?: Exit }): VNode {
  const { body } = adventure;
  const rooms = body.rooms.filter(({ id }) => id !== room.id).map((each) => [each.id, roomName(body, each)] as const);
  const start = exit ?? { id: '', from: room.id, to: rooms[0]?.[0] ?? '', kind: 'door' };
  const isFromHere = start.from === room.id;
  const far = pickField('Leads to', rooms);
  const [here, there] = [optionalPassage('Hint, from this side'), optionalPassage('Hint, from the other side')];
  const editor = objectOf<Exit>({
    id: fixed,
    at: fixed,
    arrives: fixed,
    from: isFromHere ? fixed : far,
    to: isFromHere ? far : fixed,
    kind: pickField('Kind', optionsOf(EXIT_KINDS)),
    locked: toggle('Locked'),
    secret: toggle('Secret, until a search finds it'),
    fork: isFromHere ? toggle('One way of a fork: taking it shuts the others') : fixed,
    ...(isFromHere ? { hint: here, hintBack: there } : { hintBack: here, hint: there }),
  });
  const title = exit ? capitalized(exitText(body, exit, room.id)) : 'An exit';
  const save = (made: Exit): Promise<boolean> =>
    editAdventure(phone, adventure, { type: 'save-exit', exit: { ...made, id: made.id || newId() } });
  const remove = (): Promise<boolean> => editAdventure(phone, adventure, { type: 'remove-exit', id: start.id });
  return <PartSheet title={title} start={start} editor={editor} onSave={save} onRemove={exit && remove} />;
}

export function TreasureSheet(placed: Placed): VNode {
  const { treasure } = placed.room;
  const name = roomName(placed.adventure.body, placed.room);
  const save = (made: Treasure): Promise<boolean> =>
    amend(phone, placed, `Treasure of ${name}`, { treasure: treasureText(made) ? made : undefined });
  const remove = treasure && ((): Promise<boolean> => save(NO_TREASURE));
  const editor = treasureForm(book.value);
  return <PartSheet title="Treasure" start={treasure ?? NO_TREASURE} editor={editor} onSave={save} onRemove={remove} />;
}
