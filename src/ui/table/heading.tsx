import { dungeonInPlay, roomHere } from '../../rules/crypt-master/dungeon/views';
import { hasFight, isInTown } from '../../rules/crypt-master/queries';
import type { Scene } from '../../rules/crypt-master/scene';
import { holdersOf, turnHolderName } from '../../rules/crypt-master/turn/state';
import { Title } from '../kit/controls';
import { scene } from '../phone';

function headingOf(now: Scene): [place: string, state: string] {
  const view = dungeonInPlay(now);
  if (isInTown(now)) return ['The party', 'In town'];
  if (view?.ending) return [view.name, 'The end'];
  const { round } = now.fight;
  const holder = holdersOf(now).length > 1 ? 'the foes' : turnHolderName(now);
  const turn = round > 0 && (hasFight(now) || !view) && `Round ${round}${holder && ` · ${holder}`}`;
  return [roomHere(view)?.name || 'The Table', turn || view?.name || (now.host ? 'Waiting for the host' : 'Set up')];
}

/** On the Table, the header says where the party is, and whose turn it is. */
export function TableTitle(): VNode {
  const [place, state] = headingOf(scene.value);
  return (
    <Title text={place}>
      <span>{state}</span>
    </Title>
  );
}
