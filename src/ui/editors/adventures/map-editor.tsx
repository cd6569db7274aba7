import { ChevronLeft } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { editAdventure, type Placed } from '../../../app/adventures/adventures';
import { go, goBack } from '../../../app/browser/routes';
import type { Edit } from '../../../rules/crypt-master/adventure/edits';
import { roomName } from '../../../rules/crypt-master/scene/runs';
import { Button, IconButton } from '../../kit/controls';
import { addressOf } from '../../kit/rooms/open-room';
import { phone } from '../../phone';
import { MapBoard } from './map-board';
import { MapRoom } from './map-room';

// The map is above and every control below, under the thumb. Whatever a drag does, the buttons can do too.

export function MapEditor({ adventure, room }: Placed): VNode {
  const { id, body } = adventure;
  const [isClose, setClose] = useState(false);

  const props = { adventure, room, edit: (change: Edit) => editAdventure(phone, adventure, change) };
  return (
    <div class="stack tight map-editor">
      <div class="row wrap">
        <IconButton icon={ChevronLeft} label="Back to the adventure" onClick={() => goBack(addressOf(id))} />
        <select
          aria-label="Room"
          value={room.id}
          onChange={({ currentTarget }) => go(addressOf(id, 'map', currentTarget.value), true)}
        >
          {body.rooms.map((each, index) => (
            <option key={each.id} value={each.id}>
              {index + 1}. {roomName(body, each)}
            </option>
          ))}
        </select>
        <Button
          text={isClose ? 'Board' : 'Inside'}
          class={isClose ? undefined : 'lit'}
          disabled={!room.layout}
          onClick={() => setClose(!isClose)}
        />
      </div>
      {isClose && room.layout ? <MapRoom key={room.id} {...props} layout={room.layout} /> : <MapBoard {...props} />}
    </div>
  );
}
