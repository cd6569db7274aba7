// Retells an action on the board from its events. The pieces already stand where it left them.

import { sum } from '../../../rules/basics';
import { isSame } from '../../../rules/crypt-master/map/squares';
import type { Square } from '../../../rules/crypt-master/model';
import { type EventOf, eventsOfType, type GameEvent } from '../../../rules/results/events';
import { translationOf } from './board';

/** In milliseconds. */
const [A_SQUARE, BLOW, FIGURE, FALL] = [70, 220, 800, 500];

/** However much happened, retelling it takes no longer than this. */
const LONGEST = 3000;

const SHAKING = [0, -5, 4, -2, 0].map((px) => ({ translate: `${px}px ${-px}px` }));
const FALLING = [
  { filter: 'none', opacity: 1, scale: 1 },
  { filter: 'brightness(2)', opacity: 1, scale: 1.4, offset: 0.25 },
];

function timeOf(event: GameEvent): number {
  if (event.type === 'walked') return A_SQUARE * (event.path.length - 1);
  return ['hit', 'missed', 'cast', 'damaged', 'great-blow', 'stage-ended'].includes(event.type) ? BLOW : 0;
}

/** Each event, with how long after the start it is retold. */
export function timed(events: readonly GameEvent[]): [event: GameEvent, delay: number][] {
  const timeFor = (count: number): number => sum(events.slice(0, count).map(timeOf));
  const pace = Math.min(1, LONGEST / timeFor(events.length));
  return events.map((event, place) => [event, pace * timeFor(place)]);
}

/** A walk is told before the traps on it, so a piece's last walk is shown only as far as where it now stands. */
export function pathShown(events: readonly GameEvent[], walk: EventOf<'walked'>, at?: Square): readonly Square[] {
  const isLast = eventsOfType(events, 'walked').findLast(({ who }) => who.id === walk.who.id) === walk;
  const stop = walk.path.findLastIndex((square) => isLast && at && isSame(square, at));
  return stop < 0 ? walk.path : walk.path.slice(0, stop + 1);
}

const along = (path: readonly Square[]): Keyframe[] => path.map((square) => ({ translate: translationOf(square) }));

/** Gives the function that skips to the end. `squareOf` gives where someone stands now. */
export function retell(
  board: Element,
  events: readonly GameEvent[],
  squareOf: (id: string) => Square | undefined,
): () => void {
  const animations: Animation[] = [];
  let delay = 0;
  const play = (part: Element | null, frames: Keyframe[], duration: number): Animation | undefined => {
    const animation = part?.animate(frames, { delay, duration, fill: 'backwards' });
    if (animation) animations.push(animation);
    return animation;
  };
  function float(piece: Element, text: string, look: string): void {
    const figure = Object.assign(document.createElement('b'), { className: `figure ${look}` });
    figure.dataset.text = text;
    piece.append(figure);
    const frames = [
      { opacity: 0, scale: 0.6 },
      { opacity: 1, scale: 1.2, offset: 0.15 },
      { opacity: 1, offset: 0.7 },
      { opacity: 0, translate: '0 -70%' },
    ];
    play(figure, frames, FIGURE)
      ?.finished.catch(() => undefined)
      .then(() => figure.remove());
  }
  const pieceOf = (id = ''): Element | null => board.querySelector(`[data-piece="${CSS.escape(id)}"]`);
  for (const [event, start] of timed(events)) {
    delay = start;
    const piece = 'who' in event ? pieceOf(event.who.id) : null;
    const token = piece?.firstElementChild;
    if (!piece || !token || !('who' in event)) continue;
    if (event.type === 'walked') play(piece, along(pathShown(events, event, squareOf(event.who.id))), timeOf(event));
    if (event.type === 'hit' || event.type === 'missed' || event.type === 'cast') {
      const [from, to] = [squareOf(event.who.id), squareOf(event.target?.id ?? '')];
      const lunge = from && to ? `${40 * Math.sign(to[0] - from[0])}% ${40 * Math.sign(to[1] - from[1])}%` : '0 -20%';
      play(token, [{ translate: '0 0' }, { translate: lunge, scale: 1.15 }, { translate: '0 0' }], BLOW);
      if (event.type === 'missed') float(pieceOf(event.target?.id) ?? piece, 'miss', 'plain');
    }
    if (event.type === 'great-blow') play(piece.parentElement, SHAKING, BLOW);
    if (event.type === 'stage-ended') play(token, [{}, { filter: 'brightness(2.5)', scale: 1.5 }, {}], FALL);
    if (event.type === 'damaged')
      float(piece, event.amount ? `−${event.amount}` : 'block', event.amount ? 'bad' : 'plain');
    if (event.type === 'healed') float(piece, `+${event.amount}`, 'good');
    if (event.type === 'died') play(token, FALLING, FALL);
  }
  return () => {
    for (const animation of animations) animation.finish();
  };
}
