// The drawing of the board. It knows no rules: it is given ground, pieces and lit squares, and reports taps.

import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, span } from '../../../rules/basics';
import { plus } from '../../../rules/crypt-master/map/squares';
import type { DungeonLook, Square } from '../../../rules/crypt-master/model';
import { type Look, Token } from '../look';

export interface Cell {
  /** Its accessible name. */
  name: string;
  /** Its classes: the ground, any zone, and how it is lit. */
  look: string;
  /** A few characters over it, such as the odds of an attack. */
  badge?: string;
  current?: boolean;
}

export interface Piece {
  id: string;
  at: Square;
  look: Look;
  /** Its classes, such as `acting` or `dead`. */
  state: string;
  /** The share of its hit points that is left, if it is hurt. */
  health?: number;
  /** How many parts those are in. */
  stages?: number;
  /** The number in its name. */
  tag?: string;
  /** Small signs of what ails it. */
  signs?: ComponentChildren;
}

interface Props {
  look?: DungeonLook;
  width: number;
  height: number;
  /** Row by row. */
  cells: readonly Cell[];
  pieces: readonly Piece[];
  /** Each is a few words, with the square that they lie over. */
  banners?: readonly [text: string, at: Square][];
  /** Doors and features, as SVG in which a square is 20 wide. */
  children?: ComponentChildren;
  /** The square to keep in view, in a room too large to show whole. */
  focus: number;
  onTap: (index: number) => void;
}

const ARROWS: Record<string, Square> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export const translationOf = ([x, y]: Square): string => `${100 * x}% ${100 * y}%`;

const crackOn = (x: number, y: number): string =>
  (3 * x + 5 * y) % 7 ? '' : `M${20 * x - 6} ${20 * y - 9}l3 5-1 5 5 4 1 3M${20 * x - 3} ${20 * y - 4}l4 1`;

export function Board({ look: theme, width, height, cells, pieces, banners, children, focus, onTap }: Props): VNode {
  const view = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState({ from: focus, at: focus });
  const here = cursor.from === focus ? cursor.at : focus;
  const cellAt = (index: number): HTMLElement | undefined => view.current?.querySelectorAll<HTMLElement>('td')[index];
  useLayoutEffect(() => {
    const [box, cell] = [view.current, cellAt(focus)];
    if (box?.contains(document.activeElement)) cell?.focus({ preventScroll: true });
    const frame = requestAnimationFrame(() => {
      if (box && cell)
        box.scrollTo(
          cell.offsetLeft + (cell.offsetWidth - box.clientWidth) / 2,
          cell.offsetTop + (cell.offsetHeight - box.clientHeight) / 2,
        );
    });
    return () => cancelAnimationFrame(frame);
  }, [focus]);
  function press(event: TargetedKeyboardEvent<HTMLElement>, index: number): void {
    const step = ARROWS[event.key];
    if (!step && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    const [x, y] = plus([index % width, Math.floor(index / width)], step ?? [0, 0]);
    const at = clamp(x, 0, width - 1) + width * clamp(y, 0, height - 1);
    setCursor({ from: focus, at });
    if (step) cellAt(at)?.focus();
    else onTap(index);
  }

  const drawn = (isOn: (look: string) => boolean, path: (x: number, y: number) => string): string =>
    cells.map(({ look }, at) => (isOn(look) ? path(at % width, Math.floor(at / width)) : '')).join('');
  return (
    <div ref={view} class="board-view" style={{ '--columns': width, '--rows': height }}>
      <div class="board" data-look={theme}>
        <svg class="walls" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <path
            d={drawn(
              (look) => !look.includes('rock'),
              (x, y) => `M${x} ${y}h1v1h-1z`,
            )}
          />
        </svg>
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is the native element for a grid. */}
        <table role="grid" aria-label="Board">
          <tbody>
            {span(0, height - 1).map((row) => (
              <tr key={row}>
                {cells.slice(row * width, (row + 1) * width).map(({ name, look, badge, current }, column) => (
                  <td
                    key={column}
                    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: as above.
                    role="gridcell"
                    class={look}
                    aria-label={name}
                    aria-current={current || undefined}
                    data-badge={badge}
                    tabIndex={row * width + column === here ? 0 : -1}
                    onClick={() => onTap(row * width + column)}
                    onKeyDown={(event) => press(event, row * width + column)}
                  />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <svg class="map" viewBox={`-10 -10 ${20 * width} ${20 * height}`} aria-hidden="true">
          <path class="cracks" d={drawn((look) => !/rock|water|chasm|pillar|prop/.test(look), crackOn)} />
          {children}
        </svg>
        {pieces.map(({ id, at, look, state, health, stages, tag, signs }) => (
          <div
            key={id}
            class={`piece ${state}`}
            data-piece={id}
            data-tag={tag}
            style={{ translate: translationOf(at) }}
            aria-hidden="true"
          >
            <Token {...look} />
            {health !== undefined && <span class="bar" style={{ '--full': health, '--stages': stages }} />}
            <span class="signs">{signs}</span>
          </div>
        ))}
        {banners?.map(([text, [x, y]]) => (
          <b key={text} class="banner" style={{ '--across': (x + 0.5) / width, '--down': (y + 0.3) / height }}>
            {text}
          </b>
        ))}
      </div>
    </div>
  );
}
