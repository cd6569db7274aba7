import { ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import type { AdventureRecord } from '../../../app/adventures/adventures';
import { go, goBack } from '../../../app/browser/routes';
import { allFoes } from '../../../rules/crypt-master/book/all-foes';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { emptyRooms, gmRooms, playersView } from '../../../rules/crypt-master/dungeon/views';
import { exitsFrom } from '../../../rules/crypt-master/map/exits';
import { floorOf, isInside, minus, plus } from '../../../rules/crypt-master/map/squares';
import type { Adventure, Room, RoomFoe } from '../../../rules/crypt-master/model/adventure';
import type { Layout } from '../../../rules/crypt-master/model/board';
import type { RoomView } from '../../../rules/crypt-master/model/dungeon-view';
import { foesText, treasureText } from '../../../rules/crypt-master/wording/room-text';
import { span } from '../../../rules/parts';
import { figure, listed, signed } from '../../../rules/wording';
import { Button, IconButton } from '../../kit/controls/button';
import { Radios } from '../../kit/controls/radios';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { viewName } from '../../kit/map/map-and-room';
import { MapKey } from '../../kit/map/map-key';
import { placedRooms } from '../../kit/map/paths';
import { FeatureText } from '../../kit/rooms/feature-text';
import { addressOf } from '../../kit/rooms/open-room';
import { book, scene } from '../../phone';

function foeLine({ kindId, kind: copy, own, name, boss }: RoomFoe): string {
  const kind = allFoes(book.value).get(kindId) ?? copy;
  const stats = { ...kind.stats, ...own };
  const figures = (['HP', 'ATT', 'DEF', 'AGI', 'Move'] as const).map((stat) => `${stat} ${figure(stats[stat])}`);
  return [name && kind.name, boss && 'boss', ...figures, `${kind.exp} EXP`, `${kind.gold} GP`]
    .filter(Boolean)
    .join(', ');
}

function BookletRoom({ adventure, room, view }: { adventure: Adventure; room: Room; view: RoomView }): VNode {
  const exits = exitsFrom(adventure, room.id).map(
    (exit) => `${exit.locked ? 'locked ' : ''}${exitText(adventure, exit, room.id)}`,
  );
  return (
    <section class="printed-room">
      <h3>
        {view.number}. {view.name}{' '}
        <small>
          {[room.dark && 'Dark', room.search && `Search at ${signed(room.search)}`].filter(Boolean).join(' · ')}
        </small>
      </h3>
      <div class="stack tight">
        {room.readAloud && <p class="prose read-aloud">{room.readAloud}</p>}
        {room.notes && <p class="prose">{room.notes}</p>}
        {[...new Set(room.foes.map(foeLine))].map((line) => (
          <p key={line}>
            <b>{foesText(room.foes.filter((foe) => foeLine(foe) === line))}:</b> {line}
          </p>
        ))}
        {room.features.map((feature) => (
          <div key={feature.id}>
            <b>☐ {feature.name}</b>
            <FeatureText adventure={adventure} feature={feature} />
          </div>
        ))}
        {room.treasure && (
          <p>
            <b>Treasure:</b> {treasureText(room.treasure)}
          </p>
        )}
        {exits.length > 0 && (
          <p>
            <b>Exits:</b> {listed(exits)}.
          </p>
        )}
      </div>
      <div class="stack tight">
        <DungeonMap title={view.name} rooms={[view]} focus={view.number} />
        <MapKey room={view} />
      </div>
    </section>
  );
}

function Booklet({ adventure: { body } }: { adventure: AdventureRecord }): VNode {
  const adventure = { ...body, run: undefined };
  const views = gmRooms(scene.value, '', adventure);
  return (
    <>
      <h2>{body.name}</h2>
      {body.readAloud && <p class="prose read-aloud">{body.readAloud}</p>}
      {body.goal && (
        <p class="prose">
          <b>Goal:</b> {body.goal}
        </p>
      )}
      {body.notes && <p class="prose">{body.notes}</p>}
      <DungeonMap title={body.name} rooms={views} />
      {body.rooms.map(
        (room, index) =>
          views[index] && <BookletRoom key={room.id} adventure={adventure} room={room} view={views[index]} />,
      )}
      {body.endings?.map(({ id, name, text }) => (
        <p key={id} class="prose">
          <b>Ending: {name}.</b> {text}
        </p>
      ))}
    </>
  );
}

function PlayersMap({ adventure: { id, body } }: { adventure: AdventureRecord }): VNode {
  const { name, opening, goal, rooms } = playersView(scene.value, id, body);
  return (
    <>
      <h2>{name}</h2>
      {opening && <p class="prose read-aloud">{opening}</p>}
      {goal && (
        <p class="prose">
          <b>Goal:</b> {goal}
        </p>
      )}
      <DungeonMap title={name} rooms={rooms} />
      {rooms.length === 0 && <p>The party has opened no room yet.</p>}
      {rooms.map((room) => (
        <section key={room.number}>
          <h3>
            {room.number}. {viewName(room)}
          </h3>
          <MapKey room={room} />
        </section>
      ))}
    </>
  );
}

/** As many 25 mm squares as fit both A4 and US Letter. */
const PAGE = { width: 7, height: 9 };

/** A large room is cut into pieces of about the same size. */
function piecesOf(layout: Layout): Layout[] {
  const cuts = (side: 'width' | 'height'): [number, number][] => {
    const size = Math.ceil(layout[side] / Math.ceil(layout[side] / PAGE[side]));
    return span(0, Math.ceil(layout[side] / size) - 1).map((n) => [n * size, Math.min(size, layout[side] - n * size)]);
  };
  return cuts('height')
    .flatMap(([y, height]) => cuts('width').map(([x, width]): Layout => ({ at: [x, y], width, height })))
    .filter((piece) => floorOf(layout).some((square) => isInside(piece, minus(square, piece.at))))
    .map((piece) => ({ ...piece, at: plus(layout.at, piece.at) }));
}

function RoomsToPlayOn({ adventure: { body } }: { adventure: AdventureRecord }): VNode {
  const rooms = placedRooms(emptyRooms(scene.value, body));
  return (
    <>
      {rooms.length === 0 && <p>No room has a layout yet. Lay out the map first.</p>}
      {rooms.flatMap((room) =>
        piecesOf(room.layout).map((frame, index, all) => (
          <figure key={`${room.number} ${index}`} class="playing-size">
            <figcaption>
              {room.number}. {room.name} {all.length > 1 && `(piece ${index + 1} of ${all.length})`}
            </figcaption>
            <DungeonMap
              title={room.name}
              rooms={[{ ...room, dark: false }]}
              focus={room.number}
              frame={frame}
              margin={0.2}
            />
          </figure>
        )),
      )}
    </>
  );
}

const PRINTS = [
  { id: 'booklet', label: 'GM’s booklet', detail: 'everything', Page: Booklet },
  { id: 'players', label: 'Players’ map', detail: 'what they know', Page: PlayersMap },
  { id: 'rooms', label: 'Rooms', detail: '25 mm squares', Page: RoomsToPlayOn },
] as const;

/** Shows what will be printed. On paper there is nothing else. */
export function PrintPage({ adventure, what }: { adventure: AdventureRecord; what: string }): VNode {
  const { id, Page } = PRINTS.find((each) => each.id === what) ?? PRINTS[0];
  return (
    <div class="stack print-page">
      <div class="stack tight not-printed">
        <div class="row">
          <IconButton
            icon={ChevronLeft}
            label="Back to the adventure"
            onClick={() => goBack(addressOf(adventure.id))}
          />
          <Button text="Print" class="primary grow" onClick={() => print()} />
        </div>
        <Radios
          quiet
          legend="What to print"
          width={6}
          choices={PRINTS}
          value={id}
          onChange={(next) => go(addressOf(adventure.id, 'print', next), true)}
        />
        {id === 'rooms' && (
          <small>Print at 100%, and not scaled to fit. Foes and whatever is hidden are left off.</small>
        )}
      </div>
      <article class="printout">
        <Page adventure={adventure} />
      </article>
    </div>
  );
}
