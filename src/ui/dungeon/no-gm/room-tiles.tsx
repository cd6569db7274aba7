import { BookOpen, DoorClosed, DoorOpen, Eye, Flag, Search, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { attemptsIn } from '../../../rules/crypt-master/dungeon/attempts';
import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import { modified, prospectOf, prospectText, trialCheck } from '../../../rules/crypt-master/figures/check-odds';
import { enemiesStanding } from '../../../rules/crypt-master/figures/spoils';
import type { DungeonView, ExitView } from '../../../rules/crypt-master/model/dungeon-view';
import type { Attempt } from '../../../rules/crypt-master/model/impact';
import { CONCLUDE, FIGHT_AGAIN, READ_NOTES, SEARCH } from '../../../rules/crypt-master/no-gm/exploring';
import { heroesAble, rankedFor } from '../../../rules/crypt-master/no-gm/prompts';
import type { Scene } from '../../../rules/crypt-master/scene/scene';
import { isHere, nameOf } from '../../../rules/crypt-master/scene/scene';
import { stateText } from '../../../rules/crypt-master/wording/room-text';
import { capitalized } from '../../../rules/wording';
import { OptionButton } from '../../controls/choices';
import { liveExtras } from '../../controls/live-extras';
import { closing, present, Sheet } from '../../controls/sheet';
import { CreatureToken } from '../../look/creature-token';
import { FeatureIcon } from '../../map/symbols';
import { act, currentHero, modifier, scene } from '../../phone';
import { EyeButton } from '../map-sheets';
import { Tile } from '../room-parts';
import { forParty } from './orders';

// What can be tried in the open room, and the ways out of it.

/** The living heroes on this phone, the one in hand first. In a fight, only the one whose turn it is. */
function ownHeroes(now: Scene): string[] {
  const own = heroesAble(now).filter((id) => isHere(now, id));
  const { current = '' } = now.fight;
  if (enemiesStanding(now) > 0 && own.includes(current)) return [current];
  return own.toSorted((a, b) => Number(b === currentHero.value?.id) - Number(a === currentHero.value?.id));
}

function oddsOf(now: Scene, id: string, attempt: Attempt): string {
  const check = trialCheck(now, id, attempt);
  return check ? prospectText(prospectOf(now, id, modified(check, modifier.value))) : '';
}

const tryIt = (actor: string, { feature }: Attempt): Promise<boolean> =>
  act({ on: 'creature', actor, ...(feature ? { type: 'try', feature } : { type: 'task', task: 'search' }) });

function WhoSheet({ attempt, ids }: { attempt: Attempt; ids: string[] }): VNode {
  const now = scene.value;
  return (
    <Sheet title={`${attempt.name}: who?`} closeLabel="Cancel">
      <div class="stack tight">
        {ids.map((id) => (
          <OptionButton
            key={id}
            token={<CreatureToken id={id} />}
            detail={oddsOf(now, id, attempt)}
            onClick={closing(() => tryIt(id, attempt))}
          >
            {nameOf(now, id)}
          </OptionButton>
        ))}
      </div>
    </Sheet>
  );
}

interface TryProps {
  icon: VNode;
  name: string;
  /** How it stands. */
  words: (string | false | undefined)[];
  attempt?: Attempt;
  lit: boolean;
}

/** A tap has this phone's best hero try. With several, the button beside it chooses another. */
function TryTile({ icon, name, words, attempt, lit }: TryProps): VNode {
  const now = scene.value;
  const ids = attempt ? rankedFor(now, ownHeroes(now), attempt) : [];
  const [id] = ids;
  if (!attempt || !id) return <Tile icon={icon} name={name} detail={words.filter(Boolean).join(' · ')} look="spent" />;
  const [best = id] = enemiesStanding(now) > 0 ? [] : rankedFor(now, [id, ...heroesAble(now)], attempt);
  const odds = oddsOf(now, id, attempt);
  const detail = [...words, odds && `${nameOf(now, id)}: ${odds}`, best !== id && `${nameOf(now, best)} is better`];
  return (
    <div class="try-tile">
      <Tile
        icon={icon}
        name={name}
        detail={detail.filter(Boolean).join(' · ')}
        look={lit && 'lit'}
        onClick={() => tryIt(id, attempt)}
      />
      {ids.length > 1 && (
        <button
          type="button"
          class="icon"
          aria-label={`Choose who: ${name}`}
          onClick={() => present(<WhoSheet attempt={attempt} ids={ids} />)}
        >
          <CreatureToken id={id} />
        </button>
      )}
    </div>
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
  const [leader = ''] = ownHeroes(now);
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
export function ExplorePrompt({ view, leads: all }: { view: DungeonView; leads: readonly string[] }): VNode {
  const leads = liveExtras.value?.hasCard() ? [] : all;
  const room = roomHere(view);
  const { notes, unrevealed = [], isWon } = view.withoutGm ?? {};
  const look = (lead: string): 'lit' | false => leads.includes(lead) && 'lit';
  return (
    <section class="foe-turn explore" aria-label="What do you do?">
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
