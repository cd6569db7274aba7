import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chosenServers } from '../../app/live/chosen-servers';
import { unfitness } from '../../app/live/connections';
import { hostTable, invitation } from '../../app/live/session';
import { writeTableCode } from '../../live/codes';
import type { Servers } from '../../live/servers';
import { Sheet } from '../controls/sheet';
import { preferences } from '../phone';
import { Contacts, Problem } from './contacts';
import { PhoneList } from './phones-sheet';
import { ShownCode } from './shown-code';
import { membership, tabLock, table, trouble } from './table';

/** Hosts a table, unless this phone is at one. Gives whether that has been settled. */
export function useHosting(servers?: Servers): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    if (unfitness()) return;
    tabLock.take().then(() => {
      if (membership.peek()?.role !== 'player') hostTable(table, servers);
      setSettled(true);
    });
  }, []);
  return settled;
}

const NO_RELAYS =
  'No relay is set, so no phone can find this one by a link. Add one in Settings, or use Pair without internet.';

export function HostSheet(): VNode {
  const servers = chosenServers(preferences.value);
  const open = useHosting(servers) ? invitation(table) : undefined;
  const [code, setCode] = useState('');
  useEffect(() => {
    if (open) writeTableCode(open).then(setCode);
    else setCode('');
  }, [open?.invite]);
  return (
    <Sheet title="Host a table">
      <Problem text={unfitness() || (servers.relays.length === 0 ? NO_RELAYS : trouble.value)} />
      {code && <ShownCode label="Table link" text={`${location.origin}${location.pathname}#/join/${code}`} />}
      <small>Players scan this with Join a table, or open the link. Anyone who has it can join.</small>
      <Contacts doing="Hosting" servers={servers} />
      <PhoneList />
    </Sheet>
  );
}
