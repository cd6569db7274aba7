import { useState } from 'preact/hooks';
import { adventuresOn, editAdventure } from '../../../app/adventures/adventures';
import { newId } from '../../../app/random';
import { encounterOf, isFoe, newRoom } from '../../../rules/crypt-master/model';
import { entrantsOf } from '../../../rules/crypt-master/queries';
import { foeAt, foeIds, lurkerIds } from '../../../rules/crypt-master/scene';
import { foesText } from '../../../rules/crypt-master/wording/room-text';
import { Button, closing, Label, Radios } from '../../kit/controls';
import { FormSheet, nameField } from '../../kit/forms';
import { FoeKindsSheet } from '../../kit/rooms/foe-kinds-sheet';
import { act, managing, phone, scene } from '../../phone';

const ALONE = '';

/** Keeps the foes on the Table as a room, of an adventure or on its own. */
export function SaveEncounter(): VNode {
  const foes = entrantsOf([...scene.value.creatures.values()].filter(isFoe).filter(({ summoned }) => !summoned));
  const [into, setInto] = useState(ALONE);
  const adventure = adventuresOn(phone).find(({ id }) => id === into);
  const choices = [
    { id: ALONE, label: 'On its own' },
    ...adventuresOn(phone).map(({ id, body }) => ({ id, label: body.name })),
  ];
  return (
    <FormSheet
      title="Save encounter as a room"
      submit="Save"
      fields={{ name: nameField }}
      onSubmit={({ name }) =>
        adventure
          ? editAdventure(phone, adventure, { type: 'add-room', added: newRoom(newId(), name, foes) })
          : act({ on: 'phone', type: 'adventure', id: newId(), body: encounterOf(name, foes) })
      }
    >
      <p>These foes will wait under Adventures, fresh and unhurt. A room on its own is also under Add foe.</p>
      {choices.length > 1 && <Radios legend="Where" choices={choices} value={into} onChange={setInto} />}
    </FormSheet>
  );
}

/** The foes of each adventure of one room, to bring into any fight. */
function SavedEncounters(): VNode | null {
  const encounters = adventuresOn(phone).flatMap(({ id, body: { name, rooms } }) =>
    rooms.length === 1 && rooms[0]?.foes.length ? [{ id, name, foes: rooms[0].foes }] : [],
  );
  if (encounters.length === 0) return null;
  return (
    <section class="stack tight">
      <h3>Saved encounters</h3>
      <ul class="stack tight">
        {encounters.map(({ id, name, foes }) => (
          <li key={id} class="line">
            <Label name={name} detail={foesText(foes)} />
            <Button text="Delete" about={name} class="quiet" onClick={() => act({ on: 'phone', type: 'delete', id })} />
            <Button text="Start" about={name} onClick={closing(managing({ type: 'start-encounter', foes }))} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function AddFoeSheet(): VNode {
  const now = scene.value;
  const present = [...foeIds(now), ...lurkerIds(now)].map((id) => foeAt(now, id)?.kindId);
  return (
    <FoeKindsSheet present={present} place="fight" onAdd={(kindId) => act({ on: 'fight', type: 'add-foe', kindId })}>
      <SavedEncounters />
    </FoeKindsSheet>
  );
}
