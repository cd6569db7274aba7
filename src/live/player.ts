// A player's side of a table: it makes the host prove itself, comes in, and then trades sections with the host alone.

import * as v from 'valibot';
import type { Connection } from './connection';
import { HOST_LABEL } from './host';
import { idFrom, isSigned, newSecret } from './keys';
import type { Dismissal, Packet, PacketOf, Phone, PhoneId } from './packets';
import { LABEL, LIMITS, PHONES, PROTOCOL, phonesSchema } from './packets';
import { type Peer, peerOn } from './peer';
import { challenge, type Replica } from './replica';
import { newSections, type Section } from './sections';

export interface Player extends Replica {
  setLabel: (label: string) => void;
}

interface Options {
  host: PhoneId;
  token: string;
  invite: string;
  onChange: () => void;
  /** The host, having proved itself, will not have this phone. */
  onDismissed: (why: Dismissal) => void;
  /** Whoever answered speaks this other protocol. */
  onProtocol: (protocol: number) => void;
}

interface Call {
  peer: Peer;
  nonce: string;
  stage: 'greeting' | 'entering' | 'member';
}

const MOST_CALLS = 8;

export function startPlayer({ host, token, invite, onChange, onDismissed, onProtocol }: Options): Player {
  const me = idFrom(token);
  const sections = newSections();
  /** Oldest first. At most one is past its greeting. */
  let calls: Call[] = [];
  let label = '';
  const assumed: readonly Phone[] = [host, me].map((id) => ({ id, label: HOST_LABEL, inReach: false }));
  let listed = assumed;
  let phones: readonly Phone[] = [];
  let live = false;

  const own = (): Section[] => sections.all().filter(({ phone }) => phone === me);
  const proven = (): Call | undefined => calls.find(({ stage }) => stage !== 'greeting');
  const joined = (): Peer | undefined => calls.find(({ stage }) => stage === 'member')?.peer;

  /** Gives whether the phones, or who is in reach, have changed. */
  function look(): boolean {
    const before = JSON.stringify([live, phones]);
    // Whoever is missing from a live table's list is taken to have left it.
    live = listed !== assumed && (joined()?.isHeard() ?? false);
    const seen = listed.map((phone) =>
      phone.id === me
        ? { id: me, label, inReach: true }
        : { ...phone, inReach: live && (phone.id === host || phone.inReach) },
    );
    if (JSON.stringify([live, seen]) === before) return false;
    phones = seen;
    return true;
  }

  function review(changed = false): void {
    if (look() || changed) onChange();
  }

  function hangUp(call: Call | undefined): void {
    calls = calls.filter((each) => each !== call);
    call?.peer.close();
  }

  function stop(): void {
    for (const call of calls) hangUp(call);
  }

  function speak({ peer, stage, nonce }: Call): void {
    if (stage === 'greeting') peer.send({ type: 'hello', protocol: PROTOCOL, nonce });
    else if (stage === 'entering') peer.send({ type: 'enter', token, invite, label });
    else peer.beat(sections.all());
  }

  function checkProof(call: Call, { key, signature }: PacketOf<'proof'>): void {
    const other = proven();
    const isStale = other && calls.indexOf(other) > calls.indexOf(call);
    if (isStale || idFrom(key) !== host || !isSigned(challenge(call.nonce, call.peer.binding), signature, key)) {
      hangUp(call);
      return;
    }
    hangUp(other);
    call.stage = 'entering';
    speak(call);
  }

  /** Gives whether anything has changed. */
  function take({ peer }: Call, put: PacketOf<'put'>): boolean {
    if (put.phone === me || !listed.some(({ id }) => id === put.phone) || !peer.isNew(put)) return false;
    const section = sections.put(put.phone, put.name, put.json);
    if (section?.phone === host && section.name === PHONES && v.is(phonesSchema, section.value)) {
      listed = section.value;
      sections.keepOnly([me, ...listed.map(({ id }) => id)]);
    }
    return section !== undefined;
  }

  function hear(call: Call, packet: Packet): void {
    if (call.stage === 'greeting') {
      if (packet.type === 'proof') checkProof(call, packet);
      else if (packet.type === 'protocol') onProtocol(packet.protocol);
    } else if (packet.type === 'dismiss') {
      stop();
      onDismissed(packet.why);
    } else if (packet.type === 'beat') {
      call.stage = 'member';
      call.peer.resendMissing(packet, own());
    }
    review(packet.type === 'put' && call.stage !== 'greeting' && take(call, packet));
  }

  function publish(name: string, json: string): void {
    const section = sections.put(me, name, json);
    if (section) joined()?.offer(section);
    review(section !== undefined);
  }

  look();
  return {
    attach(connection: Connection) {
      hangUp(calls.filter(({ stage }) => stage === 'greeting').at(-MOST_CALLS));
      const onClose = (): void => {
        hangUp(call);
        review();
      };
      const peer = peerOn(connection, { phones: LIMITS.phones, onPacket: (packet) => hear(call, packet), onClose });
      const call: Call = { peer, nonce: newSecret(16), stage: 'greeting' };
      calls = [...calls, call];
      speak(call);
    },
    tick(now) {
      for (const call of calls) if (call.peer.tick(now)) speak(call);
      review();
    },
    publish,
    setLabel(text) {
      label = text.slice(0, LIMITS.label);
      publish(LABEL, JSON.stringify(label));
    },
    phones: () => phones,
    published: sections.published,
    isLive: () => live,
    quit() {
      proven()?.peer.send({ type: 'leave' });
      stop();
    },
    stop,
  };
}
