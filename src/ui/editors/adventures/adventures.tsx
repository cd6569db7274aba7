import { ChevronLeft } from 'lucide-preact';
import type { RenderableProps } from 'preact';
import { useState } from 'preact/hooks';
import { type AdventureRecord, adventuresOn, editAdventure, type Placed } from '../../../app/adventures/adventures';
import { go, goBack } from '../../../app/browser/routes';
import { recordsOf } from '../../../app/phone';
import { newId } from '../../../app/random';
import { counted } from '../../../rules/basics';
import type { Edit } from '../../../rules/crypt-master/adventure/edits';
import { SHIPPED } from '../../../rules/crypt-master/adventure/shipped';
import { nextRoom, UNTITLED } from '../../../rules/crypt-master/adventure/side-effects';
import type { Adventure } from '../../../rules/crypt-master/model';
import { isCleared, isEncounter, roomName } from '../../../rules/crypt-master/scene';
import { Button, IconButton, RecentlyDeleted, Select } from '../../kit/controls';
import { Token, topicLook } from '../../kit/look';
import { addressOf, OpenRoom, playWithoutGm } from '../../kit/rooms/open-room';
import { act, book, phone, records, scene } from '../../phone';
import { MakeSheet } from '../maker/make-sheet';
import { AdventurePage } from './adventure-page';
import { MapBoard } from './map-board';
import { MapRoom } from './map-room';
import { PrintPage } from './print-page';

// The map is above and every control below, under the thumb. Whatever a drag does, the buttons can do too.

