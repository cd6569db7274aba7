// The host's side of a table: it lets phones in, and passes each one's sections on to the rest.

import * as v from 'valibot';
import { type Admission, isMember, objectionTo, withMember, without, withRemoved } from './admission';
import type { Connection } from './connection';
import { idFrom, publicKeyOf, sign } from './keys';
import { type Dismissal, labelSchema, type Packet, type PacketOf, PROTOCOL } from './packets';
import { type Peer, peerOn } from './peer';
import { HOST_LABEL, LABEL, type Member, PHONES, type PhoneId } from './phones';
import { challenge, type Replica } from './replica';
import { fits, newSections, type Section } from './sections';

/** Once it has quit, it tells every phone that connects that the table has ended, until it is stopped. */
export interface Host extends Replica {
  remove: (phone: PhoneId) => void;
}

interface Options {
  secret: string;
  admission: Admission;
  /** Called when the admission has changed and should be saved. */
  onAdmission: (admission: Admission) => void;
  /** Takes the place of `onAdmission` once the table has ended. Its members are those that have not been told. */
  onEnded?: (admission: Admission) => void;
  onChange: () => void;
}

interface Client {
  peer: Peer;
  proof?: PacketOf<'proof'>;
  /** Set once the phone has been admitted. */
  phone?: PhoneId;
  /** The dismissal is repeated until the phone answers that it has left. */
  dismissed?: { phone: PhoneId; why: Dismissal };
}

/** How many connections may wait to be let in, and for how many milliseconds. */
const [MOST_WAITING, TIMEOUT] = [16, 30_000];

export function startHost({ secret, admission, onAdmission, onEnded, onChange }: Options): Host {
  const key = publicKeyOf(secret);
  const me = idFrom(key);
  const sections = newSections();
  /** Oldest first. */
  let clients: Client[] = [];
  let phones: readonly Member[] = [];
  let ended = false;

  const clientOf = (id: PhoneId): Client | undefined => clients.find(({ phone }) => phone === id);
  // The list of phones is first among them, which matters: a player keeps only the sections of listed phones.
  const sectionsFor = ({ phone }: Client): Section[] =>
    sections.all().filter((section) => section.phone !== phone && section.name !== LABEL);

  function broadcast(section: Section | undefined): void {
    if (!section || ended) return;
    for (const { phone, peer } of clients) if (phone && phone !== section.phone) peer.offer(section);
    onChange();
  }

  function listPhones(): Section | undefined {
    const members = admission.members.map(({ id, label }): Member => {
      const peer = clientOf(id)?.peer;
      const inReach = peer?.isInReach() ?? false;
      return { id, label, inReach, ...(inReach && peer?.connection.route === 'relayed' && { relayed: true }) };
    });
    const listed = [{ id: me, label: HOST_LABEL, inReach: true }, ...members];
    const section = sections.put(me, PHONES, JSON.stringify(listed));
    if (section) phones = listed;
    return section;
  }

  function change(to: Admission): void {
    if (JSON.stringify(to) === JSON.stringify(admission)) return;
    admission = to;
    (ended ? onEnded : onAdmission)?.(admission);
    sections.keepOnly([me, ...admission.members.map(({ id }) => id)]);
  }

  function disconnect(client: Client | undefined): void {
    clients = clients.filter((each) => each !== client);
    client?.peer.close();
  }

  function disconnectUnlessAdmitted(client: Client): void {
    client.peer.connection.clock.after(TIMEOUT, () => clients.includes(client) && !client.phone && disconnect(client));
  }

  function dismiss(client: Client | undefined, phone: PhoneId, why: Dismissal): void {
    if (!client) return;
    [client.phone, client.dismissed] = [undefined, { phone, why }];
    client.peer.send({ type: 'dismiss', why });
    disconnectUnlessAdmitted(client);
  }

  function forget(client: Client, phone: PhoneId): void {
    disconnect(client);
    // A dismissed phone may have been let in again before its answer arrived.
    if (ended || !client.dismissed || !isMember(admission, phone)) change(without(admission, phone));
    broadcast(listPhones());
  }

  function greet(client: Client, { protocol, nonce }: PacketOf<'hello'>): void {
    const { binding } = client.peer.connection;
    if (protocol === PROTOCOL)
      client.proof ??= { type: 'proof', key, signature: sign(challenge(nonce, binding), secret) };
    client.peer.send(client.proof ?? { type: 'protocol', protocol: PROTOCOL });
  }

  function admit(client: Client, { token, invite, label }: PacketOf<'enter'>): void {
    const id = idFrom(token);
    const other = clientOf(id);
    const objection = ended ? 'ended' : id === me ? 'uninvited' : objectionTo(admission, id, invite);
    if (objection) dismiss(client, id, objection);
    // A connection from before a reload can still deliver late, and must not displace the one from after it.
    else if (other && clients.indexOf(other) > clients.indexOf(client)) disconnect(client);
    else {
      if (!isMember(admission, id)) change(withMember(admission, id, label));
      disconnect(other);
      client.phone = id;
      const listed = listPhones();
      client.peer.start();
      broadcast(listed);
    }
  }

  function take({ peer, phone }: Client, put: PacketOf<'put'>): void {
    const json = put.phone === phone && put.name !== PHONES && peer.take(put);
    const section = json ? sections.put(put.phone, put.name, json) : undefined;
    if (put.name !== LABEL) broadcast(section);
    else if (v.is(labelSchema, section?.value)) {
      change(withMember(admission, put.phone, section.value));
      broadcast(listPhones());
    }
  }

  function receive(client: Client, packet: Packet): void {
    const phone = client.phone ?? client.dismissed?.phone;
    if (phone && packet.type === 'leave') forget(client, phone);
    else if (client.dismissed) client.peer.send({ type: 'dismiss', why: client.dismissed.why });
    else if (phone && packet.type === 'put') take(client, packet);
    else if (!phone && packet.type === 'hello') greet(client, packet);
    else if (!phone && packet.type === 'enter' && client.proof) admit(client, packet);
  }

  listPhones();
  return {
    attach(connection: Connection) {
      disconnect(clients.filter(({ phone }) => !phone).at(-MOST_WAITING));
      const peer = peerOn(connection, {
        phones: 1,
        held: sections.all,
        toSend: () => (client.phone ? sectionsFor(client) : []),
        onPacket: (packet) => receive(client, packet),
        onReach: () => broadcast(listPhones()),
        onClose() {
          disconnect(client);
          broadcast(listPhones());
        },
      });
      const client: Client = { peer };
      clients = [...clients, client];
      disconnectUnlessAdmitted(client);
    },
    publish(name, json) {
      broadcast(sections.put(me, name, json));
      return fits(json);
    },
    phones: () => phones,
    published: sections.published,
    isLive: () => true,
    remove(phone) {
      if (!isMember(admission, phone)) return;
      dismiss(clientOf(phone), phone, 'uninvited');
      change(withRemoved(admission, phone));
      broadcast(listPhones());
    },
    quit() {
      ended = true;
      for (const client of clients) if (client.phone) dismiss(client, client.phone, 'ended');
      onEnded?.(admission);
    },
    stop() {
      for (const client of clients) disconnect(client);
    },
  };
}
