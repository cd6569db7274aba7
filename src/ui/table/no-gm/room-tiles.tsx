// With no GM and no foe standing: what the party can do in the open room, and the ways out of it.

import { BookOpen, DoorClosed, DoorOpen, Eye, Flag, Heart, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { allSpells } from '../../../rules/crypt-master/book/all-spells';
import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView, ExitView } from '../../../rules/crypt-master/model/dungeon-view';
import { briefName } from '../../../rules/crypt-master/queries/names';
import { nameOf } from '../../../rules/crypt-master/scene/scene';
import { CONCLUDE, FIGHT_AGAIN, heroesAble, leadsIn, READ_NOTES } from '../../../rules/crypt-master/tactics/exploring';
import { curing, healing } from '../../../rules/crypt-master/tactics/heroes';
import { Button } from '../../kit/controls/button';
import { closing } from '../../kit/controls/sheet';
import { hasCard } from '../../kit/live-extras';
import { CreatureToken } from '../../kit/look/creature-token';
import { forParty } from '../../kit/rooms/party-commands';
import { act, head, scene } from '../../phone';
import { EyeButton } from '../dungeon/map-sheets';
import { Tile } from '../dungeon/room-parts';
import { actorsIn, chosenHero, FeatureTiles, ownHeroes } from '../dungeon/try-tiles';

function WhoActs(): VNode | null {
  const now = scene.value;
  const own = ownHeroes(now);
  if (own.length < 2) return null;
  const chosen = own.find((id) => id === chosenHero.value);
  return (
    <fieldset class="targets" aria-label="Who acts">
      {[undefined, ...own].map((id) => (
        <Button
          key={id}
          text={id ? <CreatureToken id={id} /> : 'Best'}
          detail={id && briefName(now, id)}
          class="quiet"
          aria-label={id && nameOf(now, id)}
          aria-pressed={id === chosen}
          onClick={() => (chosenHero.value = id)}
        />
      ))}
    </fieldset>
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
      name={`Tend ${briefName(now, target)}`}
      detail={`${briefName(now, command.actor)}: ${remedy?.name}`}
      onClick={() => act(command)}
    />
  );
}

export function ExitTile({ view, exit, lit }: { view: DungeonView; exit: ExitView; lit?: boolean }): VNode {
  const now = scene.value;
  const way = exitViewText({ ...exit, to: undefined });
  if (exit.locked) return <Tile icon={<DoorClosed size={20} />} name={way} look="spent" />;
  const [leader = ''] = actorsIn(now);
  const known = view.rooms.find(({ number }) => number === exit.to);
  const leads = heroesAble(now).length > 1 && leader && `${briefName(now, leader)} leads`;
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
