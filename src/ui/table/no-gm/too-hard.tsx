import type { Adventure } from '../../../rules/crypt-master/model';
import { bandOf } from '../../../rules/crypt-master/simulator/balance';
import { questingParty } from '../../../rules/crypt-master/simulator/party';
import { Button } from '../../kit/controls';
import { useDangers } from '../../kit/rooms/use-dangers';
import { scene } from '../../phone';
import { AddAllySheet } from '../fight/add-ally';

/** Warns of a Deadly fight before the adventure begins, and names no room. */
export function TooHard({ adventure }: { adventure: Adventure }): VNode | null {
  const { rooms } = adventure;
  const party = questingParty(scene.value);
  const dangerOf = useDangers(party, adventure, party.length > 0 ? rooms : []);
  const isDeadly = rooms.map(dangerOf).some((danger) => danger && bandOf(danger) === 'Deadly');
  return isDeadly ? (
    <div class="line lit" role="note">
      <p>
        <b>Deadly for this party.</b> Add heroes, or make a dungeon to suit it.
      </p>
      <Button text="Add hero" opens={<AddAllySheet />} />
    </div>
  ) : null;
}
