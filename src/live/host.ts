// The middle of the star: it lets phones in, and passes each one's sections on to the rest.

import * as v from 'valibot';
import { idFrom, newSecret, publicKeyOf, sign } from './keys';
import type { Line } from './line';
import type { Dismissal, Message, MessageOf, Phone, PhoneId } from './messages';
import { LABEL, LIMITS, labelSchema, PHONES, PROTOCOL } from './messages';
import { challenge, type Replica } from './replica';
import { newSections, type Section } from './sections';
import { type Wire, wireOn } from './wire';

/** Who may come in: any member, and anyone who knows the invite. */
export interface Door {
  invite: string;
  members: { id: PhoneId; label: string }[];
}

export interface Host extends Replica {
  /** Also changes the invite, which that phone knows. */
  remove: (phone: PhoneId) => void;
}

interface Options {
  secret: string;
  door: Door;
  /** The door has changed, and should be saved. */
  onDoor: (door: Door) => void;
  onChange: () => void;
}

interface Caller {
  wire: Wire;
  proof?: MessageOf<'proof'>;
  /** Known once it has been let in. */
  phone?: PhoneId;
}

export const HOST_LABEL = 'GM';
/** How many lines may wait to be let in, and for how many milliseconds. */
const [MOST_STRANGERS, PATIENCE] = [16, 20_000];

export function startHost({ secret, door, onDoor, onChange }: Options): Host {
  const key = publicKeyOf(secret);
  const me = idFrom(key);
  const sections = newSections();
  /** Oldest first. */
  let callers: Caller[] = [];
  let phones: readonly Phone[] = [];

  const callerOf = (id: PhoneId): Caller | undefined => callers.find(({ phone }) => phone === id);
  const isMember = (phone: PhoneId): boolean => door.members.some(({ id }) => id === phone);
  const owedTo = ({ phone }: Caller): Section[] =>
    sections.all().filter((section) => section.phone !== phone && section.name !== LABEL);

  function spread(section: Section | undefined): void {
    if (!section) return;
    for (const { phone, wire } of callers) if (phone && phone !== section.phone) wire.offer(section);
    onChange();
  }

  function listPhones(): Section | undefined {
    const listed = [
      { id: me, label: HOST_LABEL, inReach: true },
      ...door.members.map(({ id, label }) => ({ id, label, inReach: callerOf(id)?.wire.isHeard() ?? false })),
    ];
    const section = sections.put(me, PHONES, JSON.stringify(listed));
    if (section) phones = listed;
    return section;
  }

  function changeDoor(change: Partial<Door>): void {
    door = { ...door, ...change };
    onDoor(door);
  }

  function hangUp(caller: Caller | undefined, why?: Dismissal): void {
    callers = callers.filter((each) => each !== caller);
    if (why) caller?.wire.send({ type: 'dismiss', why });
    caller?.wire.close();
  }

  function forget(phone: PhoneId, invite: string, why?: Dismissal): void {
    hangUp(callerOf(phone), why);
    changeDoor({ invite, members: door.members.filter(({ id }) => id !== phone) });
    sections.keepOnly([me, ...door.members.map(({ id }) => id)]);
    spread(listPhones());
  }

  function greet(caller: Caller, { protocol, nonce }: MessageOf<'hello'>): void {
    if (protocol === PROTOCOL)
      caller.proof ??= { type: 'proof', key, signature: sign(challenge(nonce, caller.wire.binding), secret) };
    caller.wire.send(caller.proof ?? { type: 'protocol', protocol: PROTOCOL });
  }

  function objectionTo(id: PhoneId, invite: string): Dismissal | undefined {
    if (isMember(id)) return undefined;
    if (invite !== door.invite || id === me) return 'uninvited';
    return door.members.length + 1 < LIMITS.phones ? undefined : 'full';
  }

  function letIn(caller: Caller, { token, invite, label }: MessageOf<'enter'>): void {
    const id = idFrom(token);
    const [objection, other] = [objectionTo(id, invite), callerOf(id)];
    // A line from before a reload can still deliver late, and must not displace the one from after it.
    if (objection || (other && callers.indexOf(other) > callers.indexOf(caller))) {
      hangUp(caller, objection);
      return;
    }
    if (!isMember(id)) changeDoor({ members: [...door.members, { id, label }] });
    hangUp(other);
    caller.phone = id;
    // The list goes first, because a player keeps only the sections of phones that it has been told of.
    const listed = listPhones();
    spread(listed);
    for (const section of owedTo(caller)) if (section !== listed) caller.wire.offer(section);
    caller.wire.beat([]);
  }

  function take(caller: Caller, put: MessageOf<'put'>): void {
    if (put.phone !== caller.phone || put.name === PHONES || !caller.wire.isNews(put)) return;
    const section = sections.put(put.phone, put.name, put.json);
    if (put.name !== LABEL) spread(section);
    else if (v.is(labelSchema, section?.value)) relabel(put.phone, section.value);
  }

  function relabel(id: PhoneId, label: string): void {
    changeDoor({ members: door.members.map((member) => (member.id === id ? { id, label } : member)) });
    spread(listPhones());
  }

  function hear(caller: Caller, message: Message): void {
    if (!caller.phone) {
      if (message.type === 'hello') greet(caller, message);
      else if (message.type === 'enter' && caller.proof) letIn(caller, message);
    } else if (message.type === 'put') take(caller, message);
    else if (message.type === 'beat') caller.wire.mend(message, owedTo(caller));
    else if (message.type === 'leave') forget(caller.phone, door.invite);
  }

  listPhones();
  return {
    attach(line: Line) {
      hangUp(callers.filter(({ phone }) => !phone).at(-MOST_STRANGERS));
      const onClose = (): void => {
        hangUp(caller);
        spread(listPhones());
      };
      const caller: Caller = {
        wire: wireOn(line, { voices: 1, onMessage: (message) => hear(caller, message), onClose }),
      };
      callers = [...callers, caller];
    },
    tick(now) {
      for (const caller of callers) {
        if (caller.wire.tick(now) && caller.phone) caller.wire.beat(sections.all());
        if (!caller.phone && caller.wire.age() > PATIENCE) hangUp(caller);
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
