import type { Adventure } from '../../../rules/crypt-master/model';
import { bandOf } from '../../../rules/crypt-master/simulator/balance';
import { questingParty } from '../../../rules/crypt-master/simulator/party';
import { useDangers } from '../../kit/rooms/use-dangers';
import { scene } from '../../phone';

/** Warns of a Deadly fight before the adventure begins, and names no room. */
export function TooHard({ adventure }: { adventure: Adventure }): VNode | null {
  const { rooms } = adventure;
  const party = questingParty(scene.value);
  const dangerOf = useDangers(party, adventure, party.length > 0 ? rooms : []);
  const isDeadly = rooms.map(dangerOf).some((danger) => danger && bandOf(danger) === 'Deadly');
  return isDeadly ? (
    <p class="card lit" role="note">
      <b>Deadly for this party.</b> Add heroes, or make a dungeon to suit it.
    </p>
  ) : null;
}
