import { adventuresOn } from '../../../app/adventures/adventures';
import { nextRoom } from '../../../rules/crypt-master/adventure/side-effects';
import { dungeonInPlay, roomHere } from '../../../rules/crypt-master/dungeon/views';
import { type DungeonView, isFoe } from '../../../rules/crypt-master/model';
import { isEncounter, placeNow, roomName } from '../../../rules/crypt-master/scene';
import { Button, present } from '../../kit/controls';
import { addressOf, OpenRoom, playWithoutGm } from '../../kit/rooms/open-room';
import { phone, scene } from '../../phone';
import { EndingCard } from './ending';
import { GmRoom } from './gm-room';
import { EyeButton, PlayersMapSheet } from './map-sheets';
import { RoomHead, Story } from './room-parts';
import { FeatureTiles } from './try-sheet';

/** The open room on a player's phone. A tap on what can be tried rolls for the hero in hand. */
function PlayersRoom({ view }: { view: DungeonView }): VNode | null {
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

/** The adventure that was last touched, unless it has ended. A saved encounter waits under Add foe. */
function NextRoom(): VNode {
  const { id: key, body: adventure } =
    adventuresOn(phone).find(({ body }) => body.rooms.length > 0 && !isEncounter(body) && !body.run?.ending) ?? {};
  const pitch = 'Play one with a GM or without, or prepare your own';
  if (!key || !adventure)
    return <Button text="Adventures" to="adventures" detail={pitch} look={{ emblem: 'menu/sheet' }} />;
  const goOn = (): unknown => playWithoutGm(key);
  if (adventure.run?.withoutGm)
    return <Button text="Play without a GM" detail={`Go on with ${adventure.name}`} class="lit" onClick={goOn} />;
  const room = nextRoom(scene.value.book, adventure);
  return (
    <div class="line">
      <a class="label" href={`#/${addressOf(key)}`}>
        <small>{adventure.name}</small> <b>{room ? `Next: ${roomName(adventure, room)}` : 'Every room is cleared'}</b>
      </a>
      {room && <OpenRoom place={{ key, adventure, room }} lit />}
    </div>
  );
}

/** On the Table: the room that the party is in, how its adventure ended, or the room to open next. */
export function CurrentRoom(): VNode | null {
  const now = scene.value;
  const view = dungeonInPlay(now);
  if (view?.ending) return <EndingCard view={view} />;
  if (now.host) return view ? <PlayersRoom view={view} /> : null;
  const place = placeNow(now);
  if (place && view) return <GmRoom place={place} view={view} />;
  return [...now.creatures.values()].some(isFoe) ? null : <NextRoom />;
}
