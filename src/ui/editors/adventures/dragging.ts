// Dragging across the board's squares, with a finger or a mouse.

import type { DOMAttributes, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { clamp, span } from '../../../rules/basics';
import { isAmong, isSame } from '../../../rules/crypt-master/map/squares';
import type { Square } from '../../../rules/crypt-master/model';

export interface Drag {
  from: Square;
  to: Square;
  /** Every square on the way. */
  through: Square[];
}

/** A finger that wavers by fewer pixels than this is still tapping. */
const WAVER = 10;

/** A quick pointer is reported only every few squares. */
function lineTo([x, y]: Square, to: Square): Square[] {
  const steps = Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y));
  const along = (from: number, end: number, step: number): number => Math.round(from + ((end - from) * step) / steps);
  return span(1, steps).map((step) => [along(x, to[0], step), along(y, to[1], step)]);
}

/** Gives the drag in hand, which lasts until `onDrop` has settled, and the handlers for an element around the board. */
export function useDrag(
  { width, height }: { width: number; height: number },
  onDrop: (drag: Drag) => unknown,
): [Drag | undefined, DOMAttributes<HTMLFieldSetElement>] {
  const [shown, show] = useState<Drag>();
  const held = useRef<{ x: number; y: number; drag: Drag }>(undefined);
  const wasDragged = useRef(false);
  const squareUnder = ({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): Square => {
    const box = (currentTarget.querySelector('table') ?? currentTarget).getBoundingClientRect();
    return [
      clamp(Math.floor(((clientX - box.left) / box.width) * width), 0, width - 1),
      clamp(Math.floor(((clientY - box.top) / box.height) * height), 0, height - 1),
    ];
  };
  const cancel = (): void => {
    held.current = undefined;
    show(undefined);
  };
  const handlers: DOMAttributes<HTMLFieldSetElement> = {
    onPointerDown(event) {
      wasDragged.current = false;
      // A second finger is a pinch.
      if (!event.isPrimary || event.button !== 0 || !(event.target as Element).closest('td')) return cancel();
      const from = squareUnder(event);
      held.current = { x: event.clientX, y: event.clientY, drag: { from, to: from, through: [] } };
    },
    onPointerMove(event) {
      const hold = held.current;
      if (!hold || event.buttons === 0) return;
      const to = squareUnder(event);
      const { to: last, through } = hold.drag;
      const isTap = !wasDragged.current && Math.hypot(event.clientX - hold.x, event.clientY - hold.y) < WAVER;
      if (isTap || isSame(last, to)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      wasDragged.current = true;
      const crossed = lineTo(last, to).filter((each) => !isAmong(through, each));
      hold.drag = { ...hold.drag, to, through: [...through, ...crossed] };
      show(hold.drag);
    },
    async onPointerUp() {
      const hold = held.current;
      held.current = undefined;
      if (!hold || !wasDragged.current) return;
      await onDrop(hold.drag);
      show((now) => (now === hold.drag ? undefined : now));
    },
    onPointerCancel: cancel,
    // A short drag can end in a click too.
    onClickCapture: (event) => wasDragged.current && event.stopPropagation(),
  };
  return [shown, handlers];
}
