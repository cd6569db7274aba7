import { foeAt, foeIds, lurkerIds } from '../../../rules/crypt-master/scene/scene';
import { FoeKindsSheet } from '../../kit/rooms/foe-kinds-sheet';
import { act, scene } from '../../phone';
import { SavedEncounters } from './saved-encounters';

export function AddFoeSheet(): VNode {
  const now = scene.value;
  const present = [...foeIds(now), ...lurkerIds(now)].map((id) => foeAt(now, id)?.kindId);
  return (
    <FoeKindsSheet present={present} place="fight" onAdd={(kindId) => act({ on: 'fight', type: 'add-foe', kindId })}>
      <SavedEncounters />
    </FoeKindsSheet>
  );
}