function MapEditor({ adventure, room }: Placed): VNode {
  const { id, body } = adventure;
  const [isClose, setClose] = useState(false);
  const rooms = body.rooms.map((each, index) => [each.id, `${index + 1}. ${roomName(body, each)}`] as const);
  const props = { adventure, room, edit: (change: Edit) => editAdventure(phone, adventure, change) };
  return (
    <div class="stack tight map-editor">
      <div class="row wrap">
        <IconButton icon={ChevronLeft} label="Back to the adventure" onClick={() => goBack(addressOf(id))} />
        <Select label="Room" value={room.id} options={rooms} onChange={(to) => go(addressOf(id, 'map', to), true)} />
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

/** An adventure that is played with no GM, or was made on a player's phone, hides its rooms, map and notes, which would spoil it. */
const isKeptSecret = ({ run }: Adventure): boolean => run?.withoutGm === true && !run.ending;

/** With no `id`, the adventure is first copied to this phone. Nothing on a player's phone at a live table. */
function PlayWithoutGm({ id, adventure }: { id?: string; adventure: Adventure }): VNode | null {
  const now = scene.value;
  if (now.host || adventure.rooms.length === 0 || isEncounter(adventure)) return null;
  const play = (): unknown => playWithoutGm(id ?? adventure);
  return <Button text="Play without a GM" aria-label={`Play without a GM, ${adventure.name}`} onClick={play} />;
}

/** Asks before showing the pages of an adventure that is being played with no GM. */
function Spoilers({ adventure: { id, body }, children }: RenderableProps<{ adventure: AdventureRecord }>): VNode {
  const [isShown, show] = useState(false);
  if (isShown || !isKeptSecret(body)) return <>{children}</>;
  const isBegun = Boolean(body.run?.opened?.length);
  const readAsGm = (): unknown => act({ on: 'phone', type: 'adventure', id, body: { ...body, run: undefined } });
  return (
    <section class="card stack">
      <h2>{body.name}</h2>
      <p>{isBegun && 'You are playing this with no GM. '}Its pages show every room and every secret.</p>
      <PlayWithoutGm id={id} adventure={body} />
      {isBegun ? (
        <Button text="Look anyway" class="quiet" onClick={() => show(true)} />
      ) : (
        <Button text="Read it as the GM" class="quiet" onClick={readAsGm} />
      )}
    </section>
  );
}

async function begin(body: Adventure): Promise<void> {
  const id = newId();
  if (await act({ on: 'phone', type: 'adventure', id, body })) go(`adventures/${id}`);
}

/** The first foe to be met, which gives nothing away. */
function Cover({ adventure }: { adventure: Adventure }): VNode {
  const kindId = adventure.rooms[0]?.foes[0]?.kindId;
  return <Token {...(topicLook(book.value, `foe/${kindId}`) ?? { emblem: 'sign/candle', colour: 'gold' })} />;
}

function Shelved({ adventure: { id, body } }: { adventure: AdventureRecord }): VNode {
  const ending = body.run?.ending;
  const next = ending || isKeptSecret(body) ? undefined : nextRoom(book.value, body);
  const cleared = body.rooms.filter((room) => isCleared(book.value, body, room)).length;
  return (
    <li class="line">
      <Cover adventure={body} />
      <a class="label" href={`#/${addressOf(id)}`}>
        <b>{body.name}</b>{' '}
        <small>
          {counted(body.rooms.length, 'room')}
          {cleared > 0 && `, ${cleared} cleared`}
          {next && ` · next: ${roomName(body, next)}`}
          {ending && ` · ended: ${ending.name}`}
          {body.about && ` · ${body.about}`}
        </small>{' '}
        {!isKeptSecret(body) && <small class="tint">Opens with the GM’s secrets</small>}
      </a>
      <div class="tiles">
        {next && <OpenRoom place={{ key: id, adventure: body, room: next }} />}
        <PlayWithoutGm id={id} adventure={body} />
      </div>
    </li>
  );
}

const Shipped = ({ adventure }: { adventure: Adventure }): VNode => (
  <section class="card stack tight">
    <div class="row">
      <Cover adventure={adventure} />
      <p class="label">
        <b>{adventure.name}</b> <small>{`${counted(adventure.rooms.length, 'room')} · ${adventure.about}`}</small>
      </p>
    </div>
    <p class="read-aloud">{adventure.goal}</p>
    <div class="tiles">
      <PlayWithoutGm adventure={adventure} />
      <Button text="Start" about={adventure.name} detail="as the GM, with secrets" onClick={() => begin(adventure)} />
    </div>
  </section>
);

const Shelf = (): VNode => (
  <>
    <h2>Adventures</h2>
    {adventuresOn(phone).length > 0 && (
      <ul class="columns">
        {adventuresOn(phone).map((adventure) => (
          <Shelved key={adventure.id} adventure={adventure} />
        ))}
      </ul>
    )}
    <Button text="Make a dungeon…" class="primary" opens={<MakeSheet />} />
    <div class="tiles">
      <Button text="New adventure" class="quiet" onClick={() => begin({ name: UNTITLED, rooms: [] })} />
      <Button text="Receive one" to="receive" class="quiet" />
    </div>
    {!scene.value.host &&
      SHIPPED.filter(({ name }) => !adventuresOn(phone).some(({ body }) => body.name === name && body.goal)).map(
        (adventure) => <Shipped key={adventure.name} adventure={adventure} />,
      )}
    <RecentlyDeleted among={recordsOf(records.value, 'adventure')} />
  </>
);

/** `address` is empty, or an adventure's id and then: nothing, a room's id, `map/` and a room's id, or `print/` and what. */
export function Adventures({ address }: { address: string }): VNode {
  const [id, page, part] = address.split('/');
  const adventure = adventuresOn(phone).find((each) => encodeURIComponent(each.id) === id);
  if (!adventure) return <Shelf />;
  const room = adventure.body.rooms.find((each) => encodeURIComponent(each.id) === (part ?? page));
  return (
    <Spoilers key={adventure.id} adventure={adventure}>
      {page === 'print' && part ? (
        <PrintPage adventure={adventure} what={part} />
      ) : page === 'map' && part && room ? (
        <MapEditor adventure={adventure} room={room} />
      ) : (
        <AdventurePage adventure={adventure} shown={room} />
      )}
    </Spoilers>
  );
}
