import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { squareName } from '../../../rules/crypt-master/map/squares';
import type { RoomView, Square } from '../../../rules/crypt-master/model';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { Button } from '../controls';
import { DungeonMap } from './dungeon-map';
import { RoomPicture } from './room-drawing';
import { ExitSymbol, FeatureSymbol, FoeSymbol, MapIcon } from './symbols';

function entry(symbol: VNode, name: string, { at, hidden }: { at?: Square; hidden?: boolean }, state = ''): VNode {
  return (
    <li class="row">
      <MapIcon of={symbol} />
      <span>
        {name}{' '}
        <small>{[at && squareName(at), hidden && 'hidden', state.toLowerCase()].filter(Boolean).join(', ')}</small>
      </span>
    </li>
  );
}

/** How to set a room out: each thing on its map, with its square. */
export const MapKey = ({ room: { foes, features, exits, layout } }: { room: RoomView }): VNode => (
  <ul class="cells map-key" aria-label="On the map">
    {foes.map((foe) => entry(<FoeSymbol foe={foe} />, foe.name, foe))}
    {features
      .filter(({ at }) => at)
      .map((each) => entry(<FeatureSymbol {...each} />, each.name, each, stateText(each.kind, each.state)))}
    {exits.map((exit) =>
      entry(
        <g transform={exit.side && 'translate(0 10)'}>
          <ExitSymbol {...exit} side={exit.side && 'north'} kind={exit.kind} />
          {exit.kind === 'gap' && exit.side && <path class="map-walls" d="M-11-10h3m16 0h3" />}
        </g>,
        exitViewText(exit),
        exit,
      ),
    )}
    {layout?.start?.length ? entry(<circle class="map-start" r="5.5" />, 'Heroes start here', {}) : null}
  </ul>
);

interface Props {
  title: string;
  rooms: readonly RoomView[];
  here?: number;
  /** Goes under the name of the room that is shown close up. */
  extra?: (room: RoomView) => ComponentChildren;
}

export const viewName = ({ name, number }: RoomView): string => name || `Room ${number}`;

/** The whole map, and under it one room close up: the party's, until another is tapped. */
export function MapAndRoom({ title, rooms, here, extra }: Props): VNode {
  const [chosen, choose] = useState<number>();
  const room = rooms.find(({ number }) => number === (chosen ?? here)) ?? rooms[0];
  return (
    <div class="columns map-and-room">
      {rooms.length > 1 && (
        <div class="stack tight">
          <DungeonMap title={title} rooms={rooms} here={here} onTap={({ number }) => choose(number)} />
          <div class="row wrap">
            {rooms.map((each) => (
              <Button
                key={each.number}
                text={each.number}
                class="chip"
                aria-label={`${each.number}, ${viewName(each)}`}
                aria-pressed={each === room}
                onClick={() => choose(each.number)}
              />
            ))}
          </div>
        </div>
      )}
      {room && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a picture alone still has to scroll from the keyboard.
        <section class="stack tight" tabIndex={0}>
          <h3>
            {viewName(room)}{' '}
            <small>
              {room.layout ? `${room.layout.width} by ${room.layout.height}` : 'not on the map'}
              {room.dark && ', dark'}
            </small>
          </h3>
          <RoomPicture room={room} />
          <MapKey room={room} />
          {extra?.(room)}
        </section>
      )}
    </div>
  );
}
