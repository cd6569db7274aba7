import { membershipOf } from '../../../app/live/membership';
import { Block, Button, lazy } from '../../kit/controls';
import { liveExtras } from '../../kit/live-extras';
import { phone } from '../../phone';
import { isUnderWay } from '../fight/under-way';

const HostSheet = lazy(async () => (await import('./host-sheet')).HostSheet);
const ScanSheet = lazy(async () => (await import('./pair-sheet')).ScanSheet);
const PairSheet = lazy(async () => (await import('./pair-sheet')).PairSheet);
const Untold = lazy(async () => (await import('./untold')).Untold);

/** The ways in to a live table. None of its code loads until one is chosen. */
export function WaysIn({ quiet }: { quiet?: boolean }): VNode {
  const role = membershipOf(phone)?.role;
  const look = quiet || role ? 'faint' : undefined;
  const inviting = role === 'host' && !quiet && { class: 'primary', detail: 'show its code to more players' };
  return (
    <div class={quiet ? 'row wrap small-links' : 'tiles ways-in'}>
      {role !== 'player' && <Button text="Host a table" class={look} {...inviting} opens={<HostSheet />} />}
      <Button text="Join a table" class={look} opens={<ScanSheet />} />
      {!role && !quiet && <Button text="Be a shared screen" to="screen" class="faint" />}
      <Button text="Pair without internet" class="faint" opens={<PairSheet />} />
      {Boolean(phone.local.value.endedTable) && !quiet && <Untold />}
    </div>
  );
}

/** Until other phones are there. From then on the header's button leads to them. */
export function LiveTable(): VNode | null {
  if (liveExtras.value?.isShared()) return null;
  return isUnderWay.value ? (
    <WaysIn quiet />
  ) : (
    <Block title="Live table">
      <WaysIn />
    </Block>
  );
}
