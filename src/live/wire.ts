/*
 * One line, made safe: it checks what arrives, and mends what is lost.
 *
 * Stamps are compared only within a line. A section has one way to travel, from its writer through the host, so the
 * first copy on a new line is never older than the last on an old one. A reload therefore needs no clock and no saved
 * counter, and no phone can jam another by claiming a high stamp.
 */
import type { Line } from './line';
import { LIMITS, type Message, type MessageOf, readMessage, writeMessage } from './messages';
import { keyOf, type Section } from './sections';

/** In milliseconds. */
const [BEAT, SILENCE, RESEND] = [1000, 5000, 1000];
/** The slowest line that a large section is given time to cross before it is sent again. */
const CHARACTERS_PER_MILLISECOND = 50;

export interface Wire {
  binding: string;
  /** Milliseconds since it was opened. */
  age: () => number;
  isHeard: () => boolean;
  /** Moves its clock on. Gives whether it is time for a heartbeat. */
  tick: (now: number) => boolean;
  send: (message: Message) => void;
  offer: (section: Section) => void;
  /** Whether this is the latest that the line has brought of its section. */
  isNews: (put: MessageOf<'put'>) => boolean;
  /** Says which stamps have arrived, of the sections that are still held. */
  beat: (held: readonly Section[]) => void;
  /** Sends again whatever a heartbeat shows to be missing. */
  mend: (beat: MessageOf<'beat'>, owed: readonly Section[]) => void;
  close: () => void;
}

interface Listener {
  /** How many phones the other end speaks for. */
  voices: number;
  onMessage: (message: Message) => void;
  onClose: () => void;
}

export function wireOn(line: Line, { voices, onMessage, onClose }: Listener): Wire {
  let lastTick: number | undefined;
  let [age, heardAt, beatAt] = [0, 0, 0];
  let second = { from: 0, messages: 0, characters: 0 };
  let arrived = new Map<string, number>();
  const sentAt = new WeakMap<Section, number>();

  line.onClose = onClose;
  line.onMessage = (text) => {
    if (text.length > LIMITS.message) return;
    if (age - second.from >= 1000) second = { from: age, messages: 0, characters: 0 };
    second.messages++;
    second.characters += text.length;
    if (second.messages > voices * LIMITS.messagesPerSecond) return;
    if (second.characters > voices * LIMITS.charactersPerSecond) return;
    const message = readMessage(text);
    if (!message) return;
    heardAt = age;
    onMessage(message);
  };

  const send = (message: Message): void => line.send(writeMessage(message));
  const offer = (section: Section): void => {
    const { phone, name, stamp, json } = section;
    sentAt.set(section, age);
    send({ type: 'put', phone, name, stamp, json });
  };

  return {
    binding: line.binding,
    age: () => age,
    isHeard: () => age - heardAt < SILENCE,
    tick(now) {
      age += Math.max(0, now - (lastTick ?? now));
      lastTick = now;
      if (age - beatAt < BEAT) return false;
      beatAt = age;
      return true;
    },
    send,
    offer,
    isNews(put) {
      if (put.stamp <= (arrived.get(keyOf(put)) ?? 0)) return false;
      arrived.set(keyOf(put), put.stamp);
      return true;
    },
    beat(held) {
      const keys = new Set(held.map(keyOf));
      arrived = new Map([...arrived].filter(([key]) => keys.has(key)));
      send({ type: 'beat', have: [...arrived] });
    },
    mend({ have }, owed) {
      const stamps = new Map(have);
      for (const section of owed) {
        const due = (sentAt.get(section) ?? -Infinity) + RESEND + section.json.length / CHARACTERS_PER_MILLISECOND;
        if ((stamps.get(keyOf(section)) ?? 0) < section.stamp && age >= due) offer(section);
      }
    },
    close() {
      line.onMessage = line.onClose = undefined;
      line.close();
    },
  };
}
