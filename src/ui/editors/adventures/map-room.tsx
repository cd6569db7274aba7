// The map editor's view of one room, where ground is painted and things are added and moved.

import { useState } from 'preact/hooks';
import { capitalized } from '../../../rules/basics';
import { type EditOf, GROUNDS } from '../../../rules/crypt-master/adventure/edits';
import { paintedLayout } from '../../../rules/crypt-master/adventure/map-edits';
import { indexOf, squareAt } from '../../../rules/crypt-master/board/field';
import { exitText } from '../../../rules/crypt-master/dungeon/descriptions';
import { endsIn } from '../../../rules/crypt-master/map/exits';
import { isInside, isSame, plus, squareName } from '../../../rules/crypt-master/map/squares';
import type { Exit, Feature, Layout, RoomView, Square } from '../../../rules/crypt-master/model';
import { Board } from '../../kit/board/board';
import { Button, present } from '../../kit/controls';
import { drawingOf } from '../../kit/map/room-drawing';
import { type Drag, useDrag } from './dragging';
import { BLANK_FEATURES } from './feature-form';
import { Arrows, type Editing, writtenRooms } from './map-parts';
import { EditFeature } from './part-sheets';
import { FoePicker } from './room-editor';

const TOOLS = ['move', 'door', 'foe', 'trap', 'chest', ...GROUNDS] as const;
type Tool = (typeof TOOLS)[number];

/** The tool, and the id of any thing that it holds. */
type InHand = { tool: Tool; id?: string };

type Thing = Pick<Feature, 'id' | 'name' | 'at'>;

function thingsOf({ adventure: { body }, room }: Editing, view?: RoomView): Thing[] {
  const nameAt = (at?: Square): string | undefined => view?.foes.find((foe) => at && isSame(foe.at, at))?.name;
  const exitName = (exit: Exit): string => capitalized(exitText(body, exit, room.id));
  return [
    ...room.foes.map(({ id, at, kind }) => ({ id, at, name: nameAt(at) ?? kind.name })),
    ...room.features,
    ...endsIn(body, room).map(({ exit, at }) => ({ id: exit.id, at, name: exitName(exit) })),
  ];
}

function hintFor(tool: Tool, chosen?: Thing): string {
  if (chosen) return `Tap a square, or use the arrows, to move ${chosen.name}.`;
  if (tool === 'move') return 'Drag anything to move it, or tap it and then a square.';
  if (tool === 'door') return 'Tap a square that has another room behind its wall.';
  return GROUNDS.some((each) => each === tool)
    ? 'Tap or drag to paint. Start on a painted square to rub out.'
    : 'Tap a square to add it there.';
}

export function MapRoom({ layout, ...editing }: Editing & { layout: Layout }): VNode | null {
  const { adventure, room, edit } = editing;
  const [{ tool, id }, take] = useState<InHand>({ tool: 'move' });
  const [cursor, setCursor] = useState<Square>([0, 0]);
  const ground = GROUNDS.find((each) => each === tool);
  const stroke = ({ from, through }: Drag): EditOf<'paint'> | undefined =>
    ground && { type: 'paint', room: room.id, ground, at: from, through };
  const thingOn = (square: Square): Thing | undefined => things.find(({ at }) => isSame(at, square));
  const move = (thing: Thing, to: Square): unknown =>
    !isSame(thing.at, to) && edit({ type: 'place', room: room.id, id: thing.id, to });
  const [drag, handlers] = useDrag(layout, (ended) => {
    const [painted, held] = [stroke(ended), thingOn(ended.from)];
    setCursor(ended.to);
    return painted ? edit(painted) : held && move(held, ended.to);
  });
  const painting = drag && stroke(drag);
  const carried = <Each extends { at?: Square }>(each: Each): Each =>
    drag && isSame(each.at, drag.from) ? { ...each, at: drag.to } : each;
  const shown = painting
    ? { layout: paintedLayout(layout, painting) }
    : { layout, foes: room.foes.map(carried), features: room.features.map(carried) };
  const view = writtenRooms(editing, shown)[adventure.body.rooms.indexOf(room)];
  const things = thingsOf(editing, view);
  const chosen = things.find((each) => each.id === id);
  function use(at: Square): unknown {
    setCursor(at);
    if (ground) return edit({ type: 'paint', room: room.id, ground, at });
    if (tool === 'door') return edit({ type: 'cut-door', room: room.id, at });
    if (tool === 'foe') return present(<FoePicker id={adventure.id} room={room.id} at={at} />);
    if (tool === 'trap' || tool === 'chest')
      return present(<EditFeature adventure={adventure} room={room} feature={{ ...BLANK_FEATURES[tool], at }} />);
    // It is let go once it has moved, so that a stray tap moves nothing.
    take({ tool, id: chosen ? undefined : thingOn(at)?.id });
    return chosen && move(chosen, at);
  }
  const step = (by: Square): unknown =>
    chosen
      ? edit({ type: 'place', room: room.id, id: chosen.id, by })
      : isInside(layout, plus(cursor, by)) && setCursor(plus(cursor, by));
  const chip = (key: string, text: string, isOn: boolean, next: InHand): VNode => (
    <Button key={key} text={text} class="chip" aria-pressed={isOn} onClick={() => take(next)} />
  );
  if (!view) return null;
  const { cells, ...drawing } = drawingOf({ ...view, layout: shown.layout });
  const ringed = indexOf(layout, drag?.to ?? chosen?.at ?? cursor);
  const putText = `Put it on ${squareName(cursor)}`;
  return (
    <>
      <fieldset class="room-drawing" aria-label={`Map of ${view.name}`} {...handlers}>
        <Board
          {...drawing}
          cells={cells.map((cell, index) => (index === ringed ? { ...cell, look: `${cell.look} ringed` } : cell))}
          focus={indexOf(layout, cursor)}
          onTap={(index) => use(squareAt(layout, index))}
        />
      </fieldset>
      <fieldset class="row wrap map-tools" aria-label="Tools">
        {TOOLS.map((each) => chip(each, capitalized(each), each === tool, { tool: each }))}
      </fieldset>
      <small class="map-hint">{hintFor(tool, chosen)}</small>
      <Arrows onStep={step} />
      <Button text={putText} class="quiet" disabled={tool === 'move'} onClick={() => use(cursor)} />
      <fieldset class="row wrap map-tools" aria-label="Things to move">
        {things.map((each) => chip(each.id, each.name, each === chosen, { tool: 'move', id: each.id }))}
      </fieldset>
    </>
  );
}
