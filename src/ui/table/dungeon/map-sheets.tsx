import { Eye } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { editAdventure } from '../../../app/adventures/adventures';
import { dungeonInPlay, gmRooms } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView, RoomView } from '../../../rules/crypt-master/model';
import { isHere, nameOf, placeNow, roomName } from '../../../rules/crypt-master/scene';
import { Button, closing, dismiss, OptionButton, Sheet } from '../../kit/controls';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { MapAndRoom } from '../../kit/map/map-and-room';
import { openRoom } from '../../kit/rooms/open-room';
import { act, phone, scene } from '../../phone';
import { Tile } from './room-parts';

/** What the party has opened. On the GM's phone it covers the screen, so that the phone can be turned round. */
export function PlayersMapSheet(): VNode {
  const view = dungeonInPlay(scene.value);
  return (
    <Sheet title={view?.name ?? 'Map'}>
      <div class={scene.value.host ? undefined : 'turned-round'}>
        {view ? <MapAndRoom title={view.name} rooms={view.rooms} here={view.here?.number} /> : <p>No room is open.</p>}
      </div>
    </Sheet>
  );
}

export function GmMapSheet(): VNode | null {
  const now = scene.value;
  const place = placeNow(now);
  if (!place) return null;
  const { key, adventure } = place;
  const going = ({ number }: RoomView): VNode | false => {
    const room = adventure.rooms[number - 1];
    if (!room || room === place.room) return false;
    const open = closing(() => openRoom({ adventure: key, id: room.id }));
    return <OptionButton text={`Open room, ${roomName(adventure, room)}`} onClick={open} />;
  };
  const show = <Button text="Show the players" class="lit" opens={<PlayersMapSheet />} />;
  const layOut = (): unknown => editAdventure(phone, { id: key }, { type: 'lay-out' });
  const hereNumber = adventure.rooms.indexOf(place.room) + 1;
  return (
    <Sheet title="The GM’s map" actions={show}>
      {adventure.rooms.some(({ layout }) => !layout) && (
        <Button text="Lay out the map" class="primary" onClick={layOut} />
      )}
      <MapAndRoom title={adventure.name} rooms={gmRooms(now, key, adventure)} here={hereNumber} extra={going} />
    </Sheet>
  );
}

/** In milliseconds, as the spell says. */
const GLIMPSE = 3000;

function Glimpse({ view, rooms }: { view: DungeonView; rooms: readonly RoomView[] }): VNode {
  useEffect(() => {
    act({ on: 'fight', type: 'close-eye' });
    const timer = setTimeout(dismiss, GLIMPSE);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Sheet title="Wizard Eye">
      <div class="turned-round">
        <DungeonMap title={view.name} rooms={rooms} here={view.here?.number} />
      </div>
    </Sheet>
  );
}

/** Only on the caster's phone. */
export function EyeButton({ view }: { view: DungeonView }): VNode | null {
  const { eye } = view;
  if (!eye || !isHere(scene.value, eye.hero)) return null;
  const detail = `3 seconds, for ${nameOf(scene.value, eye.hero)}`;
  const glimpse = <Glimpse view={view} rooms={eye.rooms} />;
  return <Tile icon={Eye} name="Wizard Eye" detail={detail} look="lit" opens={glimpse} />;
}
