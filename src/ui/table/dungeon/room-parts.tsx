import { lazy } from '../../kit/controls/lazy';
// What the GM's card of the open room and a player's have in common.

import { Map as MapIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { DungeonView, RoomView } from '../../../rules/crypt-master/model/dungeon-view';
import { enemiesStanding } from '../../../rules/crypt-master/queries/fight-state';
import { Button } from '../../kit/controls/button';
import { scene } from '../../phone';

const ReadToMe = lazy(async () => (await import('../../kit/sound/read-to-me')).ReadToMe);

export function RoomHead({
  room,
  onMap,
  children,
}: {
  room: Pick<RoomView, 'name' | 'dark'>;
  onMap: () => void;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="row wrap room-head">
      <h3 class="grow">
        {room.name} {room.dark && <span class="tag">Dark</span>}
      </h3>
      <Button icon={MapIcon} text="Map" class="quiet" onClick={onMap} />
      {children}
    </div>
  );
}

interface TileProps {
  icon: ComponentChildren;
  name: string;
  detail?: string;
  /** Read out in place of the name and detail. */
  label?: string;
  look?: 'lit' | 'spent' | 'unknown' | false;
  /** Without it, the tile is not a button and only shows a state. */
  onClick?: () => unknown;
}

export function Tile({ icon, name, detail, label, look, onClick }: TileProps): VNode {
  const face = (
    <>
      {icon}
      <span>
        {name} {detail && <small>{detail}</small>}
      </span>
    </>
  );
  const classes = `room-tile ${look || ''}`;
  if (!onClick) return <p class={`row ${classes}`}>{face}</p>;
  return <Button text={face} class={classes} aria-label={label} onClick={onClick} />;
}

/** The room's text, and what has happened in it. It folds away while the fight is on. */
export function Story({
  view,
  open,
  title,
  children,
}: {
  view: DungeonView;
  open: boolean;
  title: string;
  children?: ComponentChildren;
}): VNode {
  const now = scene.value;
  const isShown = open && (now.fight.round === 0 || enemiesStanding(now) === 0);

  const isFirst = view.rooms.filter(({ opened }) => opened).length <= 1;
  const passages = [isFirst && view.opening, ...(view.here?.story ?? [])].flatMap((text) => text || []);
  return (
    <details key={`${view.here?.id} ${isShown}`} open={isShown}>
      <summary>{title}</summary>
      <div class="stack tight">
        {passages.map((text, index) => (
          <p key={index} class="prose read-aloud">
            {text}
          </p>
        ))}
        <ReadToMe room={view.here?.id} passages={passages} />
        {children}
        {view.goal && (
          <p class="prose muted">
            <b>Goal:</b> {view.goal}
          </p>
        )}
      </div>
    </details>
  );
}
