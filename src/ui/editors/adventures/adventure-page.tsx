import { Check, ChevronLeft } from 'lucide-preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type AdventureRecord, editAdventure, forSharing, type Placed } from '../../../app/adventures/adventures';
import { go } from '../../../app/browser/routes';
import { titleOf } from '../../../app/phone';
import { newId } from '../../../app/random';
import { saveDrafts } from '../../../app/saving/drafts';
import { capitalized } from '../../../rules/basics';
import { nextRoom, UNTITLED } from '../../../rules/crypt-master/adventure/side-effects';
import { countdownText } from '../../../rules/crypt-master/dungeon/descriptions';
import { faultsOf } from '../../../rules/crypt-master/dungeon/faults';
import { gmRooms } from '../../../rules/crypt-master/dungeon/views';
import type { Countdown, Hero, Room } from '../../../rules/crypt-master/model';
import { LOOKS, MOST_COUNTDOWNS, MOST_ENDINGS, newRoom } from '../../../rules/crypt-master/model';
import { isCleared, roomName } from '../../../rules/crypt-master/scene';
import type { Danger } from '../../../rules/crypt-master/simulator/danger';
import { questingParty, sampleParty } from '../../../rules/crypt-master/simulator/party';
import { foesText } from '../../../rules/crypt-master/wording/room-text';
import { Button, present, Radios } from '../../kit/controls';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { addressOf, OpenRoom } from '../../kit/rooms/open-room';
import { useDangers } from '../../kit/rooms/use-dangers';
import { HandOverSheet } from '../../kit/sharing/hand-over-sheet';
import { act, book, phone, scene } from '../../phone';
import { Assumptions, Odds } from './odds';
import { EditCountdown, EditEnding } from './part-sheets';
import { adding, opening, RoomEditor } from './room-editor';
import { WrittenField } from './written-field';

interface CardProps extends Placed {
  shown: boolean;
  isNext: boolean;
  dangerOf: (room: Room) => Danger | null | undefined;
  party: readonly Hero[];
}

function RoomCard({ adventure, room, shown, isNext, dangerOf, party }: CardProps): VNode {
  const card = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (shown) card.current?.scrollIntoView({ block: 'start' });
  }, [shown]);
  const { id, body } = adventure;
  const danger = dangerOf(room);
  const cleared = isCleared(book.value, body, room);
  const contents = [foesText(room.foes), ...room.features.map(({ name }) => name), room.treasure && 'treasure'];
  return (
    <li ref={card} class="card stack tight room">
      <div class="row wrap">
        <span class={cleared ? 'room-number cleared' : 'room-number'} aria-hidden="true">
          {cleared ? <Check size={18} /> : body.rooms.indexOf(room) + 1}
        </span>
        <button
          type="button"
          class="label grow"
          aria-expanded={shown}
          onClick={() => go(shown ? addressOf(id) : addressOf(id, room.id), true)}
        >
          <b>{roomName(body, room)}</b>
        </button>
        <OpenRoom place={{ key: id, adventure: body, room }} lit={isNext} />
      </div>
      {!shown && <small>{[cleared && 'Cleared', ...contents].filter(Boolean).join(' · ') || 'Empty'}</small>}
      {!shown && room.foes.length > 0 && <Odds danger={danger} />}
      {shown && <RoomEditor adventure={adventure} room={room} danger={danger} party={party} />}
    </li>
  );
}

function Overview({ adventure, shown }: { adventure: AdventureRecord; shown?: Room }): VNode | null {
  const { id, body } = adventure;
  const faults = useMemo(() => faultsOf(book.value, body), [body]);
  const [first] = body.rooms;
  if (!first) return null;
  const show = (room?: Room): unknown => room && go(addressOf(id, room.id), true);
  const layOut = (): unknown => editAdventure(phone, adventure, { type: 'lay-out' });
  return (
    <div class="stack tight adventure-map">
      <DungeonMap
        title={body.name}
        rooms={gmRooms(scene.value, id, body)}
        here={shown && body.rooms.indexOf(shown) + 1}
        onTap={({ number }) => show(body.rooms[number - 1])}
      />
      {faults.map((fault) => (
        <p key={fault} class="problem">
          {fault}
        </p>
      ))}
      <div class="tiles room-adds">
        {body.rooms.some(({ layout }) => !layout) && <Button text="Lay out the map" class="lit" onClick={layOut} />}
        <Button text="Edit the map" to={addressOf(id, 'map', (shown ?? first).id)} class="quiet" />
        <Button text="Print" to={addressOf(id, 'print', 'booklet')} class="quiet" />
      </div>
    </div>
  );
}

