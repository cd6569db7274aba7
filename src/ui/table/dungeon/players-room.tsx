import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { attemptsIn } from '../../../rules/crypt-master/dungeon/attempts';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import type { Attempt } from '../../../rules/crypt-master/model/impact';
import { modified, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/queries/check-odds';
import { isHere, isHeroAt } from '../../../rules/crypt-master/scene/scene';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { capitalized } from '../../../rules/wording';
import { present } from '../../kit/controls/sheet';
import { FeatureIcon } from '../../kit/map/symbols';
import { act, currentHero, modifier, scene } from '../../phone';
import { EyeButton, PlayersMapSheet } from './map-sheets';
import { RoomHead, Story, Tile } from './room-parts';

/** The open room on a player's phone. A tap on what can be tried rolls for the hero in hand. */
export function PlayersRoom({ view }: { view: DungeonView }): VNode | null {
  const now = scene.value;
  const room = roomHere(view);
  if (!room) return null;
  const actor = currentHero.value?.id ?? '';
  const [search, ...attempts] = isHere(now, actor) && isHeroAt(now, actor) ? attemptsIn(view) : [];
  const oddsOf = (attempt: Attempt): string => {
    const check = trialCheck(now, actor, attempt);
    return check ? prospectText(prospectOf(now, actor, modified(check, modifier.value))) : '';
  };
  return (
    <section class="current-room" aria-label="The open room">
      <RoomHead room={room} onMap={() => present(<PlayersMapSheet />)} />
      <div class="tiles">
        {room.features.map((feature) => {
          const { id, name, kind, state, waits = '' } = feature;
          const attempt = attempts.find((each) => each.feature === id);
          const words = [stateText(kind, state), capitalized(waits), attempt && oddsOf(attempt)];
          return (
            <Tile
              key={id}
              icon={<FeatureIcon {...feature} />}
              name={name}
              detail={words.filter(Boolean).join(' · ')}
              look={!attempt && 'spent'}
              onClick={() => act({ on: 'creature', actor, type: 'try', feature: id })}
            />
          );
        })}
        {search && (
          <Tile
            icon={<Search size={20} />}
            name={search.name}
            detail={room.searched ? 'Searched' : oddsOf(search)}
            look={room.searched && 'spent'}
            onClick={() => act({ on: 'creature', actor, type: 'task', task: 'search' })}
          />
        )}
        <EyeButton view={view} />
      </div>
      <Story view={view} open={false} title="The story so far" />
    </section>
  );
}
