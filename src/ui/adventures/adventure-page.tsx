import { Check, ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { AdventureRecord, Placed } from '../../app/adventures/adventures';
import { editAdventure, withItsHomebrew } from '../../app/adventures/adventures';
import { go } from '../../app/browser/routes';
import { titleOf } from '../../app/phone';
import { newId } from '../../app/random';
import { saveDrafts } from '../../app/saving/drafts';
import { nextRoom, roomName, UNTITLED } from '../../rules/crypt-master/adventure/rooms';
import type { Danger } from '../../rules/crypt-master/danger/danger';
import { questingParty, sampleParty } from '../../rules/crypt-master/danger/party';
import type { Room } from '../../rules/crypt-master/model/adventure';
import { newRoom } from '../../rules/crypt-master/model/adventure';
import { foesText } from '../../rules/crypt-master/wording/room-text';
import { present } from '../controls/sheet';
import { HandOverSheet } from '../hand-over/hand-over-sheet';
import { act, book, phone, records, scene } from '../phone';
import { Assumptions, Odds, useDangers } from './odds';
import { addressOf, OpenRoom } from './open-room';
import { RoomEditor } from './room-editor';
import { WrittenField } from './written-field';

function RoomCard({ adventure, room, shown, danger }: Placed & { shown: boolean; danger?: Danger | null }): VNode {
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (shown) card.current?.scrollIntoView({ block: 'start' });
  }, [shown]);
  const { body } = adventure;
  const contents = [foesText(room.foes), ...room.obstacles.map(({ name }) => name), room.treasure && 'treasure'];
  return (
    <li ref={card} class="card stack tight room">
      <div class="row wrap">
        <span class={room.cleared ? 'room-number cleared' : 'room-number'} aria-hidden="true">
          {room.cleared ? <Check size={18} /> : body.rooms.indexOf(room) + 1}
        </span>
        <button
          type="button"
          class="label grow"
          aria-expanded={shown}
          onClick={() => go(addressOf(adventure, shown ? undefined : room.id), true)}
        >
          <b>{roomName(body, room)}</b>
        </button>
        <OpenRoom adventure={adventure} room={room} lit={room === nextRoom(body)} />
      </div>
      {!shown && <small>{[room.cleared && 'Cleared', ...contents].filter(Boolean).join(' · ') || 'Empty'}</small>}
      {shown ? (
        <RoomEditor adventure={adventure} room={room} danger={danger} />
      ) : (
        room.foes.length > 0 && <Odds danger={danger} />
      )}
    </li>
  );
}

export function AdventurePage({ adventure, shown }: { adventure: AdventureRecord; shown?: Room }): VNode {
  const { id, body } = adventure;
  const questing = questingParty(scene.value);
  const party = questing.length > 0 ? questing : sampleParty(book.value);
  const dangerOf = useDangers(party, body.rooms, shown);
  const addRoom = (): void => {
    const added = newRoom(newId());
    go(addressOf(adventure, added.id), true);
    editAdventure(phone, adventure, { type: 'add-room', added });
  };
  const share = async (): Promise<void> => {
    await saveDrafts(phone);
    const travelling = withItsHomebrew(records.value, records.value.get(id) ?? adventure);
    present(<HandOverSheet title={titleOf(travelling[0] ?? adventure)} travelling={travelling} />);
  };
  const remove = async (): Promise<void> => {
    await saveDrafts(phone);
    if (await act({ on: 'phone', type: 'delete', id })) go('adventures', true);
  };
  return (
    <div class="stack adventure">
      <div class="row adventure-title">
        <a class="button icon" href="#/adventures" aria-label="All adventures">
          <ChevronLeft />
        </a>
        <WrittenField id={id} field="name" saved={body.name === UNTITLED ? '' : body.name} placeholder={UNTITLED} />
      </div>
      {body.rooms.length > 0 && (
        <ol class="stack tight" aria-label="Rooms">
          {body.rooms.map((room) => (
            <RoomCard key={room.id} adventure={adventure} room={room} shown={room === shown} danger={dangerOf(room)} />
          ))}
        </ol>
      )}
      <button type="button" class="primary" onClick={addRoom}>
        Add room
      </button>
      {body.rooms.some(({ foes }) => foes.length > 0) && <Assumptions party={party} sample={questing.length === 0} />}
      <div class="tiles" style={{ '--tile': '6rem' }}>
        <button type="button" onClick={share}>
          Share
        </button>
        {body.rooms.some(({ cleared }) => cleared) && (
          <button type="button" onClick={() => editAdventure(phone, adventure, { type: 'start-over' })}>
            Start over
          </button>
        )}
        <button type="button" class="outline" onClick={remove}>
          Delete<span class="unseen"> {body.name}</span>
        </button>
      </div>
    </div>
  );
}
