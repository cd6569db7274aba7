// With no GM and no foe standing: what the party can do in the open room, and the ways out of it.

import { BookOpen, DoorClosed, DoorOpen, Eye, Flag, Heart, Swords } from 'lucide-preact';
import { allSpells } from '../../../rules/crypt-master/book';
import { isStuck, numbersIn, untakenText } from '../../../rules/crypt-master/dungeon/attempts';
import { exitViewText } from '../../../rules/crypt-master/dungeon/descriptions';
import { countText, EXIT_COUNT } from '../../../rules/crypt-master/dungeon/endings';
import { roomHere } from '../../../rules/crypt-master/dungeon/views';
import type { DungeonView, ExitView } from '../../../rules/crypt-master/model';
import { briefName } from '../../../rules/crypt-master/queries';
import { leastCost } from '../../../rules/crypt-master/queries/spell-costs';
import { heroesAble, mending } from '../../../rules/crypt-master/tactics/heroes';
import { closing } from '../../kit/controls';
import { forParty } from '../../kit/rooms/party-commands';
import { act, scene } from '../../phone';
import { EyeButton } from '../dungeon/map-sheets';
import { Tile } from '../dungeon/room-parts';
import { FeatureTiles, leaderIn, ownHeroes } from '../dungeon/try-sheet';

/** A spell or a potion of this phone's, for someone who is ailing or badly hurt. */
function MendTile(): VNode | null {
  const now = scene.value;
  const { command, target = '' } = mending(now, ownHeroes(now)) ?? {};
  if (command?.type !== 'cast' && command?.type !== 'use') return null;
  const remedy = command.type === 'cast' ? allSpells(now.book).get(command.spell) : now.book.items.get(command.item);
  const cost = remedy && 'cost' in remedy ? `, ${leastCost(remedy.cost)} mana` : '';
  const [name, detail] = [`Tend ${briefName(now, target)}`, `${briefName(now, command.actor)}: ${remedy?.name}${cost}`];
  return <Tile icon={Heart} name={name} detail={detail} onClick={() => act({ ...command, target })} />;
}

export function ExitTile({ view, exit }: { view: DungeonView; exit: ExitView }): VNode {
  const now = scene.value;
  const way = exitViewText({ ...exit, to: undefined });
  const known = view.rooms.find(({ number }) => number === exit.to);
  const place = { number: now.fight.board && numbersIn(view).get(exit.id), wide: !known };
  if (exit.locked) return <Tile icon={DoorClosed} name={way} detail={exit.hint} look="spent" {...place} />;
  const leader = leaderIn(now);
  const leads = heroesAble(now).length > 1 && leader && `${briefName(now, leader)} leads`;
  const cost = countText(view.countdowns, EXIT_COUNT);
  return (
    <Tile
      icon={DoorOpen}
      name={known ? `Back to ${known.name}` : [way, leads].filter(Boolean).join(' · ')}
      detail={[known ? `${way}.` : exit.hint, cost && `Costs ${cost}.`, untakenText(view)].filter(Boolean).join(' ')}
      {...place}
      onClick={closing(forParty({ type: 'move-on', exit: exit.id, leader }))}
    />
  );
}

const revealing = (id: string): (() => unknown) => forParty({ type: 'bring-in', id });

/** With no foe standing. Nothing is lit, as the choice is the players'. */
export function Exploring({ view }: { view: DungeonView }): VNode {
  const room = roomHere(view);
  const { notes, unrevealed = [], isWon } = view.withoutGm ?? {};
  const exits = room?.exits.toSorted((a, b) => Number(!a.to) - Number(!b.to)) ?? [];
  return (
    <section key={view.here?.id} class="turn-panel explore" aria-label="What do you do?">
      <div class="tiles">
        {room && room.foes.length > 0 && (
          <Tile icon={Swords} name="Fight again" onClick={forParty({ type: 'move-on' })} />
        )}
        <FeatureTiles view={view} all />
        {notes?.needed && notes.text === undefined && (
          <Tile
            icon={BookOpen}
            name="Look at the GM notes"
            detail="Something here is left to a GM"
            onClick={forParty({ type: 'read-notes' })}
          />
        )}
        {unrevealed.map(({ id, name }) => (
          <Tile key={id} icon={Eye} name={`Reveal ${name}`} look="unknown" onClick={revealing(id)} />
        ))}
        <MendTile />
        <EyeButton view={view} />
        {exits.map((exit) => (
          <ExitTile key={exit.id} view={view} exit={exit} />
        ))}
        {(isWon || isStuck(view)) && (
          <Tile
            icon={Flag}
            name={isWon ? 'End the adventure' : 'Turn back'}
            detail={isWon ? 'The last room is cleared' : 'No way on is left'}
            onClick={forParty({ type: 'conclude' })}
          />
        )}
      </div>
    </section>
  );
}
