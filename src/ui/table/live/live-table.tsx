import { membershipOf } from '../../../app/live/membership';
import { enemiesStanding } from '../../../rules/crypt-master/queries';
import { isWithoutGm } from '../../../rules/crypt-master/scene';
import { Block, Button, lazy } from '../../kit/controls';
import { liveExtras } from '../../kit/live-extras';
import { phone, scene } from '../../phone';

const HostSheet = lazy(async () => (await import('./host-sheet')).HostSheet);
const ScanSheet = lazy(async () => (await import('./pair-sheet')).ScanSheet);
const PairSheet = lazy(async () => (await import('./pair-sheet')).PairSheet);
const Untold = lazy(async () => (await import('./untold')).Untold);

/** The ways in to a live table. None of its code loads until one is chosen. */
export function WaysIn(): VNode {
  const isPlayer = membershipOf(phone)?.role === 'player';
  return (
    <div class="tiles ways-in">
      {!isPlayer && <Button text="Host a table" opens={<HostSheet />} />}
      <Button text="Join a table" opens={<ScanSheet />} />
      {!membershipOf(phone) && <Button text="Be a shared screen" to="screen" class="faint" />}
      <Button text="Pair without internet" class="faint" opens={<PairSheet />} />
      {Boolean(phone.local.value.endedTable) && <Untold />}
    </div>
  );
}

/** On the Table, until other phones are there. From then on the header's button leads to them. Play folds it away. */
export function LiveTable(): VNode | null {
  if (liveExtras.value?.isShared()) return null;
  return isWithoutGm(scene.value) || (scene.value.fight.round > 0 && enemiesStanding(scene.value) > 0) ? (
    <details>
      <summary>Live table</summary>
      <WaysIn />
    </details>
  ) : (
    <Block title="Live table">
      <WaysIn />
    </Block>
  );
}