const LOOK_CHOICES = ['plain', ...LOOKS].map((id) => ({ id, label: capitalized(id) }));

function Telling({ adventure }: { adventure: AdventureRecord }): VNode {
  const { body } = adventure;
  const { endings = [], countdowns = [] } = body;
  const setLook = (text: string): unknown => {
    const fields = { look: LOOKS.find((each) => each === text) };
    return editAdventure(phone, adventure, { type: 'amend-adventure', what: `Look: ${text}`, fields });
  };
  const look = body.look ?? 'plain';
  const describe = (part: Countdown): string => countdownText(book.value, body, part);
  const hasAllCountdowns = countdowns.length >= MOST_COUNTDOWNS;
  return (
    <details class="card telling">
      <summary>Opening, goal, notes, countdowns and endings</summary>
      <div class="stack tight room-editor">
        <WrittenField adventure={adventure} field="readAloud" placeholder="Read out before the first room" />
        <WrittenField adventure={adventure} field="goal" placeholder="What the party has come to do" />
        <WrittenField adventure={adventure} field="notes" placeholder="What only you know" />
        <Radios legend="Look of the board" width={5} choices={LOOK_CHOICES} value={look} onChange={setLook} />
        {countdowns.map((part) => opening(part.name, describe(part), <EditCountdown {...{ adventure, part }} />))}
        {endings.map((part) => opening(part.name, part.text, <EditEnding adventure={adventure} part={part} />))}
        <div class="tiles">
          {adding('Add countdown', 'condition/stilled', <EditCountdown adventure={adventure} />, hasAllCountdowns)}
          {adding('Add ending', 'sign/level', <EditEnding adventure={adventure} />, endings.length >= MOST_ENDINGS)}
        </div>
      </div>
    </details>
  );
}

export function AdventurePage({ adventure, shown }: { adventure: AdventureRecord; shown?: Room }): VNode {
  const { id, body } = adventure;
  const questing = questingParty(scene.value);
  const party = questing.length > 0 ? questing : sampleParty(book.value);
  const dangerOf = useDangers(party, body, body.rooms, shown);
  const next = nextRoom(book.value, body);
  const shared = { adventure, dangerOf, party };
  const addRoom = (): void => {
    const added = newRoom(newId());
    go(addressOf(id, added.id), true);
    editAdventure(phone, adventure, { type: 'add-room', added });
  };
  const share = async (): Promise<void> => {
    await saveDrafts(phone);
    const travelling = forSharing(phone, adventure);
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
        <WrittenField adventure={adventure} field="name" placeholder={UNTITLED} />
      </div>
      <Overview adventure={adventure} shown={shown} />
      {body.rooms.length > 0 && (
        <ol class="stack tight" aria-label="Rooms">
          {body.rooms.map((room) => (
            <RoomCard key={room.id} {...shared} room={room} shown={room === shown} isNext={room === next} />
          ))}
        </ol>
      )}
      <Button text="Add room" class="primary" onClick={addRoom} />
      <Telling adventure={adventure} />
      {body.rooms.some(({ foes }) => foes.length > 0) && <Assumptions party={party} sample={questing.length === 0} />}
      <div class="tiles" style={{ '--tile': '6rem' }}>
        <Button text="Share" onClick={share} />
        {body.run && (
          <Button text="Start over" onClick={() => editAdventure(phone, adventure, { type: 'start-over' })} />
        )}
        <Button text="Delete" about={body.name} class="quiet" onClick={remove} />
      </div>
    </div>
  );
}
