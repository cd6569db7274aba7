import { heroIsForTable, route } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { type Guest, RANGES } from '../../../rules/crypt-master/model';
import { callingOf, guestAt, heroIds, heroOf, isInFight, nameOf } from '../../../rules/crypt-master/scene';
import { Button, closing, OptionButton, Sheet } from '../../kit/controls';
import { FormSheet, fieldsFor, nameField, numberField, optionalNumber } from '../../kit/forms';
import { CreatureToken } from '../../kit/look';
import { SheetNews } from '../../kit/rooms/foe-kinds-sheet';
import { act, managing, scene } from '../../phone';

const USUAL = { AGI: 5, Move: 0, DEX: 5 };

export const GuestSheet = ({ guest }: { guest?: Guest }): VNode => (
  <FormSheet
    title="A player on another phone"
    submit={guest ? 'Save' : 'Add'}
    fields={{
      name: nameField,
      ...fieldsFor(['AGI', 'Move', 'DEX'], (stat) => numberField(stat, RANGES.stat)),
      HP: optionalNumber('Hit points (optional)', RANGES.hitPoints),
    }}
    start={guest ?? USUAL}
    onSubmit={(values) => act({ on: 'fight', type: 'save-guest', guest: { id: guest?.id ?? newId(), ...values } })}
  >
    {guest && (
      <Button
        text={`Forget ${guest.name}`}
        class="quiet"
        onClick={closing(managing({ type: 'remove', id: guest.id, forget: true }))}
      />
    )}
  </FormSheet>
);

/** Marks the next new hero as joining the fight, until the GM leaves the New hero screens. */
function createForTable(): void {
  heroIsForTable.value = true;
  const check = (): void => {
    if (route.value.split('/')[0] === 'new') return;
    heroIsForTable.value = false;
    removeEventListener('hashchange', check);
  };
  addEventListener('hashchange', check);
}

export function AddAllySheet(): VNode {
  const now = scene.value;
  const allies = [...heroIds(now), ...now.fight.guests.map(({ id }) => id)];
  const standing = (id: string): string =>
    isInFight(now, id) ? 'in the fight' : guestAt(now, id) ? 'on another phone' : callingOf(now.book, heroOf(now, id));
  return (
    <Sheet tight title="Add hero" closeLabel="Done" actions={<SheetNews />}>
      {allies.map((id) => (
        <OptionButton
          text={nameOf(now, id)}
          key={id}
          token={<CreatureToken id={id} />}
          pressed={isInFight(now, id)}
          detail={standing(id)}
          onClick={managing(isInFight(now, id) ? { type: 'remove', id } : { type: 'add-allies', ids: [id] })}
        />
      ))}
      {allies.length > 1 && (
        <Button
          text="Add everyone"
          class={allies.every((id) => isInFight(scene.value, id)) ? 'quiet' : 'primary'}
          onClick={closing(managing({ type: 'add-allies' }))}
        />
      )}
      <Button text="A player on another phone" look={{ emblem: 'sign/stranger' }} opens={<GuestSheet />} />
      <Button text="A new hero on this phone" to="new" look={{ emblem: 'type/Humanoid' }} onClick={createForTable} />
    </Sheet>
  );
}
