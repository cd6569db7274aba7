import type { VNode } from 'preact';
import type { AdventureRecord, Placed } from '../../app/adventures/adventures';
import { openRoom, roomsInPlay } from '../../app/adventures/adventures';
import { roomName } from '../../rules/crypt-master/adventure/rooms';
import { phone } from '../phone';

export const addressOf = ({ id }: AdventureRecord, room?: string): string =>
  ['adventures', ...[id, room ?? []].flat().map(encodeURIComponent)].join('/');

export function OpenRoom({ adventure, room, lit }: Placed & { lit?: boolean }): VNode {
  if (roomsInPlay(phone).some((each) => each.room === room))
    return (
      <a class="button lit" href="#/table">
        On the Table
      </a>
    );
  return (
    <button
      type="button"
      class={lit ? 'lit' : undefined}
      aria-label={`Open room, ${roomName(adventure.body, room)}`}
      onClick={() => openRoom(phone, { adventure, room })}
    >
      Open room
    </button>
  );
}
