import { go } from '../../../app/browser/routes';
import { newId } from '../../../app/random';
import { saveDrafts } from '../../../app/saving/drafts';
import type { Command } from '../../../rules/commands';
import type { Adventure, RoomRef } from '../../../rules/crypt-master/model';
import { type Place, placeNow, roomName } from '../../../rules/crypt-master/scene';
import { act, phone, refusal, scene } from '../../phone';
import { Button } from '../controls';

/** `path` is a room's id, or a page of the adventure and what it shows. */
export const addressOf = (id: string, ...path: string[]): string =>
  ['adventures', ...[id, ...path].map(encodeURIComponent)].join('/');

/** Goes to the Table once it is done, at the first tap or by Overrule. */
async function begin(command: Command): Promise<void> {
  await saveDrafts(phone);
  if (await act(command)) return go('table');
  const refused = refusal.value;
  const overrule = async (): Promise<unknown> => (await refused?.overrule?.()) && go('table');
  if (refused?.overrule) refusal.value = { ...refused, overrule };
}

export const openRoom = (room: RoomRef): Promise<void> => begin({ on: 'fight', type: 'open-room', room });

/** Takes the id of an adventure on this phone, or one that is still to be copied to it. */
export const playWithoutGm = (which: string | Adventure): Promise<void> =>
  begin({
    on: 'party',
    type: 'play-adventure',
    ...(typeof which === 'string' ? { id: which } : { id: newId(), body: which }),
  });

/** Nothing on a player's phone at a live table, where the GM opens the rooms. */
export function OpenRoom({ place: { key, adventure, room }, lit }: { place: Place; lit?: boolean }): VNode | null {
  if (scene.value.host) return null;
  const now = placeNow(scene.value);
  if (now?.key === key && now.room.id === room.id) return <Button text="On the Table" class="lit" to="table" />;
  return (
    <Button
      text="Open room"
      class={lit ? 'lit' : undefined}
      aria-label={`Open room, ${roomName(adventure, room)}`}
      onClick={() => openRoom({ adventure: key, id: room.id })}
    />
  );
}
