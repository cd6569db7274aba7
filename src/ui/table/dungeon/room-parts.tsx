// What the GM's card of the open room and a player's have in common.

import { type LucideIcon, Map as MapIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { DungeonView, RoomView } from '../../../rules/crypt-master/model';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { addressOf, Button, closing, IconButton, menuEntry, type Opening } from '../../kit/controls';
import { Pips } from '../../kit/look';
import { ReadToMe } from '../../kit/sound/read-to-me';
import { managing, scene } from '../../phone';

/** Noise fills up, and time runs down. */
export const Countdowns = ({ view }: { view: DungeonView }): VNode[] =>
  (view.countdowns ?? []).map(({ name, counts, left, from }) => (
    <a key={name} class="countdown" href={addressOf('rule/countdowns')}>
      {name} <Pips left={counts === 'noise' ? from - left : left} most={from} />
      {counts === 'noise' ? ` ${from - left}/${from}` : ` ${left}\u00a0left`}
    </a>
  ));

const isAtStart = ({ rooms }: DungeonView, hasBegun?: boolean): boolean =>
  !hasBegun && rooms.filter(({ opened }) => opened).length <= 1;

/** The adventure's opening comes first, until the party `hasBegun`. */
const passagesOf = (view: DungeonView, hasBegun?: boolean): string[] =>
  [isAtStart(view, hasBegun) && view.opening, ...(view.here?.story ?? [])].flatMap((text) => text || []);

interface RoomHeadProps {
  view: DungeonView;
  room: Pick<RoomView, 'name' | 'dark'>;
  onMap: () => void;
  hasBegun?: boolean;
  children?: ComponentChildren;
}

export const RoomHead = ({ view, room, onMap, hasBegun, children }: RoomHeadProps): VNode => (
  <div class="row wrap room-head">
    <div class="grow row wrap">
      <h3 class="unseen">{room.name}</h3>
      {room.dark && <span class="tag">Dark</span>}
      <Countdowns view={view} />
    </div>
    <ReadToMe room={view.here?.id} passages={passagesOf(view, hasBegun)} />
    <IconButton icon={MapIcon} label="Map" onClick={onMap} />
    {children}
  </div>
);

interface TileProps extends Opening {
  icon: LucideIcon | VNode;
  name: string;
  detail?: string;
  /** Read out in place of the name and detail. */
  label?: string;
  look?: 'lit' | 'spent' | 'unknown' | false;
  /** The same is on its square. */
  number?: number;
  /** It takes a whole line. */
  wide?: boolean;
  /** Without this or a sheet, the tile is not a button and only shows a state. */
  onClick?: () => unknown;
}

export function Tile({ icon: Icon, name, detail, label, look, number, wide, ...action }: TileProps): VNode {
  const face = (
    <>
      {typeof Icon === 'function' ? <Icon size={24} /> : Icon}
      <span data-number={number}>
        {name} {detail && <small>{detail}</small>}
      </span>
    </>
  );
  const classes = `pictured room-tile ${look || ''}${wide ? ' wide' : ''}`;
  if (!action.onClick && !action.opens) return <p class={`row ${classes}`}>{face}</p>;
  return <Button text={face} class={classes} aria-label={label} {...action} />;
}

interface StoryProps {
  view: DungeonView;
  /** With one, it can be folded away. If it is `open`, it stays so until the fight is on. */
  title?: string;
  open?: boolean;
  hasBegun?: boolean;
  children?: ComponentChildren;
}

/** The room's text, and what has happened in it. */
export function Story({ view, title, open, hasBegun, children }: StoryProps): VNode {
  const now = scene.value;
  const isShown = open && (now.fight.round === 0 || enemiesStanding(now) === 0);
  // With no GM to read it out, it is folded under the goal, and leaves the room's own text in view.
  const opening = !title && isAtStart(view, hasBegun) && view.opening;
  const story = (
    <div class="stack tight story">
      {opening && (
        <details class="opening">
          <summary>{view.goal ? `Goal: ${view.goal}` : 'The story so far'}</summary>
          <p class="prose read-aloud">{opening}</p>
        </details>
      )}
      {passagesOf(view, hasBegun || !title)
        .flatMap((text) => text.split(/\n{2,}/))
        .map((text, index) => (
          <p key={index} class="prose read-aloud">
            {text}
          </p>
        ))}
      {children}
      {view.goal && !opening && (title || isAtStart(view, hasBegun)) && <p class="prose muted">Goal: {view.goal}</p>}
    </div>
  );
  if (!title) return story;
  return (
    <details key={`${view.here?.id} ${isShown}`} open={isShown}>
      <summary>{title}</summary>
      {story}
    </details>
  );
}

export const PassTurn = (): VNode =>
  menuEntry('Pass a turn', 'condition/stilled', closing(managing({ type: 'pass-time', turns: 1 })), 'for everyone');

export const PutAway = (): VNode =>
  menuEntry('Put the adventure away', 'item/other', closing(managing({ type: 'put-away' })));
