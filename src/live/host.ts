// The host's side of a table: it lets phones in, and passes each one's sections on to the rest.

import * as v from 'valibot';
import type { Connection } from './connection';
import { idFrom, newSecret, publicKeyOf, sign } from './keys';
import type { Dismissal, Packet, PacketOf, Phone, PhoneId } from './packets';
import { LABEL, LIMITS, labelSchema, PHONES, PROTOCOL } from './packets';
import { type Peer, peerOn } from './peer';
import { challenge, type Replica } from './replica';
import { newSections, type Section } from './sections';

/** Who may come in: any member, and anyone who knows the invite. */
export interface Admission {
  invite: string;
  members: { id: PhoneId; label: string }[];
}

export interface Host extends Replica {
  /** Also changes the invite, which that phone knows. */
  remove: (phone: PhoneId) => void;
}

interface Options {
  secret: string;
  admission: Admission;
  /** The admission has changed, and should be saved. */
  onAdmission: (admission: Admission) => void;
  onChange: () => void;
}

interface Caller {
  peer: Peer;
  proof?: PacketOf<'proof'>;
  /** Known once it has been let in. */
  phone?: PhoneId;
}

export const HOST_LABEL = 'GM';
/** How many connections may wait to be let in, and for how many milliseconds. */
const [MOST_STRANGERS, PATIENCE] = [16, 20_000];

export function startHost({ secret, admission, onAdmission, onChange }: Options): Host {
  const key = publicKeyOf(secret);
  const me = idFrom(key);
  const sections = newSections();
  /** Oldest first. */
  let callers: Caller[] = [];
  let phones: readonly Phone[] = [];

  const callerOf = (id: PhoneId): Caller | undefined => callers.find(({ phone }) => phone === id);
  const isMember = (phone: PhoneId): boolean => admission.members.some(({ id }) => id === phone);
  const owedTo = ({ phone }: Caller): Section[] =>
    sections.all().filter((section) => section.phone !== phone && section.name !== LABEL);

  function spread(section: Section | undefined): void {
    if (!section) return;
    for (const { phone, peer } of callers) if (phone && phone !== section.phone) peer.offer(section);
    onChange();
  }

  function listPhones(): Section | undefined {
    const listed = [
      { id: me, label: HOST_LABEL, inReach: true },
      ...admission.members.map(({ id, label }) => ({ id, label, inReach: callerOf(id)?.peer.isHeard() ?? false })),
    ];
    const section = sections.put(me, PHONES, JSON.stringify(listed));
    if (section) phones = listed;
    return section;
  }

  function changeAdmission(change: Partial<Admission>): void {
    admission = { ...admission, ...change };
    onAdmission(admission);
  }

  function hangUp(caller: Caller | undefined, why?: Dismissal): void {
    callers = callers.filter((each) => each !== caller);
    if (why) caller?.peer.send({ type: 'dismiss', why });
    caller?.peer.close();
  }

  function forget(phone: PhoneId, invite: string, why?: Dismissal): void {
    hangUp(callerOf(phone), why);
    changeAdmission({ invite, members: admission.members.filter(({ id }) => id !== phone) });
    sections.keepOnly([me, ...admission.members.map(({ id }) => id)]);
    spread(listPhones());
  }

  function greet(caller: Caller, { protocol, nonce }: PacketOf<'hello'>): void {
    if (protocol === PROTOCOL)
      caller.proof ??= { type: 'proof', key, signature: sign(challenge(nonce, caller.peer.binding), secret) };
    caller.peer.send(caller.proof ?? { type: 'protocol', protocol: PROTOCOL });
  }

  function objectionTo(id: PhoneId, invite: string): Dismissal | undefined {
    if (isMember(id)) return undefined;
    if (invite !== admission.invite || id === me) return 'uninvited';
    return admission.members.length + 1 < LIMITS.phones ? undefined : 'full';
  }

  function letIn(caller: Caller, { token, invite, label }: PacketOf<'enter'>): void {
    const id = idFrom(token);
    const [objection, other] = [objectionTo(id, invite), callerOf(id)];
    // A connection from before a reload can still deliver late, and must not displace the one from after it.
    if (objection || (other && callers.indexOf(other) > callers.indexOf(caller))) {
      hangUp(caller, objection);
      return;
    }
    if (!isMember(id)) changeAdmission({ members: [...admission.members, { id, label }] });
    hangUp(other);
    caller.phone = id;
    // The list goes first, because a player keeps only the sections of phones that it has been told of.
    const listed = listPhones();
    spread(listed);
    for (const section of owedTo(caller)) if (section !== listed) caller.peer.offer(section);
    caller.peer.beat([]);
  }

  function take(caller: Caller, put: PacketOf<'put'>): void {
    if (put.phone !== caller.phone || put.name === PHONES || !caller.peer.isNew(put)) return;
    const section = sections.put(put.phone, put.name, put.json);
    if (put.name !== LABEL) spread(section);
    else if (v.is(labelSchema, section?.value)) relabel(put.phone, section.value);
  }

  function relabel(id: PhoneId, label: string): void {
    changeAdmission({ members: admission.members.map((member) => (member.id === id ? { id, label } : member)) });
    spread(listPhones());
  }

  function hear(caller: Caller, packet: Packet): void {
    if (!caller.phone) {
      if (packet.type === 'hello') greet(caller, packet);
      else if (packet.type === 'enter' && caller.proof) letIn(caller, packet);
    } else if (packet.type === 'put') take(caller, packet);
    else if (packet.type === 'beat') caller.peer.resendMissing(packet, owedTo(caller));
    else if (packet.type === 'leave') forget(caller.phone, admission.invite);
  }

  listPhones();
  return {
    attach(connection: Connection) {
      hangUp(callers.filter(({ phone }) => !phone).at(-MOST_STRANGERS));
      const onClose = (): void => {
        hangUp(caller);
        spread(listPhones());
      };
      const caller: Caller = {
        peer: peerOn(connection, { phones: 1, onPacket: (packet) => hear(caller, packet), onClose }),
      };
      callers = [...callers, caller];
    },
    tick(now) {
      for (const caller of callers) {
        if (caller.peer.tick(now) && caller.phone) caller.peer.beat(sections.all());
        if (!caller.phone && caller.peer.age() > PATIENCE) hangUp(caller);
      }
      spread(listPhones());
    },
    publish: (name, json) => spread(sections.put(me, name, json)),
    phones: () => phones,
    published: sections.published,
    isLive: () => true,
    remove(phone) {
      if (isMember(phone)) forget(phone, newSecret(16), 'uninvited');
    },
    quit() {
      for (const caller of callers) hangUp(caller, 'ended');
    },
    stop() {
      for (const caller of callers) hangUp(caller);
    },
  };
}
