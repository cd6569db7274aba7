import * as v from 'valibot';
import type { Connection } from './connection';
import { idFrom, newSecret, publicKeyOf, sign } from './keys';
import type { Dismissal, Packet, PacketOf } from './packets';
import { bits128, count, flag, LIMITS, labelSchema, PROTOCOL } from './packets';
import { challenge, type Peer, peerOn, type Replica } from './peer';
import { CODE, HOST_LABEL, LABEL, type Member, PHONES, type PhoneId, PLACE } from './phones';
import { fits, newSections, type Section } from './sections';

// Who may join a table. The host saves this whenever it changes.

export const entranceSchema = v.object({
  /** Anyone who knows it may become a member. */
  invite: bits128,
  /** How many times a removal has moved the table. */
  moves: v.optional(count),
});
export type Entrance = v.InferOutput<typeof entranceSchema>;

/** Where the table is at its relays, beside its host's id. Only the latest code leads to a table that has moved. */
export const placeOf = ({ invite, moves }: Entrance): string => (moves ? invite : '');

export const admissionSchema = v.object({
  ...entranceSchema.entries,
  /** `place` is the latest that the member is known to have heard of. */
  members: v.array(v.object({ id: bits128, label: labelSchema, screen: flag, place: v.optional(v.string()) })),
  /** Phones that have yet to hear that they were removed. The list is absent until the first removal. */
  removed: v.optional(v.array(bits128)),
});
export type Admission = v.InferOutput<typeof admissionSchema>;
type Admitted = Admission['members'][number];

/** More phones than a GM would remove in one evening. */
const MOST_REMOVED = 20;

const isMember = ({ members }: Admission, phone: PhoneId): boolean => members.some(({ id }) => id === phone);

export function objectionTo(admission: Admission, { id, screen }: Admitted, invite: string): Dismissal | undefined {
  if (isMember(admission, id)) return undefined;
  if (invite !== admission.invite) return 'uninvited';
  const alike = admission.members.filter((member) => member.screen === screen);
  return alike.length < (screen ? LIMITS.screens : LIMITS.phones - 1) ? undefined : 'full';
}

/** The phone has left, or has heard that it is no longer a member. */
export const without = (admission: Admission, phone: PhoneId): Admission => ({
  ...admission,
  members: admission.members.filter(({ id }) => id !== phone),
  ...(admission.removed && { removed: admission.removed.filter((id) => id !== phone) }),
});

const withMember = (admission: Admission, member: Admitted): Admission => ({
  ...without(admission, member.id),
  members: [...admission.members, { ...member, place: placeOf(admission) || undefined }],
});

const withChanged = (admission: Admission, phone: PhoneId, change: Partial<Admitted>): Admission => ({
  ...admission,
  members: admission.members.map((member) => (member.id === phone ? { ...member, ...change } : member)),
});

/** Also changes the invite, which that phone knows, and so moves the table. */
const withRemoved = (admission: Admission, phone: PhoneId): Admission => ({
  ...without(admission, phone),
  invite: newSecret(16),
  moves: (admission.moves ?? 0) + 1,
  removed: [...(admission.removed ?? []), phone].slice(-MOST_REMOVED),
});

/** Whether any phone may still believe that it is a member. */
export const hasAnyoneToTell = ({ members, removed = [] }: Admission): boolean => members.length + removed.length > 0;

// The host's side of a table: it lets phones in, and passes each one's sections on to the rest.

/** Once it has quit, it tells every phone that connects that the table has ended, until it is stopped. */
export interface Host extends Replica {
  remove: (phone: PhoneId) => void;
}

