import { useEffect, useState } from 'preact/hooks';
import { isLoopback, ownRelay } from '../../../app/browser/own-server';
import { chosenServers } from '../../../app/live/session/chosen-servers';
import { serversInUse } from '../../../app/live/session/saved-table';
import { hostTable, invitation } from '../../../app/live/session/session';
import type { Invitation } from '../../../live/codes';
import type { Servers } from '../../../live/servers';
import { Button, dismiss, Sheet } from '../../kit/controls';
import { Emblem } from '../../kit/look';
import { Problem } from '../../kit/sharing/export-buttons';
import { phone, preferences } from '../../phone';
import { Contacts } from './contacts';
import { PhoneList } from './phone-list';
import { ShownCode, useLink } from './shown-code';
import { membership, tabLock, table, trouble } from './table';

/** Hosts a table, unless this phone is already at one. Gives the table's invitation, once it has one. */
export function useHosting(servers?: Servers): Invitation | undefined {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    tabLock.take().then(() => {
      if (membership.peek()?.role !== 'player') hostTable(table, servers);
      setSettled(true);
    });
  }, []);
  return settled ? invitation(table) : undefined;
}

export const NO_RELAYS =
  'No relay is set, so a link cannot find this phone yet. Add one in Settings, or use Pair without internet.';

export const NoRelays = (): VNode => (
  <div class="stack notice-card">
    <Emblem of="town/tavern" />
    <p role="alert">{NO_RELAYS}</p>
    <Button text="Add a relay" to="settings" class="primary" onClick={dismiss} />
  </div>
);

/** The command's computer has two names for itself, and a browser keeps the storage of each apart. */
function OwnScreen({ link }: { link: string }): VNode | null {
  if (!ownRelay() || !isLoopback(location.hostname)) return null;
  const hostname = location.hostname === 'localhost' ? '127.0.0.1' : 'localhost';
  const { href } = Object.assign(new URL(location.href), { hostname, hash: `${new URL(link).hash}/screen` });
  return (
    <a class="button" href={href} target="_blank" rel="noopener">
      Open a shared screen on this computer
    </a>
  );
}

export function HostSheet(): VNode {
  const servers = chosenServers(preferences.value);
  const link = useLink(useHosting(servers));
  const hasRelays = servers.relays.length > 0;
  const keys = table.running.value?.keys;
  return (
    <Sheet title="Host a table">
      <Problem text={hasRelays ? trouble.value : ''} />
      {link && <ShownCode label="Table link" text={link} instead={!hasRelays && <NoRelays />} />}
      {hasRelays && (
        <small>
          Players scan this with their camera or with Join a table, or open the link. Anyone who has it can join.
        </small>
      )}
      {link && <OwnScreen link={link} />}
      <Contacts doing="Hosting" servers={keys ? serversInUse(keys, phone.clock()) : servers} />
      <PhoneList />
    </Sheet>
  );
}
