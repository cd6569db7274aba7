// The host's side of a table: it lets phones in, and passes each one's sections on to the rest.

import * as v from 'valibot';
import { type Admission, isMember, objectionTo, withMember, without, withRemoved } from './admission';
import type { Connection } from './connection';
import { idFrom, publicKeyOf, sign } from './keys';
import type { Dismissal, Packet, PacketOf, Phone, PhoneId } from './packets';
import { HOST_LABEL, LABEL, labelSchema, PHONES, PROTOCOL } from './packets';
import { type Peer, peerOn } from './peer';
import { challenge, type Replica } from './replica';
import { fits, newSections, type Section } from './sections';

/** Once it has quit, it tells every phone that connects that the table has ended, until it is stopped. */
export interface Host extends Replica {
  remove: (phone: PhoneId) => void;
}

interface Options {
  secret: string;
  admission: Admission;
  /** It has changed, and should be saved. */
  onAdmission: (admission: Admission) => void;
  /** Takes the place of `onAdmission` once the table has ended. Its members are those that have not been told. */
  onEnded?: (admission: Admission) => void;
  onChange: () => void;
}

interface Caller {
  peer: Peer;
  proof?: PacketOf<'proof'>;
  /** Known once it has been let in. */
  phone?: PhoneId;
  /** It is told this until it answers that it has left. */
  dismissed?: { phone: PhoneId; why: Dismissal };
}

/** How many connections may wait to be let in, and for how many milliseconds. */
const [MOST_STRANGERS, PATIENCE] = [16, 30_000];

export function startHost({ secret, admission, onAdmission, onEnded, onChange }: Options): Host {
  const key = publicKeyOf(secret);
  const me = idFrom(key);
  const sections = newSections();
  /** Oldest first. */
  let callers: Caller[] = [];
  let phones: readonly Phone[] = [];
  let ended = false;

  const callerOf = (id: PhoneId): Caller | undefined => callers.find(({ phone }) => phone === id);
  // The list of phones is first among them, which matters: a player keeps only the sections of listed phones.
  const owedTo = ({ phone }: Caller): Section[] =>
    sections.all().filter((section) => section.phone !== phone && section.name !== LABEL);

  function spread(section: Section | undefined): void {
    if (!section || ended) return;
    for (const { phone, peer } of callers) if (phone && phone !== section.phone) peer.offer(section);
    onChange();
  }

  function listPhones(): Section | undefined {
    const members = admission.members.map(({ id, label }): Phone => {
      const peer = callerOf(id)?.peer;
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

  function hangUp(caller: Caller | undefined): void {
    callers = callers.filter((each) => each !== caller);
    caller?.peer.close();
  }

  function hangUpUnlessLetIn(caller: Caller): void {
    caller.peer.connection.clock.after(PATIENCE, () => callers.includes(caller) && !caller.phone && hangUp(caller));
  }

  function dismiss(caller: Caller | undefined, phone: PhoneId, why: Dismissal): void {
    if (!caller) return;
    [caller.phone, caller.dismissed] = [undefined, { phone, why }];
    caller.peer.send({ type: 'dismiss', why });
    hangUpUnlessLetIn(caller);
  }

  function forget(caller: Caller, phone: PhoneId): void {
    hangUp(caller);
    // A dismissed phone may have been let in again before its answer arrived.
    if (ended || !caller.dismissed || !isMember(admission, phone)) change(without(admission, phone));
    spread(listPhones());
  }

  function greet(caller: Caller, { protocol, nonce }: PacketOf<'hello'>): void {
    const { binding } = caller.peer.connection;
    if (protocol === PROTOCOL)
      caller.proof ??= { type: 'proof', key, signature: sign(challenge(nonce, binding), secret) };
    caller.peer.send(caller.proof ?? { type: 'protocol', protocol: PROTOCOL });
  }

  function letIn(caller: Caller, { token, invite, label }: PacketOf<'enter'>): void {
    const id = idFrom(token);
    const other = callerOf(id);
    const objection = ended ? 'ended' : id === me ? 'uninvited' : objectionTo(admission, id, invite);
    if (objection) dismiss(caller, id, objection);
    // A connection from before a reload can still deliver late, and must not displace the one from after it.
    else if (other && callers.indexOf(other) > callers.indexOf(caller)) hangUp(caller);
    else {
      if (!isMember(admission, id)) change(withMember(admission, id, label));
      hangUp(other);
      caller.phone = id;
      const listed = listPhones();
      caller.peer.start();
      spread(listed);
    }
  }

  function take({ peer, phone }: Caller, put: PacketOf<'put'>): void {
    const json = put.phone === phone && put.name !== PHONES && peer.take(put);
    const section = json ? sections.put(put.phone, put.name, json) : undefined;
    if (put.name !== LABEL) spread(section);
    else if (v.is(labelSchema, section?.value)) {
      change(withMember(admission, put.phone, section.value));
      spread(listPhones());
    }
  }

  function hear(caller: Caller, packet: Packet): void {
    const phone = caller.phone ?? caller.dismissed?.phone;
    if (phone && packet.type === 'leave') forget(caller, phone);
    else if (caller.dismissed) caller.peer.send({ type: 'dismiss', why: caller.dismissed.why });
    else if (phone && packet.type === 'put') take(caller, packet);
    else if (!phone && packet.type === 'hello') greet(caller, packet);
    else if (!phone && packet.type === 'enter' && caller.proof) letIn(caller, packet);
  }

  listPhones();
  return {
    attach(connection: Connection) {
      hangUp(callers.filter(({ phone }) => !phone).at(-MOST_STRANGERS));
      const peer = peerOn(connection, {
        phones: 1,
        held: sections.all,
        owed: () => (caller.phone ? owedTo(caller) : []),
        onPacket: (packet) => hear(caller, packet),
        onReach: () => spread(listPhones()),
        onClose() {
          hangUp(caller);
          spread(listPhones());
        },
      });
      const caller: Caller = { peer };
      callers = [...callers, caller];
      hangUpUnlessLetIn(caller);
    },
    publish(name, json) {
      spread(sections.put(me, name, json));
      return fits(json);
    },
    phones: () => phones,
    published: sections.published,
    isLive: () => true,
    remove(phone) {
      if (!isMember(admission, phone)) return;
      dismiss(callerOf(phone), phone, 'uninvited');
      change(withRemoved(admission, phone));
      spread(listPhones());
    },
    quit() {
      ended = true;
      for (const caller of callers) if (caller.phone) dismiss(caller, caller.phone, 'ended');
      onEnded?.(admission);
    },
    stop() {
      for (const caller of callers) hangUp(caller);
    },
  };
}
