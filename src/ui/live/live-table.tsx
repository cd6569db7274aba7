import type { ComponentType, VNode } from 'preact';
import { chosenServers } from '../../app/live/chosen-servers';
import { membershipOf } from '../../app/live/membership';
import { Block } from '../controls/block';
import { lazy } from '../controls/lazy';
import { present } from '../controls/sheet';
import { phone, preferences } from '../phone';
import { Contacts } from './contacts';

const HostSheet = lazy(async () => (await import('./host-sheet')).HostSheet);
const ScanSheet = lazy(async () => (await import('./scan-sheet')).ScanSheet);
const PairSheet = lazy(async () => (await import('./pair-sheet')).PairSheet);
const PhonesSheet = lazy(async () => (await import('./phones-sheet')).PhonesSheet);

const Opener = ({ sheet: Opened, children }: { sheet: ComponentType; children: string }): VNode => (
  <button type="button" onClick={() => present(<Opened />)}>
    {children}
  </button>
);

/** The ways in to a live table. None of the link's code loads until one is chosen. */
export function LiveTable(): VNode {
  const role = membershipOf(phone)?.role;
  return (
    <Block title="Live table">
      <div class="tiles">
        {role && <Opener sheet={PhonesSheet}>Phones at the table</Opener>}
        {role !== 'player' && <Opener sheet={HostSheet}>Host a table</Opener>}
        <Opener sheet={ScanSheet}>Join a table</Opener>
        <Opener sheet={PairSheet}>Pair without internet</Opener>
      </div>
      {role !== 'player' && <Contacts doing="Hosting" servers={chosenServers(preferences.value)} />}
    </Block>
  );
}