interface Options {
  secret: string;
  admission: Admission;
  /** Called when the admission has changed and should be saved. */
  onAdmission?: (admission: Admission) => void;
  /** Takes the place of `onAdmission` once the table has ended. Its members are those that have not been told. */
  onEnded?: (admission: Admission) => void;
  onChange?: () => void;
  /** The names of the sections that a shared screen is sent. */
  forScreens?: readonly string[];
  /** What a phone is told as it is sent away. */
  noteFor?: (phone: PhoneId) => string;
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

export function startHost({ secret, admission, onAdmission, onEnded, onChange, forScreens, noteFor }: Options): Host {
  const key = publicKeyOf(secret);
  const me = idFrom(key);
  const sections = newSections();
  /** Oldest first. */
  let clients: Client[] = [];
  let phones: readonly Member[] = [];
  let ended = false;

  const clientOf = (id: PhoneId): Client | undefined => clients.find(({ phone }) => phone === id);
  const isScreen = (phone?: PhoneId): boolean => admission.members.some(({ id, screen }) => id === phone && screen);
  const isFor = ({ phone }: Client, { phone: writer, name }: Section): boolean =>
    phone !== undefined &&
    phone !== writer &&
    (name.startsWith('@') ? writer === me : !isScreen(phone) || Boolean(forScreens?.includes(name)));

  function broadcast(section: Section | undefined): void {
    if (!section || ended) return;
    for (const client of clients) if (isFor(client, section)) client.peer.offer(section);
    onChange?.();
  }

  function listPhones(): Section | undefined {
    const members = admission.members.map(({ id, label, screen }): Member => {
      const peer = clientOf(id)?.peer;
      const inReach = peer?.isInReach() ?? false;
      return { id, label, screen, inReach, ...(inReach && peer?.connection.route === 'relayed' && { relayed: true }) };
    });
    const listed = [{ id: me, label: HOST_LABEL, inReach: true }, ...members];
    const section = sections.put(me, PHONES, JSON.stringify(listed));
    if (section) phones = listed;
    return section;
  }

  const putCode = (): Section | undefined =>
    sections.put(me, CODE, JSON.stringify({ invite: admission.invite, moves: admission.moves }));

  const sendAway = ({ peer }: Client, phone: PhoneId, why: Dismissal): void =>
    peer.send({ type: 'dismiss', why, note: noteFor?.(phone).slice(0, LIMITS.label) || undefined });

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
    sendAway(client, phone, why);
    disconnectUnlessAdmitted(client);
  }

  function forget(client: Client, phone: PhoneId): void {
    if (!client.dismissed) sendAway(client, phone, 'left');
    disconnect(client);
    // A dismissed phone may have been let in again before its answer arrived.
    if (!ended && client.dismissed && isMember(admission, phone)) return;
    disconnect(clientOf(phone));
    change(without(admission, phone));
    broadcast(listPhones());
  }

  function greet(client: Client, { protocol, nonce }: PacketOf<'hello'>): void {
    const { binding } = client.peer.connection;
    if (protocol === PROTOCOL)
      client.proof ??= { type: 'proof', key, signature: sign(challenge(nonce, binding), secret) };
    client.peer.send(client.proof ?? { type: 'protocol', protocol: PROTOCOL });
  }

  function admit(client: Client, { token, invite, label, screen }: PacketOf<'enter'>): void {
    const id = idFrom(token);
    const other = clientOf(id);
    const objection = ended ? 'ended' : id === me ? 'uninvited' : objectionTo(admission, { id, label, screen }, invite);
    if (objection) dismiss(client, id, objection);
    // A connection from before a reload can still deliver late, and must not displace the one from after it.
    else if (other && clients.indexOf(other) > clients.indexOf(client)) disconnect(client);
    else {
      if (!isMember(admission, id)) change(withMember(admission, { id, label, screen }));
      disconnect(other);
      client.phone = id;
      const listed = listPhones();
      client.peer.start();
      broadcast(listed);
    }
  }

  function take({ peer, phone }: Client, put: PacketOf<'put'>): void {
    const mayWrite = put.name.startsWith('@') ? [LABEL, PLACE].includes(put.name) : !isScreen(phone);
    const json = put.phone === phone && mayWrite && peer.take(put);
    const section = json ? sections.put(put.phone, put.name, json) : undefined;
    const value = section?.value;
    if (put.name === PLACE && value === placeOf(admission)) change(withChanged(admission, put.phone, { place: value }));
    else if (put.name === LABEL && v.is(labelSchema, value)) {
      change(withChanged(admission, put.phone, { label: value }));
      broadcast(listPhones());
    } else broadcast(section);
  }

  function receive(client: Client, packet: Packet): void {
    const phone = client.phone ?? client.dismissed?.phone;
    if (phone && packet.type === 'leave') forget(client, phone);
    else if (packet.type === 'leave' && packet.token && client.proof) forget(client, idFrom(packet.token));
    else if (client.dismissed) sendAway(client, client.dismissed.phone, client.dismissed.why);
    else if (phone && packet.type === 'put') take(client, packet);
    else if (!phone && packet.type === 'hello') greet(client, packet);
    else if (!phone && packet.type === 'enter' && client.proof) admit(client, packet);
  }

  // The list of phones is the first section, which matters: a player keeps only the sections of listed phones.
  listPhones();
  putCode();
  return {
    attach(connection: Connection) {
      disconnect(clients.filter(({ phone }) => !phone).at(-MOST_WAITING));
      const peer = peerOn(connection, {
        phones: 1,
        members: () => phones,
        held: sections.all,
        toSend: () => sections.all().filter((section) => isFor(client, section)),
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
      broadcast(putCode());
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
