// The sheets that edit a feature, an exit and an ending. One with no id is new.

import type { VNode } from 'preact';
import { type AdventureRecord, amend, editAdventure, type Placed } from '../../../app/adventures/adventures';
import { newId } from '../../../app/random';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { type Ending, EXIT_KINDS, type Exit, type Feature } from '../../../rules/crypt-master/model/adventure';
import { roomName } from '../../../rules/crypt-master/scene/runs';
import { capitalized } from '../../../rules/wording';
import { optionsOf, pickField, toggle } from '../../kit/forms/choice-fields';
import { fixed, objectOf } from '../../kit/forms/combinators';
import { nameField } from '../../kit/forms/editor';
import { passage } from '../../kit/forms/field-kinds';
import { book, phone } from '../../phone';
import { featureForm } from './feature-form';
import { PartSheet } from './part-sheet';

export function EditFeature({ feature, ...placed }: Placed & { feature: Feature }): VNode {
  const { adventure, room } = placed;
  const others = room.features.filter(({ id }) => id !== feature.id);
  const save = (made: Feature): Promise<boolean> =>
    amend(phone, placed, `${feature.id ? 'Edit' : 'Add'} ${made.name}`, {
      features: feature.id
        ? room.features.map((each) => (each.id === made.id ? made : each))
        : [...others, { ...made, id: newId() }],
    });
  return (
    <PartSheet
      title={feature.name || 'Something to try'}
      start={feature}
      editor={featureForm(book.value, adventure.body, room, feature.id)}
      onSave={save}
      onRemove={feature.id ? () => amend(phone, placed, `Remove ${feature.name}`, { features: others }) : undefined}
    />
  );
}

export function EditExit({ adventure, room, exit }: Placed & { exit?: Exit }): VNode {
  const { body } = adventure;
  const rooms = body.rooms.filter(({ id }) => id !== room.id).map((each) => [each.id, roomName(body, each)] as const);
  const start = exit ?? { id: '', from: room.id, to: rooms[0]?.[0] ?? '', kind: 'door' };
  const far = pickField('Leads to', rooms);
  const editor = objectOf<Exit>({
    hint: fixed,
    hintBack: fixed,
    id: fixed,
    at: fixed,
    arrives: fixed,
    from: start.from === room.id ? fixed : far,
    to: start.from === room.id ? far : fixed,
    kind: pickField('Kind', optionsOf(EXIT_KINDS)),
    locked: toggle('Locked'),
    secret: toggle('Secret, until a search finds it'),
  });
  return (
    <PartSheet
      title={exit ? capitalized(exitText(body, exit, room.id)) : 'An exit'}
      start={start}
      editor={editor}
      onSave={(made) =>
        editAdventure(phone, adventure, { type: 'save-exit', exit: { ...made, id: made.id || newId() } })
      }
      onRemove={exit && (() => editAdventure(phone, adventure, { type: 'remove-exit', id: exit.id }))}
    />
  );
}

const endingForm = objectOf<Ending>({
  remembered: fixed,
  id: fixed,
  name: nameField,
  text: passage('What to read out'),
  lost: toggle('The party has failed'),
});

export const EditEnding = ({ adventure, ending }: { adventure: AdventureRecord; ending?: Ending }): VNode => (
  <PartSheet
    title={ending?.name ?? 'An ending'}
    start={ending ?? { id: '', name: '', text: '' }}
    editor={endingForm}
    onSave={(made) =>
      editAdventure(phone, adventure, { type: 'save-ending', ending: { ...made, id: made.id || newId() } })
    }
    onRemove={ending && (() => editAdventure(phone, adventure, { type: 'remove-ending', id: ending.id }))}
  />
);
