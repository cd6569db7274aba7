import type { VNode } from 'preact';
import type { AdventureRecord } from '../../app/adventures/adventures';
import { adventuresOn } from '../../app/adventures/adventures';
import { go } from '../../app/browser/routes';
import { recordsOf } from '../../app/phone';
import { newId } from '../../app/random';
import { DROWNED_BELL, DROWNED_BELL_HOOK } from '../../rules/crypt-master/adventure/drowned-bell';
import { nextRoom, roomName, UNTITLED } from '../../rules/crypt-master/adventure/rooms';
import type { Adventure } from '../../rules/crypt-master/model/adventure';
import { counted } from '../../rules/wording';
import { RecentlyDeleted } from '../heroes/recently-deleted';
import { act, phone, records } from '../phone';
import { AdventurePage } from './adventure-page';
import { addressOf, OpenRoom } from './open-room';

import './adventures.css';

async function begin(body: Adventure): Promise<void> {
  const id = newId();
  if (await act({ on: 'phone', type: 'adventure', id, body })) go(`adventures/${id}`);
}

function Shelved({ adventure }: { adventure: AdventureRecord }): VNode {
  const { name, rooms } = adventure.body;
  const next = nextRoom(adventure.body);
  const cleared = rooms.filter((room) => room.cleared).length;
  return (
    <li class="line">
      <a class="label" href={`#/${addressOf(adventure)}`}>
        <b>{name}</b>{' '}
        <small>
          {counted(rooms.length, 'room')}
          {cleared > 0 && `, ${cleared} cleared`}
          {next && ` · next: ${roomName(adventure.body, next)}`}
        </small>
      </a>
      {next && <OpenRoom adventure={adventure} room={next} />}
    </li>
  );
}

function Shelf(): VNode {
  return (
    <>
      <h2>Adventures</h2>
      {adventuresOn(phone).length > 0 && (
        <ul class="columns">
          {adventuresOn(phone).map((adventure) => (
            <Shelved key={adventure.id} adventure={adventure} />
          ))}
        </ul>
      )}
      <div class="tiles">
        <button type="button" class="primary" onClick={() => begin({ name: UNTITLED, rooms: [] })}>
          New adventure
        </button>
        <a class="button outline" href="#/receive">
          Receive one
        </a>
      </div>
      {!adventuresOn(phone).some(({ body }) => body.name === DROWNED_BELL.name) && (
        <section class="card stack tight">
          <small>Ready to play · {counted(DROWNED_BELL.rooms.length, 'room')} · for three to five new heroes</small>
          <h3>{DROWNED_BELL.name}</h3>
          <p class="read-aloud">{DROWNED_BELL_HOOK}</p>
          <button type="button" class="lit" onClick={() => begin(DROWNED_BELL)}>
            Start {DROWNED_BELL.name}
          </button>
        </section>
      )}
      <RecentlyDeleted among={recordsOf(records.value, 'adventure')} />
    </>
  );
}

/** `address` is empty, an adventure's id, or that and a room's. */
export function Adventures({ address }: { address: string }): VNode {
  const [id, room] = address.split('/');
  const adventure = adventuresOn(phone).find((each) => encodeURIComponent(each.id) === id);
  if (!adventure) return <Shelf />;
  const shown = adventure.body.rooms.find((each) => encodeURIComponent(each.id) === room);
  return <AdventurePage key={adventure.id} adventure={adventure} shown={shown} />;
}
