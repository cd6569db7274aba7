import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, ChevronLeft } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { editAdventure, type Placed } from '../../../app/adventures/adventures';
import { go, goBack } from '../../../app/browser/routes';
import { rollDie } from '../../../app/random';
import type { Edit } from '../../../rules/crypt-master/adventure/edits';
import { GROUNDS } from '../../../rules/crypt-master/adventure/edits';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { gmRooms } from '../../../rules/crypt-master/dungeon/views';
import { endOf, exitsFrom } from '../../../rules/crypt-master/map/exits';
import { isInside, isSame, minus, plus, STEPS, squareName } from '../../../rules/crypt-master/map/squares';
import { BOARD, type Layout, type Square } from '../../../rules/crypt-master/model/board';
import type { RoomView, Side } from '../../../rules/crypt-master/model/dungeon-view';
import { roomName } from '../../../rules/crypt-master/scene/runs';
import { capitalized } from '../../../rules/wording';
import { Button, IconButton } from '../../kit/controls/button';
import { present } from '../../kit/controls/sheet';
import { DungeonMap } from '../../kit/map/dungeon-map';
import { addressOf } from '../../kit/rooms/open-room';
import { phone, scene } from '../../phone';
import { BLANK_FEATURES } from './feature-form';
import { EditFeature } from './part-sheets';
import { FoePicker } from './room-foes';

// The map is above and every control below, under the thumb. Whatever a tap on the map does, the arrows can do too.

const WHOLE_BOARD: Layout = { at: [0, 0], ...BOARD };

const ARROWS: [Side, string, VNode][] = [
  ['west', 'Left', <ArrowLeft key="west" />],
  ['north', 'Up', <ArrowUp key="north" />],
  ['south', 'Down', <ArrowDown key="south" />],
  ['east', 'Right', <ArrowRight key="east" />],
];

const Arrows = ({ onStep }: { onStep: (by: Square) => unknown }): VNode => (
  <div class="map-pad">
    {ARROWS.map(([side, label, icon]) => (
      <Button key={side} text={icon} aria-label={label} data-counts onClick={() => onStep(STEPS[side])} />
    ))}
  </div>
);

const SIZES: [string, Square][] = [
  ['Narrower', [-1, 0]],
  ['Wider', [1, 0]],
  ['Shorter', [0, -1]],
  ['Longer', [0, 1]],
];

interface Props extends Placed {
  rooms: readonly RoomView[];
  edit: (change: Edit) => unknown;
}

function OnTheBoard({ adventure, room, rooms, edit }: Props): VNode {
  const { body, id } = adventure;
  const { width = 5, height = 4 } = room.layout ?? {};
  const tap = (square: Square, tapped?: RoomView): unknown => {
    const other = tapped && body.rooms[tapped.number - 1];
    if (other && other !== room) return go(addressOf(id, 'map', other.id), true);
    return edit({
      type: 'place-room',
      room: room.id,
      to: minus(square, [Math.floor(width / 2), Math.floor(height / 2)]),
    });
  };
  return (
    <>
      <DungeonMap
        board
        title={body.name}
        rooms={rooms}
        frame={WHOLE_BOARD}
        margin={0.4}
        here={body.rooms.indexOf(room) + 1}
        onTap={tap}
      />
      <Arrows onStep={(by) => edit({ type: 'place-room', room: room.id, by })} />
      <div class="tiles map-sizes">
        {SIZES.map(([label, grow]) => (
          <Button
            key={label}
            text={label}
            data-counts
            onClick={() => edit({ type: 'place-room', room: room.id, grow })}
          />
        ))}
      </div>
      <small>Tap the board to put the room there, or tap another room to work on it.</small>
      <Button
        text="Lay out the whole map afresh"
        class="quiet"
        onClick={() => edit({ type: 'lay-out', afresh: true, seed: rollDie(1e6) })}
      />
    </>
  );
}

interface Tool {
  id: string;
  label: string;
  /** The square of the thing that it moves. */
  at?: Square;
  use: (at: Square) => unknown;
}

