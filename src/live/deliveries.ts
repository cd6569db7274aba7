import * as v from 'valibot';
import { count, LIMITS, type PacketOf } from './packets';
import { keyOf, type Section } from './sections';

// A section's JSON as its changes from an earlier version, so that a relay carries only what is new.

/** Each part is new text, or the start and end of a run in the earlier version. */
const differenceSchema = v.pipe(v.string(), v.parseJson(), v.array(v.union([v.string(), v.tuple([count, count])])));
type Part = string | [start: number, end: number];

/** Cut after each closing bracket, so that an entry which has only moved is cut in the same places. */
const piecesOf = (json: string): string[] => json.match(/[^\]}]*[\]}]+|[^\]}]+$/g) ?? [];

export function differenceOf(before: string, after: string): string {
  const starts = new Map<string, number>();
  let offset = 0;
  for (const piece of piecesOf(before)) {
    if (!starts.has(piece)) starts.set(piece, offset);
    offset += piece.length;
  }
  const parts: Part[] = [];
  for (const piece of piecesOf(after)) {
    const [last, start] = [parts.at(-1), starts.get(piece)];
    if (Array.isArray(last) && before.startsWith(piece, last[1])) last[1] += piece.length;
    else if (start !== undefined) parts.push([start, start + piece.length]);
    else if (typeof last === 'string') parts[parts.length - 1] = last + piece;
    else parts.push(piece);
  }
  return JSON.stringify(parts);
}

/** Gives nothing if the difference is malformed, or makes more than `longest` characters. */
export function applyDifference(before: string, difference: string, longest: number): string | undefined {
  const parts = v.safeParse(differenceSchema, difference, { abortEarly: true });
  if (!parts.success) return undefined;
  let after = '';
  for (const part of parts.output) {
    after += typeof part === 'string' ? part : before.slice(...part);
    if (after.length > longest) return undefined;
  }
  return after;
}

/*
 * Which version of each section has crossed one connection, in each direction.
 *
 * Stamps are compared only within a connection. A section has one way to travel, from its writer through the host, so
 * the first copy on a new connection is never older than the last on an old one. A reload therefore needs no clock and
 * no saved counter, and no phone can block another by claiming a high stamp.
 */

type Stamps = PacketOf<'beat'>['have'];

export interface Sent {
  /** Notes that the section is sent now, and gives its packet. */
  put: (section: Section, now: number) => PacketOf<'put'>;
  has: (section: Section) => boolean;
  /** Records the stamps that the other phone says it has. */
  confirm: (have: Stamps, toSend: readonly Section[], now: number) => void;
  /** When the section should have arrived, or infinity if that has been confirmed. */
  dueAt: (section: Section) => number;
  /** Forgets the versions that were not confirmed, so that the next packet does not build on them. */
  lose: (section: Section) => void;
  /** Restarts the wait for confirmations, as when packets are still queued on this phone. */
  postpone: (now: number) => void;
}

/** The slowest connection that a large section is given time to cross. */
const CHARACTERS_PER_MILLISECOND = 50;
const MOST_VERSIONS = 8;

interface Versions {
  /** Oldest first. */
  sent: Section[];
  confirmed: number;
  /** When the other phone last made progress, or was sent something new to confirm. */
  since: number;
}

export function trackSent(asDifferences: boolean): Sent {
  let all = new Map<string, Versions>();
  return {
    put(section, now) {
      const { phone, name, stamp, json } = section;
      const { sent, confirmed, since } = all.get(keyOf(section)) ?? { sent: [], confirmed: 0, since: now };
      const last = sent.at(-1);
      const waiting = last !== undefined && last.stamp > confirmed;
      const latest = [...sent, section].slice(-MOST_VERSIONS);
      all.set(keyOf(section), { sent: latest, confirmed, since: waiting ? since : now });
      const difference = asDifferences && last ? differenceOf(last.json, json) : json;
      return difference.length < json.length
        ? { type: 'put', phone, name, stamp, base: last?.stamp, json: difference }
        : { type: 'put', phone, name, stamp, json };
    },
    has: (section) => all.get(keyOf(section))?.sent.at(-1) === section,
    confirm(have, toSend, now) {
      const [stamps, keys] = [new Map(have), new Set(toSend.map(keyOf))];
      all = new Map([...all].filter(([key]) => keys.has(key)));
      for (const [key, versions] of all) {
        const confirmed = stamps.get(key) ?? 0;
        if (confirmed > versions.confirmed) versions.since = now;
        versions.confirmed = confirmed;
        versions.sent = versions.sent.filter(({ stamp }) => stamp >= confirmed);
      }
    },
    dueAt(section) {
      const { confirmed = 0, since = Infinity } = all.get(keyOf(section)) ?? {};
      return confirmed >= section.stamp ? Infinity : since + section.json.length / CHARACTERS_PER_MILLISECOND;
    },
    lose(section) {
      const versions = all.get(keyOf(section));
      if (versions) versions.sent = versions.sent.filter(({ stamp }) => stamp === versions.confirmed);
    },
    postpone(now) {
      for (const versions of all.values()) versions.since = now;
    },
  };
}

interface Arrived {
  isNew: (put: PacketOf<'put'>) => boolean;
  /** Gives the section's JSON, or nothing if the packet builds on a version that was lost. */
  take: (put: PacketOf<'put'>) => string | undefined;
  /** The latest stamp to have arrived of each section in `held`. */
  stamps: (held: readonly Section[]) => Stamps;
}

export function trackArrived(): Arrived {
  let all = new Map<string, { stamp: number; json: string }>();
  return {
    isNew: (put) => put.stamp > (all.get(keyOf(put))?.stamp ?? 0),
    take(put) {
      const before = all.get(keyOf(put));
      const base = before?.stamp === put.base ? before?.json : undefined;
      const json = put.base === undefined ? put.json : base && applyDifference(base, put.json, LIMITS.section);
      if (json) all.set(keyOf(put), { stamp: put.stamp, json });
      return json;
    },
    stamps(held) {
      const keys = new Set(held.map(keyOf));
      all = new Map([...all].filter(([key]) => keys.has(key)));
      return [...all].map(([key, { stamp }]) => [key, stamp]);
    },
  };
}
