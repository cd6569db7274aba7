import { Search } from 'lucide-preact';
import type { VNode } from 'preact';
import { attemptsIn } from '../../../rules/crypt-master/dungeon/attempts';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView } from '../../../rules/crypt-master/model/dungeon-view';
import type { Attempt } from '../../../rules/crypt-master/model/impact';
import { modified, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/queries/check-odds';
import { enemiesStanding } from '../../../rules/crypt-master/queries/fight-state';
import { briefName } from '../../../rules/crypt-master/queries/names';
import { isHere, isWithoutGm, type Scene } from '../../../rules/crypt-master/scene/scene';
import { heroesAble, rankedFor, SEARCH } from '../../../rules/crypt-master/tactics/exploring';
import { holdersOf } from '../../../rules/crypt-master/turn/state';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { capitalized } from '../../../rules/wording';
import { FeatureIcon } from '../../kit/map/symbols';
import { act, currentHero, modifier, scene } from '../../phone';
import { Tile } from './room-parts';
// What the players can try in the open room.

import { signal } from '@preact/signals';

/** Who tries things and goes first. With nobody chosen, the best at each thing tries it, and the hero in hand leads. */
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

interface TryProps {
  icon: VNode;
  name: string;
  /** Its state, in words. */
  words: (string | false | undefined)[];
  attempt?: Attempt;
  lit: boolean;
}

/** By whoever is best at it, of those who might act. */
export function tryAttempt(now: Scene, attempt: Attempt): unknown {
  const [[actor], { feature }] = [rankedFor(now, actorsIn(now), attempt), attempt];
  return (
    actor && act({ on: 'creature', actor, ...(feature ? { type: 'try', feature } : { type: 'task', task: 'search' }) })
  );
}

function TryTile({ icon, name, words, attempt, lit }: TryProps): VNode {
  const now = scene.value;
  const [actor] = attempt ? rankedFor(now, actorsIn(now), attempt) : [];
  if (!attempt || !actor)
    return <Tile icon={icon} name={name} detail={words.filter(Boolean).join(' · ')} look="spent" />;

  const [best = actor] = enemiesStanding(now) > 0 ? [] : rankedFor(now, [actor, ...heroesAble(now)], attempt);
  const check = trialCheck(now, actor, attempt);
  const odds =
    check && `${briefName(now, actor)}: ${prospectText(prospectOf(now, actor, modified(check, modifier.value)))}`;
  return (
    <Tile
      icon={icon}
      name={name}
      detail={[...words, odds, best !== actor && `${briefName(now, best)} is better`].filter(Boolean).join(' · ')}
      look={lit && 'lit'}
      onClick={() => tryAttempt(now, attempt)}
    />
  );
}

/** `leads` are lit. Without them, as in a fight with no GM, it has only the features that can be tried now. */
export function FeatureTiles({ view, leads }: { view: DungeonView; leads?: readonly string[] }): VNode {
  const [room, attempts] = [roomHere(view), attemptsIn(view)];
  const search = {
    name: 'Search the room',
    words: [room?.searched && 'Searched'],
    attempt: room?.searched ? undefined : attempts[0],
  };
  return (
    <>
      {leads && <TryTile icon={<Search size={20} />} {...search} lit={leads.includes(SEARCH)} />}
      {room?.features.map((feature) => {
        const { id, name, kind, state, waits = '', brings } = feature;
        const attempt = attempts.find((each) => each.feature === id);
        const words = [
          stateText(kind, state),
          capitalized(waits),
          attempt && brings === 'ending' && 'Ends the adventure',
        ];
        const tile = { name, words, attempt, lit: leads?.includes(id) ?? false };
        return (attempt || leads) && <TryTile key={id} icon={<FeatureIcon {...feature} />} {...tile} />;
      })}
    </>
  );
}
