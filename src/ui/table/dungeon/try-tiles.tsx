// What the players can try in the open room.

import { signal } from '@preact/signals';
import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { attemptsIn, numbersIn } from '../../../rules/crypt-master/dungeon/attempts';
import { countText, SEARCH_COUNT } from '../../../rules/crypt-master/dungeon/endings';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import { cheapest } from '../../../rules/crypt-master/map/squares';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import type { Attempt } from '../../../rules/crypt-master/model/impact';
import { briefName, hitPointsLeft } from '../../../rules/crypt-master/queries';
import { modified, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/queries/check-odds';
import { enemiesStanding } from '../../../rules/crypt-master/queries/fight-state';
import { isHere, isWithoutGm, type Scene } from '../../../rules/crypt-master/scene/scene';
import { heroesAble, rankedFor } from '../../../rules/crypt-master/tactics/exploring';
import { holdersOf } from '../../../rules/crypt-master/turn/state';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { capitalized } from '../../../rules/wording';
import { FeatureIcon } from '../../kit/map/symbols';
import { act, currentHero, modifier, scene } from '../../phone';
import { Tile } from './room-parts';

/** Who tries things and goes first. With nobody chosen, the best at each thing tries it, and the sturdiest leads. */
export const chosenHero = signal<string | undefined>(undefined);

export const ownHeroes = (now: Scene): string[] => heroesAble(now).filter((id) => isHere(now, id));

/** Who might act: with a GM, the hero in hand. With none, that one first, or in a fight whoever has the turn. */
export function actorsIn(now: Scene): string[] {
  const own = ownHeroes(now);
  if (!isWithoutGm(now)) return own.filter((id) => id === currentHero.value?.id);
  const chosen = (enemiesStanding(now) > 0 ? holdersOf(now)[0] : chosenHero.value) ?? '';
  if (own.includes(chosen)) return [chosen];
  return own.toSorted((a, b) => Number(b === currentHero.value?.id) - Number(a === currentHero.value?.id));
}

export const leaderIn = (now: Scene): string => cheapest(actorsIn(now), (id) => -hitPointsLeft(now, id)) ?? '';

interface TryProps {
  icon: VNode;
  name: string;
  /** Its state, in words. */
  words: (string | false | undefined)[];
  attempt?: Attempt;
  number?: number;
  wide?: boolean;
}

/** By whoever is best at it, of those who might act. */
export function tryAttempt(now: Scene, attempt: Attempt): unknown {
  const [[actor], { feature }] = [rankedFor(now, actorsIn(now), attempt), attempt];
  return (
    actor && act({ on: 'creature', actor, ...(feature ? { type: 'try', feature } : { type: 'task', task: 'search' }) })
  );
}

function TryTile({ words, attempt, ...face }: TryProps): VNode {
  const now = scene.value;
  const [actor] = attempt ? rankedFor(now, actorsIn(now), attempt) : [];
  if (!attempt || !actor) return <Tile {...face} detail={words.filter(Boolean).join(' · ')} look="spent" />;

  const [best = actor] = enemiesStanding(now) > 0 ? [] : rankedFor(now, [actor, ...heroesAble(now)], attempt);
  const check = trialCheck(now, actor, attempt);
  const odds =
    check && `${briefName(now, actor)}: ${prospectText(prospectOf(now, actor, modified(check, modifier.value)))}`;
  return (
    <Tile
      {...face}
      detail={[odds, best !== actor && `${briefName(now, best)} is better`, ...words].filter(Boolean).join(' · ')}
      onClick={() => tryAttempt(now, attempt)}
    />
  );
}

/** `all` adds the search, and what cannot be tried now. Whatever is used up keeps its place, so that no other tile moves. */
export function FeatureTiles({ view, all }: { view: DungeonView; all?: boolean }): VNode {
  const [room, attempts] = [roomHere(view), attemptsIn(view)];
  const numbers = scene.value.fight.board && all ? numbersIn(view) : undefined;
  const cost = countText(view.countdowns, SEARCH_COUNT);
  const search = room?.searched ? { words: ['Searched'] } : { words: [cost && `Costs ${cost}.`], attempt: attempts[0] };
  return (
    <>
      {room?.features
        .toSorted((a, b) => Number(a.brings === 'rest') - Number(b.brings === 'rest'))
        .map((feature) => {
          const { id, name, kind, state, waits = '', brings, stakes } = feature;
          const attempt = attempts.find((each) => each.feature === id);
          const words = [
            stateText(kind, state),
            capitalized(waits),
            attempt && stakes,
            attempt && brings === 'ending' && 'Ends the adventure',
          ];
          const tile = { name, words, attempt, number: numbers?.get(id), wide: brings !== 'rest' };
          return (attempt || all) && <TryTile key={id} icon={<FeatureIcon {...feature} />} {...tile} />;
        })}
      {all && <TryTile icon={<Search size={20} />} name="Search the room" {...search} />}
    </>
  );
}
