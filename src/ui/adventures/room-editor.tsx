import type { VNode } from 'preact';
import type { Placed } from '../../app/adventures/adventures';
import { amend, editAdventure } from '../../app/adventures/adventures';
import { roomName } from '../../rules/crypt-master/adventure/rooms';
import type { Danger } from '../../rules/crypt-master/danger/danger';
import { MOST_OBSTACLES } from '../../rules/crypt-master/model/adventure';
import { obstacleText, treasureText } from '../../rules/crypt-master/wording/room-text';
import { Switch } from '../controls/choices';
import { present } from '../controls/sheet';
import { book, phone } from '../phone';
import { ObstacleSheet } from './obstacle-sheet';
import { Odds } from './odds';
import { FoePicker, RoomFoes } from './room-foes';
import { TreasureSheet } from './treasure-sheet';
import { WrittenField } from './written-field';

export function RoomEditor({ danger, ...placed }: Placed & { danger?: Danger | null }): VNode {
  const { adventure, room } = placed;
  const spot = { id: adventure.id, room: room.id };
  const { rooms } = adventure.body;
  const name = roomName(adventure.body, room);
  const move = (label: string, by: 1 | -1): VNode => (
    <button
      type="button"
      class="outline"
      disabled={!rooms[rooms.indexOf(room) + by]}
      onClick={() => editAdventure(phone, adventure, { type: 'move-room', room: room.id, by })}
    >
      {label}
    </button>
  );
  return (
    <div class="columns room-editor">
      <div class="stack tight">
        <WrittenField {...spot} field="name" saved={room.name} placeholder={`Room ${rooms.indexOf(room) + 1}`} />
        <WrittenField
          {...spot}
          field="readAloud"
          saved={room.readAloud}
          placeholder="What the heroes see, hear and smell"
        />
        <WrittenField {...spot} field="notes" saved={room.notes} placeholder="What only you know" />
      </div>
      <div class="stack tight">
        <div class="tiles room-adds">
          <button type="button" onClick={() => present(<FoePicker {...spot} />)}>
            Add foe
          </button>
          <button
            type="button"
            disabled={room.obstacles.length >= MOST_OBSTACLES}
            onClick={() => present(<ObstacleSheet {...placed} />)}
          >
            Add trap or lock
          </button>
          <button type="button" onClick={() => present(<TreasureSheet {...placed} />)}>
            Treasure
          </button>
        </div>
        {room.foes.length > 0 && <Odds danger={danger} full />}
        <RoomFoes {...placed} />
        {room.obstacles.map((obstacle, index) => (
          <button
            key={index}
            type="button"
            class="label room-part"
            onClick={() => present(<ObstacleSheet {...placed} index={index} />)}
          >
            <b>{obstacle.name}</b> <small>{obstacleText(book.value, obstacle)}</small>
          </button>
        ))}
        {room.treasure && (
          <button type="button" class="label room-part" onClick={() => present(<TreasureSheet {...placed} />)}>
            <b>{treasureText(room.treasure)}</b> <small>Treasure, which End fight pays with the foes’ loot</small>
          </button>
        )}
        <Switch
          on={room.cleared === true}
          onChange={(cleared) => amend(phone, placed, `${name}: ${cleared ? '' : 'not '}cleared`, { cleared })}
        >
          Cleared
        </Switch>
        <div class="tiles room-adds">
          {move('Earlier', -1)}
          {move('Later', 1)}
          <button
            type="button"
            class="outline"
            onClick={() => editAdventure(phone, adventure, { type: 'remove-room', room: room.id })}
          >
            Remove room
          </button>
        </div>
      </div>
    </div>
  );
}
