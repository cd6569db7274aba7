import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressForOthers, ownRelay, relayAt } from '../../../app/browser/own-server';
import { chosenServers } from '../../../app/live/session/chosen-servers';
import { serversInUse } from '../../../app/live/session/saved-table';
import { hostTable, invitation } from '../../../app/live/session/session';
import { type Invitation, writeTableCode } from '../../../live/codes';
import type { Servers } from '../../../live/servers';
import { Sheet } from '../../kit/controls/sheet';
import { Problem } from '../../kit/sharing/outcome';
import { phone, preferences } from '../../phone';
import { Contacts } from './contacts';
import { PhoneList } from './phone-list';
import { ShownCode } from './shown-code';
import { membership, tabLock, table, trouble } from './table';

/** Hosts a table, unless this phone is already at one. Gives whether it has finished trying. */
export function useHosting(servers?: Servers): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    tabLock.take().then(() => {
      if (membership.peek()?.role !== 'player') hostTable(table, servers);
      setSettled(true);
    });
  }, []);
  return settled;
}

const NO_RELAYS =
  'No relay is set, so no phone can find this one by a link. Add one in Settings, or use Pair without internet.';

async function linkTo({ servers, ...rest }: Invitation): Promise<string> {
  const address = await addressForOthers();
  const relays = servers.relays.map((url) => (url === ownRelay() ? relayAt(address) : url));
  return `${address}#/join/${await writeTableCode({ ...rest, servers: { ...servers, relays } })}`;
}

export function HostSheet(): VNode {
  const servers = chosenServers(preferences.value);
  const open = useHosting(servers) ? invitation(table) : undefined;
  const keys = table.running.value?.keys;
  const [link, setLink] = useState('');
  useEffect(() => {
    if (open) linkTo(open).then(setLink);
    else setLink('');
  }, [open?.invite]);
  return (
    <Sheet title="Host a table">
      <Problem text={servers.relays.length === 0 ? NO_RELAYS : trouble.value} />
      {link && <ShownCode label="Table link" text={link} />}
      <small>
        Players scan this with their camera or with Join a table, or open the link. Anyone who has it can join.
      </small>
      <Contacts doing="Hosting" servers={keys ? serversInUse(keys, phone.clock()) : servers} />
      <PhoneList />
    </Sheet>
  );
}
