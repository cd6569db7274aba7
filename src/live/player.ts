// A point of the star: it makes the host prove itself, comes in, and then trades sections with the host alone.

import * as v from 'valibot';
import { HOST_LABEL } from './host';
import { idFrom, isSigned, newSecret } from './keys';
import type { Line } from './line';
import type { Dismissal, Message, MessageOf, Phone, PhoneId } from './messages';
import { LABEL, LIMITS, PHONES, PROTOCOL, phonesSchema } from './messages';
import { challenge, type Replica } from './replica';
import { newSections, type Section } from './sections';
import { type Wire, wireOn } from './wire';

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
  wire: Wire;
  nonce: string;
  stage: 'greeting' | 'entering' | 'seated';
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
  const seated = (): Wire | undefined => calls.find(({ stage }) => stage === 'seated')?.wire;

  /** Gives whether the phones, or who is in reach, have changed. */
  function look(): boolean {
    const before = JSON.stringify([live, phones]);
    // Whoever is missing from a live table's list is taken to have left it.
    live = listed !== assumed && (seated()?.isHeard() ?? false);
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
    call?.wire.close();
  }

  function stop(): void {
    for (const call of calls) hangUp(call);
  }

  function speak({ wire, stage, nonce }: Call): void {
    if (stage === 'greeting') wire.send({ type: 'hello', protocol: PROTOCOL, nonce });
    else if (stage === 'entering') wire.send({ type: 'enter', token, invite, label });
    else wire.beat(sections.all());
  }

  function checkProof(call: Call, { key, signature }: MessageOf<'proof'>): void {
    const other = proven();
    const isStale = other && calls.indexOf(other) > calls.indexOf(call);
    if (isStale || idFrom(key) !== host || !isSigned(challenge(call.nonce, call.wire.binding), signature, key)) {
      hangUp(call);
      return;
    }
    hangUp(other);
    call.stage = 'entering';
    speak(call);
  }

  /** Gives whether anything has changed. */
  function take({ wire }: Call, put: MessageOf<'put'>): boolean {
    if (put.phone === me || !listed.some(({ id }) => id === put.phone) || !wire.isNews(put)) return false;
    const section = sections.put(put.phone, put.name, put.json);
    if (section?.phone === host && section.name === PHONES && v.is(phonesSchema, section.value)) {
      listed = section.value;
      sections.keepOnly([me, ...listed.map(({ id }) => id)]);
    }
    return section !== undefined;
  }

  function hear(call: Call, message: Message): void {
    if (call.stage === 'greeting') {
      if (message.type === 'proof') checkProof(call, message);
      else if (message.type === 'protocol') onProtocol(message.protocol);
    } else if (message.type === 'dismiss') {
      stop();
      onDismissed(message.why);
    } else if (message.type === 'beat') {
      call.stage = 'seated';
      call.wire.mend(message, own());
    }
    review(message.type === 'put' && call.stage !== 'greeting' && take(call, message));
  }

  function publish(name: string, json: string): void {
    const section = sections.put(me, name, json);
    if (section) seated()?.offer(section);
    review(section !== undefined);
  }

  look();
  return {
    attach(line: Line) {
      hangUp(calls.filter(({ stage }) => stage === 'greeting').at(-MOST_CALLS));
      const onClose = (): void => {
        hangUp(call);
        review();
      };
      const wire = wireOn(line, { voices: LIMITS.phones, onMessage: (message) => hear(call, message), onClose });
      const call: Call = { wire, nonce: newSecret(16), stage: 'greeting' };
      calls = [...calls, call];
      speak(call);
    },
    tick(now) {
      for (const call of calls) if (call.wire.tick(now)) speak(call);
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
      proven()?.wire.send({ type: 'leave' });
      stop();
    },
    stop,
  };
}
