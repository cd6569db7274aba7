// One tap is one action. The second touch of a double tap is dropped before any control sees it, whatever has come
// under the finger since, so a new button needs no guard of its own. A control whose quick taps all count, such as
// Hurt or a digit, carries `data-counts`; a new value there says that it has begun to count something else.

/** From the first tap's lift to the second's touch, in milliseconds. */
const SOON = 350;
/** How far a thumb drifts between the two, in CSS pixels. */
const DRIFT = 32;

interface Tap {
  at: number;
  x: number;
  y: number;
  control: Element;
  counts: string | undefined;
}

function tapOf({ timeStamp: at, clientX: x, clientY: y, target }: MouseEvent): Tap {
  const control = (target as Element).closest('button, a, label, input, textarea') ?? (target as Element);
  // A second tap in a text field selects a word.
  const typing = control.matches('textarea, [type="text"], [type="search"]');
  return { at, x, y, control, counts: control.getAttribute('data-counts') ?? (typing ? '' : undefined) };
}

function repeats(first: Tap, second: Tap): boolean {
  if (second.at - first.at > SOON || Math.hypot(second.x - first.x, second.y - first.y) > DRIFT) return false;
  if (second.control === first.control) return first.counts === undefined || first.counts !== second.counts;
  // While the first control is still in its place, a touch on its neighbour is meant.
  return !first.control.contains(document.elementFromPoint(first.x, first.y));
}

export function dropDoubleTaps(): void {
  let first: Tap | undefined;
  let pointer: PointerEvent | undefined;
  let dropping = false;
  // A keyboard's or a screen reader's click has no `detail`.
  const drop = (event: MouseEvent): void => {
    if (!dropping || event.detail === 0) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('pointerdown', (event) => (pointer = event), true);
  // A tap ends in a mousedown too, aimed at the control that gets the click, and in time to keep focus from moving.
  function onTap(event: MouseEvent): void {
    const tap = tapOf(event);
    // A mouse counts its own double clicks.
    const single = pointer?.pointerType === 'mouse' && event.detail < 2;
    dropping = !single && first !== undefined && repeats(first, { ...tap, at: pointer?.timeStamp ?? tap.at });
    if (!dropping) first = tap;
    drop(event);
  }
  addEventListener('mousedown', onTap, true);
  addEventListener('click', drop, true);
}
