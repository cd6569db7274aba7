import type { VNode } from 'preact';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import { present } from '../../kit/controls/sheet';
import { EyeButton, PlayersMapSheet } from './map-sheets';
import { RoomHead, Story } from './room-parts';
import { FeatureTiles } from './try-tiles';

/** The open room on a player's phone. A tap on what can be tried rolls for the hero in hand. */
export function PlayersRoom({ view }: { view: DungeonView }): VNode | null {
  const room = roomHere(view);
  if (!room) return null;
  return (
    <section class="current-room" aria-label="The open room">
      <RoomHead view={view} room={room} onMap={() => present(<PlayersMapSheet />)} />
      <div class="tiles">
        <FeatureTiles view={view} all />
        <EyeButton view={view} />
      </div>
      <Story view={view} title="The story so far" />
    </section>
  );
}
