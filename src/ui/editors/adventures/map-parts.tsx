// What the map editor's two views share.

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-preact';
import type { Placed } from '../../../app/adventures/adventures';
import type { Edit } from '../../../rules/crypt-master/adventure/edits';
import { withRoom } from '../../../rules/crypt-master/adventure/side-effects';
import { gmRooms } from '../../../rules/crypt-master/dungeon/views';
import { STEPS } from '../../../rules/crypt-master/map/squares';
import type { Room, RoomView, Square } from '../../../rules/crypt-master/model';
import { Button } from '../../kit/controls';
import { scene } from '../../phone';

export interface Editing extends Placed {
  edit: (change: Edit) => Promise<boolean>;
}

/** The rooms as they are written, but with what a drag would do to the one in hand. */
export const writtenRooms = ({ adventure: { body }, room }: Placed, dragged: Partial<Room> = {}): RoomView[] =>
  gmRooms(scene.value, '', { ...withRoom(body, room.id, dragged), run: undefined });

const ARROWS = [
  ['Left', STEPS.west, ArrowLeft],
  ['Up', STEPS.north, ArrowUp],
  ['Down', STEPS.south, ArrowDown],
  ['Right', STEPS.east, ArrowRight],
] as const;

export const Arrows = ({ onStep }: { onStep: (by: Square) => unknown }): VNode => (
  <div class="keys">
    {ARROWS.map(([label, step, Icon]) => (
      <Button key={label} text={<Icon />} aria-label={label} data-counts onClick={() => onStep(step)} />
    ))}
  </div>
);
