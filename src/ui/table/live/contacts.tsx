import { serversFromHere } from '../../../app/live/session/chosen-servers';
import { iceHosts, relayHosts, type Servers } from '../../../live/servers';

/** Says who will be contacted, and what they can see. */
export function Contacts({ doing, servers }: { doing: string; servers: Servers }): VNode {
  if (servers.relays.length === 0) return <small>{doing} contacts no server.</small>;
  const hosts = [...new Set([...relayHosts(serversFromHere(servers)), ...iceHosts(servers)])];
  return (
    <small>
      {doing} contacts {new Intl.ListFormat('en-GB').format(hosts)} to link the phones, and a relay carries their play
      if they cannot connect directly. Servers see each phone’s address and when it sends, and cannot read the game.
    </small>
  );
}
