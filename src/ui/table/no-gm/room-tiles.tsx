// What can be tried in the open room, and the ways out of it.

import { signal } from '@preact/signals';
import { BookOpen, DoorClosed, DoorOpen, Eye, Flag, Heart, Search, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { attemptsIn } from '../../../rules/crypt-master/dungeon/attempts';
import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView, ExitView } from '../../../rules/crypt-master/model/dungeon-view';
import type { Attempt } from '../../../rules/crypt-master/model/impact';
import { modified, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/queries/check-odds';
import { enemiesStanding } from '../../../rules/crypt-master/queries/fight-state';
import { allSpells } from '../../../rules/crypt-master/scene/all-spells';
import { isHere, nameOf, type Scene } from '../../../rules/crypt-master/scene/scene';
import {
  CONCLUDE,
  FIGHT_AGAIN,
  heroesAble,
  leadsIn,
  READ_NOTES,
  rankedFor,
  SEARCH,
} from '../../../rules/crypt-master/tactics/exploring';
import { curing, healing } from '../../../rules/crypt-master/tactics/heroes';
import { holdersOf } from '../../../rules/crypt-master/turn/state';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { capitalized } from '../../../rules/wording';
import { closing } from '../../kit/controls/sheet';
import { hasCard } from '../../kit/live-extras';
import { FeatureIcon } from '../../kit/map/symbols';
import { forParty } from '../../kit/rooms/party-commands';
import { act, currentHero, head, modifier, scene } from '../../phone';
import { EyeButton } from '../dungeon/map-sheets';
import { Tile } from '../dungeon/room-parts';

/** Who tries things and goes first. With nobody chosen, the best at each thing tries it, and the hero in hand leads. */
const chosenHero = signal<string | undefined>(undefined);

const ownHeroes = (now: Scene): string[] => heroesAble(now).filter((id) => isHere(now, id));

/** The heroes on this phone who might act, the one in hand first. In a fight, it is the one whose turn it is. */
function actorsIn(now: Scene): string[] {
  const own = ownHeroes(now);
  const chosen = (enemiesStanding(now) > 0 ? holdersOf(now)[0] : chosenHero.value) ?? '';
  if (own.includes(chosen)) return [chosen];
  return own.toSorted((a, b) => Number(b === currentHero.value?.id) - Number(a === currentHero.value?.id));
}

function WhoActs(): VNode | null {
  const now = scene.value;
  const own = ownHeroes(now);
  if (own.length < 2) return null;
  const chosen = own.find((id) => id === chosenHero.value);
  return (
    <fieldset class="targets" aria-label="Who acts">
      {[undefined, ...own].map((id) => (
        <button
          key={id}
          type="button"
          class="outline"
          aria-pressed={id === chosen}
          onClick={() => (chosenHero.value = id)}
        >
          <span>{id ? nameOf(now, id) : 'Best'}</span>
        </button>
      ))}
    </fieldset>
  );
}

interface TryProps {
  icon: VNode;
  name: string;
  /** Its state, in words. */
  words: (string | false | undefined)[];
  attempt?: Attempt;
  lit: boolean;
}

function TryTile({ icon, name, words, attempt, lit }: TryProps): VNode {
  const now = scene.value;
  const [actor] = attempt ? rankedFor(now, actorsIn(now), attempt) : [];
  if (!attempt || !actor)
    return <Tile icon={icon} name={name} detail={words.filter(Boolean).join(' · ')} look="spent" />;
  const { feature } = attempt;
  const [best = actor] = enemiesStanding(now) > 0 ? [] : rankedFor(now, [actor, ...heroesAble(now)], attempt);
  const check = trialCheck(now, actor, attempt);
  const odds =
    check && `${nameOf(now, actor)}: ${prospectText(prospectOf(now, actor, modified(check, modifier.value)))}`;
  return (
    <Tile
      icon={icon}
      name={name}
      detail={[...words, odds, best !== actor && `${nameOf(now, best)} is better`].filter(Boolean).join(' · ')}
      look={lit && 'lit'}
      onClick={() =>
        act({ on: 'creature', actor, ...(feature ? { type: 'try', feature } : { type: 'task', task: 'search' }) })
      }
    />
  );
}

/** A spell or a potion of this phone's, for someone who is ailing or badly hurt. */
function MendTile(): VNode | null {
  const now = scene.value;
  const { command, target = '' } =
    ownHeroes(now)
      .map((id) => curing(now, id) ?? healing(now, id, 1 / 2))
      .find(Boolean) ?? {};
  if (command?.type !== 'cast' && command?.type !== 'use') return null;
  const remedy = command.type === 'cast' ? allSpells(now.book).get(command.spell) : now.book.items.get(command.item);
  return (
    <Tile
      icon={<Heart size={20} />}
      name={`Tend ${nameOf(now, target)}`}
      detail={`${nameOf(now, command.actor)}: ${remedy?.name}`}
      onClick={() => act(command)}
    />
  );
}

/** In a fight, only what can be tried now. */
export function FeatureTiles({ view, leads }: { view: DungeonView; leads?: readonly string[] }): VNode {
  const attempts = attemptsIn(view);
  return (
    <>
      {roomHere(view)?.features.map((feature) => {
        const { id, name, kind, state, waits = '', brings } = feature;
        const attempt = attempts.find((each) => each.feature === id);
        const words = [
          stateText(kind, state),
          capitalized(waits),
          attempt && brings === 'ending' && 'Ends the adventure',
        ];
        return (
          (attempt || leads) && (
            <TryTile
              key={id}
              icon={<FeatureIcon {...feature} />}
              name={name}
              words={words}
              attempt={attempt}
              lit={leads?.includes(id) ?? false}
            />
          )
        );
      })}
    </>
  );
}

export function ExitTile({ view, exit, lit }: { view: DungeonView; exit: ExitView; lit?: boolean }): VNode {
  const now = scene.value;
  const way = exitViewText({ ...exit, to: undefined });
  if (exit.locked) return <Tile icon={<DoorClosed size={20} />} name={way} look="spent" />;
  const [leader = ''] = actorsIn(now);
  const known = view.rooms.find(({ number }) => number === exit.to);
  const leads = heroesAble(now).length > 1 && leader && `${nameOf(now, leader)} leads`;
  return (
    <Tile
      icon={<DoorOpen size={20} />}
      name={known ? `To ${known.name}` : 'Go on'}
      detail={[way, !known && leads].filter(Boolean).join(' · ')}
      look={lit && 'lit'}
      onClick={closing(forParty({ type: 'move-on', exit: exit.id, leader }))}
    />
  );
}

/** With no foe standing. What the party would do next is lit. */
export function Exploring({ view }: { view: DungeonView }): VNode {
  const all = leadsIn(scene.value, view);
  const leads = hasCard() ? [] : all;
  useLayoutEffect(
    () => document.querySelector('.explore .lit')?.scrollIntoView({ block: 'nearest' }),
    [head.value.last, view.here?.id],
  );
  const room = roomHere(view);
  const { notes, unrevealed = [], isWon } = view.withoutGm ?? {};
  const look = (lead: string): 'lit' | false => leads.includes(lead) && 'lit';
  return (
    <section class="turn-panel explore" aria-label="What do you do?">
      <WhoActs />
      <div class="tiles">
        {room && room.foes.length > 0 && (
          <Tile
            icon={<Swords size={20} />}
            name="Fight again"
            look={look(FIGHT_AGAIN)}
            onClick={forParty({ type: 'move-on' })}
          />
        )}
        <TryTile
          icon={<Search size={20} />}
          name="Search the room"
          words={[room?.searched && 'Searched']}
          attempt={room?.searched ? undefined : attemptsIn(view)[0]}
          lit={leads.includes(SEARCH)}
        />
        <FeatureTiles view={view} leads={leads} />
        {room?.exits.map((exit) => (
          <ExitTile key={exit.id} view={view} exit={exit} lit={leads.includes(exit.id)} />
        ))}
        {notes?.needed && notes.text === undefined && (
          <Tile
            icon={<BookOpen size={20} />}
            name="Look at the GM notes"
            detail="Something here is left to a GM"
            look={look(READ_NOTES)}
            onClick={forParty({ type: 'read-notes' })}
          />
        )}
        {unrevealed.map(({ id, name }) => (
          <Tile
            key={id}
            icon={<Eye size={20} />}
            name={`Reveal ${name}`}
            look="unknown"
            onClick={forParty({ type: 'bring-in', id })}
          />
        ))}
        <MendTile />
        <EyeButton view={view} />
        {(isWon || all.includes(CONCLUDE)) && (
          <Tile
            icon={<Flag size={20} />}
            name={isWon ? 'End the adventure' : 'Turn back'}
            detail={isWon ? 'The last room is cleared' : 'No way on is left'}
            look={look(CONCLUDE)}
            onClick={forParty({ type: 'conclude' })}
          />
        )}
      </div>
    </section>
  );
}