/** First what can be added, then each thing that can be moved. */
function toolsFor({ adventure, room, rooms, edit }: Props): [Tool[], Tool[]] {
  const { body, id } = adventure;
  const feature =
    (blank: keyof typeof BLANK_FEATURES) =>
    (at: Square): void =>
      present(<EditFeature adventure={adventure} room={room} feature={{ ...BLANK_FEATURES[blank], at }} />);
  const adding: Tool[] = [
    { id: '+door', label: 'Door', use: (at) => edit({ type: 'cut-door', room: room.id, at }) },
    { id: '+foe', label: 'Foe', use: (at) => present(<FoePicker id={id} room={room.id} at={at} />) },
    { id: '+trap', label: 'Trap', use: feature('trap') },
    { id: '+chest', label: 'Chest', use: feature('chest') },
    ...GROUNDS.map((ground) => ({
      id: `+${ground}`,
      label: capitalized(ground),
      use: (at: Square) => edit({ type: 'paint', room: room.id, ground, at }),
    })),
  ];
  const named = rooms[body.rooms.indexOf(room)]?.foes;
  const things = [
    ...room.foes.map((foe) => ({
      ...foe,
      name: named?.find(({ at }) => at && isSame(foe.at, at))?.name ?? foe.kind.name,
    })),
    ...room.features,
    ...exitsFrom(body, room.id).map((exit) => ({
      id: exit.id,
      name: capitalized(exitText(body, exit, room.id)),
      at: endOf(body, exit, room)?.at,
    })),
  ];
  const moving = things.map(({ id, name, at }) => ({
    id,
    label: name,
    at,
    use: (to: Square) => edit({ type: 'place', room: room.id, id, to }),
  }));
  return [adding, moving];
}

function InTheRoom({ layout, ...props }: Props & { layout: Layout }): VNode {
  const { adventure, room, rooms } = props;
  const [adding, moving] = toolsFor(props);
  const [chosen, choose] = useState('+door');
  const [cursor, setCursor] = useState<Square>([0, 0]);
  const tool = [...adding, ...moving].find(({ id }) => id === chosen) ?? adding[0];
  const isMoving = moving.some((each) => each === tool);
  const square = tool?.at ?? cursor;
  const tap = (onBoard: Square): void => {
    const at = minus(onBoard, layout.at);
    if (!isInside(layout, at)) return;
    setCursor(at);
    const there = moving.find((each) => isSame(each.at, at));
    if (there && !tool?.id.startsWith('+door') && !(isMoving && !tool?.at)) choose(there.id);
    else tool?.use(at);
  };
  const step = (by: Square): unknown => {
    if (isMoving) return props.edit({ type: 'place', room: room.id, id: chosen, by });
    return isInside(layout, plus(cursor, by)) && setCursor(plus(cursor, by));
  };
  const chips = (label: string, tools: readonly Tool[]): VNode => (
    <fieldset class="row wrap map-tools" aria-label={label}>
      {tools.map(({ id, label }) => (
        <Button key={id} text={label} class="chip" aria-pressed={id === tool?.id} onClick={() => choose(id)} />
      ))}
    </fieldset>
  );
  return (
    <>
      <DungeonMap
        title={roomName(adventure.body, room)}
        rooms={rooms}
        focus={adventure.body.rooms.indexOf(room) + 1}
        picked={plus(layout.at, square)}
        onTap={tap}
      />
      {chips('Add', adding)}
      <small>
        {isMoving
          ? `Tap a square to move it: ${tool?.label}.`
          : 'Tap a square to add it there. Tap anything in the room to move it.'}
      </small>
      <Arrows onStep={step} />
      <Button
        text={`Put it on ${squareName(square)}`}
        class="quiet"
        disabled={isMoving}
        onClick={() => tool?.use(cursor)}
      />
      {chips('Move', moving)}
    </>
  );
}

export function MapEditor({ adventure, room }: Placed): VNode {
  const { id, body } = adventure;
  const [isClose, setClose] = useState(false);
  const rooms = gmRooms(scene.value, '', { ...body, run: undefined });
  const props = { adventure, room, rooms, edit: (change: Edit) => editAdventure(phone, adventure, change) };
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
      {isClose && room.layout ? <InTheRoom key={room.id} {...props} layout={room.layout} /> : <OnTheBoard {...props} />}
    </div>
  );
}
